import type { Trip } from '@/features/catalog/departures/queries'
import { companyOf, sellerLines } from '@/features/platform/company/company'
import { factsBlock, under, type Block, type Paper } from '@/features/platform/papers/paper'
import type { Statement } from '@/features/sales/statement/statement'
import { formatDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { trialNotice } from '@/lib/base/trial-notice'
import { count } from '@/lib/base/words'
import { operatorDay } from '@/lib/env/operator-day'
import type { Booking, Site } from '@/payload-types'
import type { Particulars } from './particulars'
import {
  FORM_TITLE,
  formBlocks,
  inclusionBlocks,
  isPackageTrip,
  itineraryBlocks,
  protectionRows,
  tripFacts,
} from './sections'

type Contents = {
  version: number
  issuedAt: Date
  site: Site
  booking: Booking
  trip: Trip
  statement: Statement
  scale: Block[]
  particulars: Particulars
}

function priceBlocks({ lines, totalCents, schedule }: Statement): Block[] {
  const rows = lines.map(({ label, amountCents }) => [label, formatEuros(amountCents)])
  const dates = schedule.map((each) => [formatDay(each.dueDate), formatEuros(each.amountCents)])
  return [
    {
      type: 'table',
      rows: [...rows, ['Full price', formatEuros(totalCents)]],
      strong: rows.length,
    },
    ...under('When it is due', dates.length ? [{ type: 'table', rows: dates }] : [], 'subheading'),
  ]
}

export function writeContract(contents: Contents): Paper {
  const { version, issuedAt, site, booking, trip, particulars } = contents
  const { reference, name, email, phone, termsAcceptedAt, answerBy, formerDates } = booking
  const isPackage = isPackageTrip(particulars, trip)
  const seller = sellerLines(site)
  const notes = isPackage && companyOf(site).contractNotes
  return {
    fileName: `contract-${reference}-v${version}.pdf`,
    brand: site.name,
    title: isPackage ? 'Travel contract' : 'Booking contract',
    subtitle: `Booking ${reference} · Version ${version} · ${formatDay(operatorDay(issuedAt))}`,
    notice: trialNotice(booking.mode),
    footer: `${seller[0]} · Booking ${reference}, version ${version}`,
    issuedAt: issuedAt.toISOString(),
    blocks: [
      {
        type: 'parties',
        parties: [
          { label: 'Organiser', lines: seller },
          { label: 'Booked by', lines: [name, email, phone].flatMap((line) => line || []) },
        ],
      },
      ...factsBlock([
        ['Tour', particulars.tour.title],
        ['Dates', trip.dates],
        ['Dates changed', answerBy && `They were ${formerDates}. You have yet to accept this.`],
        // Names would stay in it after a companion has left, or has been erased.
        ['Party', count(booking.groupSize, 'traveller')],
        ['Your requests', booking.specialRequests],
        ['Terms accepted', termsAcceptedAt && formatDay(operatorDay(new Date(termsAcceptedAt)))],
        ['Replaces', version > 1 && `Version ${version - 1}`],
      ]),
      ...under('Price', priceBlocks(contents.statement)),
      ...under('If you cancel', contents.scale),
      ...under('The trip', [...tripFacts(particulars, trip), ...inclusionBlocks(particulars)]),
      ...under('Itinerary', itineraryBlocks(particulars, trip)),
      ...under('Protection and help', [
        ...factsBlock(protectionRows(site, particulars, trip)),
        ...(notes ? [{ type: 'text', text: notes } as const] : []),
      ]),
      ...under(FORM_TITLE, formBlocks(particulars, trip)),
      ...under('Terms of Service', particulars.terms),
    ],
  }
}
