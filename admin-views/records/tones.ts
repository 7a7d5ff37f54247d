import type { Tone } from '../panels/panel'

const statuses: Partial<Record<Tone, string[]>> = {
  good: ['won', 'sent', 'done', 'paid-by-hand', 'accepted', 'confirmed', 'shown'],
  warning: ['new', 'held', 'restored', 'pending', 'requested', 'offered', 'withheld'],
  bad: ['failed', 'owed'],
}

/** The colour of a status of an inquiry, a mail, a refund, a waiting party, a subscriber or a review. */
export const toneOf = (status: string) =>
  (Object.keys(statuses) as Tone[]).find((tone) => statuses[tone]?.includes(status))
