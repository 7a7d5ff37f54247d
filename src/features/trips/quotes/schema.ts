import { z } from 'zod'
import { MAX_POSITION_LENGTH, readPosition, whyNoPosition } from '@/features/catalog/maps/position'
import { PRACTICAL_FACTS } from '@/features/catalog/tours/practical-facts'
import { plan } from '@/features/sales/bookings/schema'
import {
  optionalDay,
  optionalLine,
  optionalText,
  requiredLine,
  requiredText,
  wholeNumber,
} from '@/lib/base/input'
import { formatEuros, MAX_CENTS } from '@/lib/base/money'
import { isTimeZone } from '@/lib/base/time-zone'
import { isId } from '@/lib/cms/relation'

const requiredDay = (label: string) => optionalDay(label).refine(Boolean, `${label} is required.`)

function cents(label: string, min: number) {
  const message = `${label} must be an amount from ${formatEuros(min)} to ${formatEuros(MAX_CENTS)}.`
  return z.int(message).min(min, message).max(MAX_CENTS, message)
}

const optionalId = (noun: string) =>
  optionalLine(`The ${noun}`, 24).refine((id) => id === '' || isId(id), `Choose a ${noun}.`)

const rows = <Shape extends z.ZodRawShape>(noun: string, most: number, shape: Shape) =>
  z
    .array(z.object(shape, `Give the ${noun} as a list of objects.`), `Give the ${noun} as a list.`)
    .max(most, `A quote can have ${most} ${noun} at most.`)
    .default([])

const practical = Object.fromEntries(
  Object.entries(PRACTICAL_FACTS).map(([name, [label]]) => [name, optionalText(label, 2000)]),
) as Record<keyof typeof PRACTICAL_FACTS, ReturnType<typeof optionalText>>

/** All that staff write. */
export const proposalSchema = z.object({
  title: requiredLine('The title', 120),
  places: optionalLine('The places', 200),
  summary: optionalText('The summary', 300),
  note: optionalText('The note', 5000),
  /** The tour that it started from, which lends its pictures. */
  tour: optionalId('tour'),
  cover: optionalId('picture'),
  startDate: requiredDay('The first day'),
  endDate: requiredDay('The last day'),
  timeZone: optionalLine('The time zone', 60).refine(
    (zone) => !zone || isTimeZone(zone),
    'Enter a time zone such as Europe/Lisbon or Asia/Tokyo.',
  ),
  nightsBefore: wholeNumber('Nights before', 0, 7).nullish(),
  nightsAfter: wholeNumber('Nights after', 0, 7).nullish(),
  checkInPlace: optionalLine('The check-in place', 200),
  checkOutPlace: optionalLine('The check-out place', 200),
  groupSize: wholeNumber('Travellers', 1, 500),
  days: rows('days', 60, {
    title: requiredLine('The day’s title', 200),
    text: optionalText('The day’s text', 5000),
    place: optionalLine('The place', 80),
    position: optionalLine('The position', MAX_POSITION_LENGTH).refine(
      (typed) => !typed || readPosition(typed),
      { error: ({ input }) => whyNoPosition(String(input)) },
    ),
    lodging: optionalLine('Where one sleeps', 200),
  }),
  included: optionalText('What is included', 5000),
  excluded: optionalText('What is not included', 5000),
  ...practical,
  priceCents: cents('The price', 100),
  pricedFor: z.enum(['traveller', 'party'], 'Choose traveller or party.').default('traveller'),
  singleRooms: wholeNumber('Single rooms', 0, 500).default(0),
  singleSupplementCents: cents('The single supplement', 0).nullish(),
  lines: rows('price lines', 30, {
    label: requiredLine('The line’s text', 200),
    count: wholeNumber('The number', 1, 500).default(1),
    amountCents: cents('The amount', -MAX_CENTS).refine(Boolean, 'The amount cannot be zero.'),
  }),
  policy: optionalId('policy'),
  /** For the whole party. Without it, the policy's share of the price. */
  bookingFeeCents: cents('The booking fee', 100).nullish(),
  acceptBy: requiredDay('The last day to accept'),
})

export type Proposal = z.output<typeof proposalSchema>

const revision = wholeNumber('The revision', 1, 1e9).nullish()

export const draftSchema = proposalSchema.extend({
  key: optionalLine('The request’s key', 100),
  revision,
})

export type Draft = z.output<typeof draftSchema>

export const sendingSchema = z.object({ revision })

export const acceptanceSchema = z.object({
  name: requiredLine('Name', 200),
  phone: requiredLine('Phone', 60),
  specialRequests: optionalText('Special requests', 10_000),
  plan,
  acceptTerms: z.literal(true, 'Please accept the terms to book.'),
})

export type Acceptance = z.output<typeof acceptanceSchema>

export const changesSchema = z.object({ message: requiredText('Your message', 5000) })
