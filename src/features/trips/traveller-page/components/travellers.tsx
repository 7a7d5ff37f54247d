import type { Asked } from '@/features/sales/bookings/questions'
import {
  knownName,
  passportExpiresTooSoon,
  travellersOf,
} from '@/features/sales/bookings/travellers'
import { sheetOf } from '@/features/trips/questions/sheets'
import { Accordion } from '@/ui/accordion'
import { Verbatim } from '@/ui/verbatim'
import { QuestionsForm } from './questions-form'
import type { SectionProps } from './sections'

export function Travellers({ booking, trip, token, asked }: SectionProps & { asked: Asked }) {
  const door = { api: 'my-booking', token } as const
  const ofBooking = sheetOf(booking, asked)
  const travellers = travellersOf(booking).map((traveller, index) => {
    const name = knownName(booking, traveller)
    return {
      traveller,
      name: name ? <Verbatim>{name}</Verbatim> : `Traveller ${index + 1}`,
      sheet: sheetOf(booking, asked, traveller),
    }
  })
  return (
    <>
      <p className="small">
        Save what you have now, and add the rest later. We erase these details 30 days after the
        tour.
      </p>
      {travellers.map(
        ({ traveller, name }) =>
          passportExpiresTooSoon(traveller, trip.endDate) && (
            <p key={traveller.id} className="banner" role="status">
              The passport of {name} is valid for less than 6 months after the tour. Please renew
              it.
            </p>
          ),
      )}
      <Accordion
        items={[...travellers, { name: 'For the whole booking', sheet: ofBooking }]
          .filter(({ sheet }) => sheet.questions.length)
          .map(({ name, sheet }) => ({
            title: (
              <>
                {name}: {sheet.missing.length ? 'details needed' : 'complete'}
              </>
            ),
            body: <QuestionsForm key={sheet.travellerId} {...{ door, sheet }} />,
          }))}
      />
    </>
  )
}
