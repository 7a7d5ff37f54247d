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
  /** The person had shown that it was theirs, so it was no slip of the finger. */
  wasConfirmed: boolean
}

const MOST_KEPT = 20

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
  const [was, is] = [wordsOfName(before), wordsOfName(after)]
  return was.length > 0 && is.length > 0 && was[0] !== is[0] && was.at(-1) !== is.at(-1)
}

/** Consent, mail and visits stay filed under the address of their time, so the record remembers it. */
export const noteFormerAddress: CollectionBeforeChangeHook = ({
  collection,
  data,
  originalDoc: before,
  req,
}) => {
  if (!before?.email || data.email === undefined || data.email === before.email) return data
  const former: FormerAddress = {
    email: before.email,
    // Not the rules' clock: it is compared with `createdAt`, which has the real one.
    until: new Date().toISOString(),
    isCorrection: Boolean(req.user) && !isAnotherName(before.name, data.name ?? before.name),
    wasConfirmed: collection.slug === 'subscribers' && Boolean(before.confirmedAt),
  }
  const earlier = ((before.formerAddresses ?? []) as FormerAddress[]).filter(
    ({ email }) => email !== data.email,
  )
  return { ...data, formerAddresses: [...earlier, former].slice(-MOST_KEPT) }
}
