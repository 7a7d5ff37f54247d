import { guideSheet } from '@/features/trips/guide-link/guide-sheet'
import { sheetRoute } from '../sheet-route'

export const GET = sheetRoute(guideSheet)
