// What holds a copy of a tour's title, and follows it.
import type { CollectionAfterChangeHook, CollectionBeforeChangeHook } from 'payload'
import { titleOfTour } from '@/features/catalog/departures/booked-tour'
import { renameDeparturesOf } from '@/features/catalog/departures/store'
import { entryOfRecord } from '@/features/platform/samples/ledger'
import type { Tour } from '@/payload-types'

const LABELS = ['source', 'countdownSource', 'heading'] as const

/**
 * A sample's labels on inquiries name the sample. Under another title they are emptied, and so
 * follow the title. A label that staff typed stays.
 */
export const dropSampleLabels: CollectionBeforeChangeHook<Tour> = async (hook) => {
  const { data, originalDoc, req } = hook
  const inquiry = { ...originalDoc?.inquiry, ...data.inquiry }
  if (!originalDoc?.id || !LABELS.some((name) => inquiry[name])) return data
  const sample: Partial<Tour> | undefined = (await entryOfRecord(req, originalDoc.id))?.values
  if (!sample || (data.title ?? originalDoc.title)?.trim() === sample.title) return data
  for (const name of LABELS) if (inquiry[name] === sample.inquiry?.[name]) inquiry[name] = null
  return { ...data, inquiry }
}

export const renameDepartures: CollectionAfterChangeHook<Tour> = async (hook) => {
  const { doc, operation, req } = hook
  if (operation !== 'create') await renameDeparturesOf(req, doc.id, await titleOfTour(req, doc.id))
}
