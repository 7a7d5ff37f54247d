import type { CollectionBeforeChangeHook, PayloadRequest } from 'payload'
import { isDay } from '@/lib/base/day'
import { invalidField } from '@/lib/base/errors'
import { idOf, isId } from '@/lib/cms/relation'
import type { Departure } from '@/payload-types'
import { titleOfTour } from './booked-tour'
import { formatDates } from './offer'
import { findContradiction } from './rules'

async function policyFor(req: PayloadRequest, departure: Partial<Departure>) {
  const chosen = idOf(departure.policy)
  const { docs } = await req.payload.find({
    collection: 'policies',
    where: chosen
      ? { id: { equals: chosen } }
      : { defaultFor: { equals: departure.unlisted ? 'unlisted' : 'listed' } },
    sort: '-createdAt',
    limit: 1,
    req,
  })
  if (!docs[0]) throw invalidField('policy', 'Choose a policy for this departure.')
  return docs[0].id
}

type Named = Pick<Departure, 'isDemo' | 'startDate' | 'endDate' | 'startTime'>

export const departureName = (departure: Named, title?: string) =>
  `${departure.isDemo ? 'Demo: ' : ''}${title || 'Tour'}, ${formatDates(departure)}`

/** Validates a departure's fields against each other, and sets its policy and display name. */
export const completeDeparture: CollectionBeforeChangeHook<Departure> = async ({
  data,
  originalDoc,
  req,
}) => {
  const departure = { ...originalDoc, ...data }
  const problem = findContradiction(departure)
  if (problem) throw invalidField(...problem)

  const { startDate, endDate } = departure
  const id = idOf(departure.tour)
  // Missing or malformed values are left to field validation, which reports them all at once.
  if (!id || !isDay(startDate) || !isDay(endDate)) return data
  const title = isId(id) && (await titleOfTour(req, id))
  if (!title) throw invalidField('tour', 'Choose a tour that exists.')
  return {
    ...data,
    name: departureName({ ...departure, startDate, endDate }, title),
    policy: await policyFor(req, departure),
  }
}
