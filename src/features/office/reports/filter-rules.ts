import type { TourName } from '@/features/catalog/tours/queries'

export const GENERAL = 'general'

export const SEARCHED = ['name', 'email', 'message', 'phone']

export const tourNamed = (named: string, tours: TourName[]) =>
  tours.find(({ id, slug }) => [id, slug].includes(named)) ??
  tours.find(({ slug }) => slug === `${named}-tour`)
