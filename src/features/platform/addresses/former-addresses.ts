import type { CollectionBeforeChangeHook, Field } from 'payload'
import { nobody } from '@/lib/cms/access'
import { personal } from '@/lib/cms/privacy'

/** The records whose address can be edited. Each has the field and the hook below. */
export const ADDRESSED = ['subscribers', 'inquiries', 'bookings', 'waiting-list'] as const

export type FormerAddress = {
  email: string
  until: string
  /** Staff changed it for the same person. Otherwise a visitor retyped it, or the record went to someone else. */
  isCorrection: boolean
  /** The person had confirmed the address, so it was not a typo. */
  wasConfirmed: boolean
}

const MAX_FORMER_ADDRESSES = 20

export const formerAddressesField: Field = personal({
  name: 'formerAddresses',
  type: 'json',
  hidden: true,
  access: { create: nobody, update: nobody },
})

export const wordsOfName = (name: string | null | undefined): string[] =>
  name
    ?.normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? []

function isAnotherName(before: string | undefined, after: string | undefined) {
  const oldWords = wordsOfName(before)
  const newWords = wordsOfName(after)
  return (
    oldWords.length > 0 &&
    newWords.length > 0 &&
    oldWords[0] !== newWords[0] &&
    oldWords.at(-1) !== newWords.at(-1)
  )
}

/**
 * Consent, mail and visits stay stored under the old address, so the record keeps a list of its
 * former addresses.
 */
export const noteFormerAddress: CollectionBeforeChangeHook = ({
  collection,
  data,
  originalDoc: before,
  req,
}) => {
  if (!before?.email || data.email === undefined || data.email === before.email) return data
  const former: FormerAddress = {
    email: before.email,
    // Not `now()`, which tests can set: this is compared with `createdAt`, which uses the real
    // clock.
    until: new Date().toISOString(),
    isCorrection: Boolean(req.user) && !isAnotherName(before.name, data.name ?? before.name),
    wasConfirmed: collection.slug === 'subscribers' && Boolean(before.confirmedAt),
  }
  const earlier = ((before.formerAddresses ?? []) as FormerAddress[]).filter(
    ({ email }) => email !== data.email,
  )
  return { ...data, formerAddresses: [...earlier, former].slice(-MAX_FORMER_ADDRESSES) }
}
