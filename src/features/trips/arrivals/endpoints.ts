import { audit } from '@/features/platform/audit/record'
import { manifestOf, travellerName, type ManifestRow } from '@/features/sales/bookings/manifest'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { csvResponse, type CsvColumns } from '@/lib/tables/csv-response'
import { flightsOf } from './flights'

const columns: CsvColumns<ManifestRow> = {
  Date: ({ traveller }) => traveller.arrivalDate,
  Time: ({ traveller }) => traveller.arrivalTime,
  Flight: ({ traveller }) => traveller.arrivalFlight,
  Name: travellerName,
  'Booked by': ({ booking }) => booking.name,
  Phone: ({ booking }) => booking.phone,
}

export const arrivalsEndpoint = endpoint({
  method: 'get',
  path: '/:id/arrivals',
  allow: 'staff',
  handle: async (req) => {
    const departure = await findOrRefuse(req, 'departures', req.routeParams?.id)
    const { id, name, startDate } = departure
    await audit(req, { action: 'export', summary: `The arrivals of ${name}`, record: id })
    const { flights, unknown } = flightsOf(await manifestOf(req, id), 'arrival', departure)
    const rows = [...flights.flatMap((flight) => flight.rows), ...unknown]
    return csvResponse(`arrivals-${startDate}.csv`, columns, rows)
  },
})
