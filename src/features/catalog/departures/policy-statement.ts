import type { Payload } from 'payload'
import {
  basisSentence,
  cancellationRows,
  paymentSentence,
} from '@/features/catalog/policies/wording'
import { formatDayRange } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { idOf } from '@/lib/cms/relation'
import type { PolicyBlock } from '@/payload-types'
import { priceLabel } from './offer'
import { listOffers } from './queries'

/** What a policy block says: a sentence, or a table whose first row holds its headings. */
export type Statement = {
  title: string
  table?: string[][]
  text?: string
  isSample?: boolean | null
}

/**
 * Loads the policies and offers, and returns a function that turns a policy block into a statement.
 */
export async function policyStatements(payload: Payload) {
  const [{ docs: policies }, offers] = await Promise.all([
    payload.find({ collection: 'policies', pagination: false }),
    listOffers(payload),
  ])
  return (block: PolicyBlock): Statement | undefined => {
    const policy = policies.find(({ id }) => id === idOf(block.policy))
    if (!policy) return undefined
    const named = { title: policy.name, isSample: policy.isSample }
    if (block.shows === 'payment') return { ...named, text: paymentSentence(policy) }
    if (block.shows === 'cancellation') {
      const rows = cancellationRows(policy).map(({ notice, refund }) => [notice, refund])
      return {
        ...named,
        table: [['Notice before the tour', 'You get back'], ...rows],
        text: basisSentence(policy),
      }
    }
    const rows = offers
      .filter(({ policyId }) => policyId === policy.id)
      .map((offer) => [
        `${offer.tourTitle}, ${formatDayRange(offer.startDate, offer.endDate)}`,
        priceLabel(offer),
        formatEuros(offer.bookingFeeCents),
      ])
    return rows.length
      ? { ...named, table: [['Departure', 'Price', 'Booking fee'], ...rows] }
      : undefined
  }
}

export type DescribePolicy = Awaited<ReturnType<typeof policyStatements>>

export const statementText = ({ title, table = [], text = '' }: Statement) =>
  [`${title}:`, ...table.slice(1).map((row) => `${row.join(': ')}.`), text].join(' ').trim()
