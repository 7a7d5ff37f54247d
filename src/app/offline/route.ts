import { tripSheet } from '@/features/trips/traveller-page/trip-sheet'
import { sheetRoute } from '../sheet-route'

export const GET = sheetRoute(tripSheet)
