import { endpoint } from '@/lib/cms/endpoint'
import type { Availability } from './offer'
import { listOffers } from './queries'

export const availabilityEndpoint = endpoint({
  method: 'get',
  path: '/availability',
  allow: 'anyone',
  handle: async ({ payload }) => ({
    departures: (await listOffers(payload)).map(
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
