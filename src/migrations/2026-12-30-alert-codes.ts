import type { MigrateUpArgs } from '@payloadcms/db-mongodb'

const UNTIL_CONFIRMED = ' This note goes by itself if the booking is confirmed.'
const NOT_RETURNED =
  'The payment is disputed or already returned, so it was not refunded automatically.'

/** Each alert's sentence as it was stored, with its values in braces, and then its code and fixed values. */
const SENTENCES: [string, string, object?][] = [
  ['{cents} more than the price has been paid.', 'overpaid'],
  [
    `The seats are no longer held, and {cents} is paid. Confirm the seats, or send it back.${UNTIL_CONFIRMED}`,
    'lapsed-with-money',
  ],
  [
    'A transfer of {cents} came when the seats were no longer held. Confirm the seats, or send it back.',
    'late-transfer',
  ],
  [
    `A transfer of {cents} leaves less paid than the {askedCents} due on booking. The traveller’s page asks for the other {missingCents}: tell them, or confirm the seats as they are.${UNTIL_CONFIRMED}`,
    'short-transfer',
  ],
  [
    'A payment of {cents} does not match the booking, for which {askedCents} was asked, or was taken back at once. It is recorded and has confirmed nothing. Confirm the seats or refund it.',
    'payment-mismatch',
    { currency: 'eur' },
  ],
  [
    `The booking was already paid, and it stands. ${NOT_RETURNED}`,
    'payment-not-returned',
    { outcome: 'duplicate' },
  ],
  [
    `It arrived when the seats could no longer be had, so the booking is not confirmed. ${NOT_RETURNED}`,
    'payment-not-returned',
    { outcome: 'late' },
  ],
  [`A payment of {cents} is pending. {reason}${UNTIL_CONFIRMED}`, 'first-payment-pending'],
  ['A payment of {cents} is pending. {reason}', 'later-payment-pending'],
  [
    'The payer has disputed a payment. Answer the dispute in the provider’s dashboard.',
    'dispute-opened',
  ],
  ['The provider has taken back the disputed {cents}.', 'dispute-withdrawn'],
  ['The disputed {cents} is back with you.', 'dispute-won'],
  ['A refund of {cents} was not sent, and is still owed. {reason}', 'refund-not-sent'],
  ['A refund of {cents} failed, and the money is back with you.', 'refund-failed'],
  [
    '{cents} was refunded in the provider’s dashboard. The booking has not changed.',
    'refund-at-provider',
  ],
  [
    'After a correction, {cents} is to go back instead of {formerCents}. Once the right payment is recorded, see what refund is due, and tell the traveller.',
    'refund-lowered',
  ],
  [
    'Its departure is cancelled, and the {choice} failed: {reason} Move it or cancel it by hand.',
    'resolution-failed',
  ],
]

const isAmount = (name: string) => /cents$/i.test(name)

function patternOf(sentence: string) {
  const source = sentence
    .replaceAll('.', '\\.')
    .replace(/\{(\w+)\}/g, (_, name: string) =>
      isAmount(name) ? `€(?<${name}>[\\d,]+(?:\\.\\d\\d)?)` : `(?<${name}>.+?)`,
    )
  return new RegExp(`^${source}$`, 's')
}

function alertFrom(text: string) {
  for (const [sentence, code, fixed] of SENTENCES) {
    const match = patternOf(sentence).exec(text)
    if (!match) continue
    const values = Object.entries(match.groups ?? {}).map(([name, value]) => [
      name,
      isAmount(name) ? Math.round(Number(value.replaceAll(',', '')) * 100) : value,
    ])
    return { code, ...fixed, ...Object.fromEntries(values) }
  }
  return text.endsWith(UNTIL_CONFIRMED)
    ? { code: 'old-note-until-confirmed', text: text.slice(0, -UNTIL_CONFIRMED.length) }
    : { code: 'old-note', text }
}

/** Gives each staff alert on a booking a code and its values. The sentences stay in `attention`. */
export async function up({ payload }: MigrateUpArgs) {
  const bookings = payload.db.connection.collection<{ attention: string[] }>('bookings')
  const withoutCodes = { 'attention.0': { $exists: true }, alerts: { $exists: false } }
  for await (const { _id, attention } of bookings.find(withoutCodes))
    await bookings.updateOne({ _id }, { $set: { alerts: attention.map(alertFrom) } })
}
