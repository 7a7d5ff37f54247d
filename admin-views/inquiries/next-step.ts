import type { Booking, Inquiry, Quote } from '@/payload-types'

type Situation = {
  inquiry: Pick<Inquiry, 'status' | 'email'>
  /** How long ago it came, in words. */
  age: string
  quotes: Pick<Quote, 'status' | 'needsAnswer'>[]
  /** The states of the bookings that were made from it. */
  bookings: Booking['status'][]
}

export function nextStep({ inquiry: { status, email }, age, quotes, bookings }: Situation) {
  const hasQuote = (wanted: Quote['status']) => quotes.some((quote) => quote.status === wanted)
  if (quotes.some(({ needsAnswer }) => needsAnswer))
    return 'They have asked for changes to a quote. Open it to revise it.'
  if (status === 'won')
    return bookings.length ? 'They have booked. Carry on at their booking.' : 'It is marked as won.'
  if (status === 'lost') return 'It came to nothing. A quote or a booking opens it again.'
  if (bookings.some((state) => state === 'held' || state === 'awaiting-transfer'))
    return 'Their booking waits for its first payment.'
  if (hasQuote('draft')) return 'A quote is written, but not sent yet.'
  if (status === 'new')
    return email
      ? `They have waited ${age} for an answer.`
      : `They have waited ${age}. Call them, then set the status to Replied.`
  if (hasQuote('sent')) return 'They have a quote, and have yet to accept it.'
  return 'They have had an answer. Make a booking when they say yes, or set the status to Lost.'
}
