import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { csvResponse, type CsvColumns } from '@/lib/tables/csv-response'
import type { Booking } from '@/payload-types'
import { answerColumns } from './answer-columns'
import { confirmedOn } from './queries'
import { askedOn } from './questions'
import { BASIC_DETAILS, travellerDetails } from './traveller-details'
import { extrasBookedFor, knownName, roomOf, travellersOf, type Traveller } from './travellers'

export type ManifestRow = { booking: Booking; traveller: Traveller; isFirst: boolean }

/** One row for each seat sold. */
export const manifestOf = async (
  req: PayloadRequest,
  departureId: string,
): Promise<ManifestRow[]> =>
  (await confirmedOn(req, [departureId])).flatMap((booking) =>
    travellersOf(booking).map((traveller, index) => ({ booking, traveller, isFirst: index === 0 })),
  )

export const travellerName = ({ booking, traveller }: ManifestRow) =>
  knownName(booking, traveller) ?? `Guest of ${booking.name}`

/** The extras for a whole booking are on its first row. */
export const extrasOnRow = ({ booking, traveller, isFirst }: ManifestRow) => [
  ...extrasBookedFor(booking, traveller.id),
  ...(isFirst ? extrasBookedFor(booking, undefined).map((name) => `${name} (for the party)`) : []),
]

// A booking's amounts appear on its first row only, so that the columns can be summed.
const onFirstRow =
  (value: (booking: Booking) => string | number | null | undefined) => (row: ManifestRow) =>
    row.isFirst ? value(row.booking) : null

const detailColumns = Object.fromEntries(
  BASIC_DETAILS.filter((name) => name !== 'name').map((name) => [
    travellerDetails[name].label,
    ({ traveller }: ManifestRow) => traveller[name],
  ]),
)

const columns: CsvColumns<ManifestRow> = {
  Reference: ({ booking }) => booking.reference,
  Name: travellerName,
  ...detailColumns,
  'Booked by': ({ booking }) => booking.name,
  Email: ({ booking }) => booking.email,
  Phone: ({ booking }) => booking.phone,
  'Single rooms': ({ booking, traveller }) => (roomOf(booking, traveller.id) ? 1 : 0),
  'Special requests': onFirstRow(({ specialRequests }) => specialRequests),
  'Paid (EUR)': onFirstRow(({ paidCents }) => (paidCents ?? 0) / 100),
  'Due (EUR)': onFirstRow(({ dueCents }) => (dueCents ?? 0) / 100),
  Extras: (row) => extrasOnRow(row).join('; '),
}

export const manifestEndpoint = endpoint({
  method: 'get',
  path: '/:id/manifest',
  allow: 'staff',
  handle: async (req) => {
    const departure = await findOrRefuse(req, 'departures', req.routeParams?.id)
    const { id, name, startDate } = departure
    await audit(req, { action: 'export', summary: `The manifest of ${name}`, record: id })
    const rows = await manifestOf(req, id)
    const answers = answerColumns(await askedOn(req, departure), rows, Object.keys(columns))
    return csvResponse(`manifest-${startDate}.csv`, { ...columns, ...answers }, rows)
  },
})
