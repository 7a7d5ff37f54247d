import type { PayloadRequest } from 'payload'
import { endpoint } from '@/lib/cms/endpoint'
import type { Availability } from './offer'
import { listOffers, offersOfTour } from './queries'

const offersAskedFor = ({ payload, query }: PayloadRequest) =>
  typeof query.tour === 'string' && query.tour
    ? offersOfTour(payload, { slug: query.tour })
    : listOffers(payload)

export const availabilityEndpoint = endpoint({
  method: 'get',
  path: '/availability',
  allow: 'anyone',
  handle: async (req) => ({
    departures: (await offersAskedFor(req)).map(
      ({
        id,
        tour,
        startDate,
        endDate,
        status,
        seatsLeft,
        priceCents,
        dueNowCents,
        toGuarantee,
        early,
      }): Availability => ({
        id,
        tour,
        startDate,
        endDate,
        status,
        seatsLeft,
        priceCents,
        dueNowCents,
        toGuarantee,
        early,
      }),
    ),
  }),
})
