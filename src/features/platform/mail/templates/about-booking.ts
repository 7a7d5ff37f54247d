import { formatDay } from '@/lib/base/day'
import { button, facts, paragraph, quote, siteLink, type Letter } from '../letter'
import { placeholders, type Placeholder } from '../placeholders'
import { editableMail, fixedMail, type Described, type Editable } from '../template'
import { SAMPLE_LINK, type Rows } from './parts'

/** What every mail about a booking is given. */
export type BookingValues = {
  name: string
  reference: string
  tour: string
  dates: string
  mode: string
  /** The reference, tour, dates and party. */
  summary: Rows
  /** The booking's private page. */
  link: string
}

/** What every mail to staff about a booking is given. */
export type StaffBookingValues = Pick<BookingValues, 'name' | 'reference' | 'mode' | 'summary'> & {
  id: string
  email?: string | null
  phone?: string | null
  specialRequests?: string | null
}

const { name, reference, tour, dates } = placeholders

export const sampleBooking: BookingValues = {
  name: name.sample,
  reference: reference.sample,
  tour: tour.sample,
  dates: dates.sample,
  mode: 'live',
  summary: [
    ['Reference', reference.sample],
    ['Tour', tour.sample],
    ['Dates', dates.sample],
    ['Party', '1 traveller'],
  ],
  link: SAMPLE_LINK,
}

export const sampleReceipt: { receipt: Rows } = {
  receipt: [
    ['Full price', '€1,450'],
    ['Payment, 1 June (Card or wallet)', placeholders.amount.sample],
    ['Balance, due 13 September', placeholders.balance.sample],
  ],
}

/**
 * The placeholders for a mail to an address that a stranger may have typed. They include nothing
 * from the form.
 */
export const TRIP = ['reference', 'tour', 'dates'] as const
export const TRIP_AND_NAME = ['name', ...TRIP] as const

export const viewBooking = (link: string) => button('View your booking', link)

/** Set while the booker has yet to answer a change of dates. */
export type Question = { answerBy?: string | null }

/** It stands below the wording, so that no edit can take the choice away. */
export const acceptOrLeave = ({ answerBy, link }: Question & { link: string }) =>
  answerBy
    ? [
        paragraph(
          `This is not what you booked. Please tell us by ${formatDay(answerBy)} whether you accept it, or leave with a full refund. If we hear nothing, your booking stands and we will get in touch.`,
        ),
        button('Accept or leave', link),
      ]
    : []

const withReference = ({ reference }: { reference: string }, letter: Letter): Letter => ({
  ...letter,
  subject: `${letter.subject} (${reference})`,
  heading: letter.subject,
})

/** A mail to whoever made a booking. Its subject ends with the reference. */
export function bookingMail<const Kind extends string, Name extends Placeholder, Extra = unknown>(
  mail: Omit<Editable<Kind, Name, BookingValues & NoInfer<Extra>>, 'sample'> & { sample?: Extra },
) {
  const sample = { ...sampleBooking, ...(mail.sample as Extra) }
  const template = editableMail<Kind, Name, BookingValues & Extra>({ ...mail, sample })
  const write: typeof template.write = (values, edited) =>
    withReference(values, template.write(values, edited))
  return { ...template, write }
}

/** A mail to staff about a booking. It ends with the booking's details and a button that opens it. */
export const staffBookingMail = <const Kind extends string, Extra>(
  mail: Described<Kind> & { sample: Extra; write: (values: NoInfer<Extra>) => Letter },
) =>
  fixedMail<Kind, StaffBookingValues & Extra>({
    ...mail,
    sample: { ...sampleBooking, id: '', email: 'traveller@example.com', ...mail.sample },
    write(values) {
      const { id, summary, name, email, phone, specialRequests } = values
      const { subject, body } = mail.write(values)
      return withReference(values, {
        subject,
        body: [
          ...body,
          facts([...summary, ['Name', name], ['Email', email], ['Phone', phone]]),
          specialRequests ? quote(specialRequests) : undefined,
          button('Open the booking', siteLink(`/admin/collections/bookings/${id}`)),
        ],
      })
    },
  })
