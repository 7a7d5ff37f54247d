import { createHash } from 'node:crypto'
import type { CollectionSlug, DataFromCollectionSlug, PayloadRequest, Where } from 'payload'
import { type Restore } from '@/features/platform/backup/restore-hold'
import { heldKinds } from '@/features/platform/mail/queries'
import { HELD_AFTER_RESTORE } from '@/features/platform/mail/store'
import { providerModeKey } from '@/features/sales/payments/found-after-restore'
import { idOf } from '@/lib/cms/relation'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import { connectedProviders, providerLabels, uncheckedAttempts } from './ask-providers'

export const mailGroups = {
  letters: { label: 'Confirmations and other mail', kind: heldKinds.letters },
  reminders: { label: 'Reminders', kind: heldKinds.reminders },
  announcements: { label: 'Announcements', kind: heldKinds.announcements },
}

export type MailGroup = keyof typeof mailGroups

export const MAIL_GROUPS = Object.keys(mailGroups) as MailGroup[]

const MAIL_SHOWN = 25

const findAll = async <Slug extends CollectionSlug>(
  req: PayloadRequest,
  collection: Slug,
  where: Where,
  depth = 0,
) =>
  (await req.payload.find({ collection, where, depth, sort: 'id', pagination: false, req }))
    .docs as DataFromCollectionSlug<Slug>[]

async function providersOf(req: PayloadRequest, restore: Restore) {
  const attempts = modelOf(req.payload, 'payment-attempts')
  const connected = connectedProviders()
  const asked = []
  for (const provider of connected) {
    const asking = restore.asked[providerModeKey(provider)] ?? {}
    const left = await attempts.countDocuments(uncheckedAttempts(provider, restore, asking.after))
    asked.push({ ...asking, label: providerLabels[provider.name], left })
  }
  const live = connected.filter(({ mode }) => mode === 'live').map(({ name }) => name)
  const missing = await attempts.distinct('provider', { mode: 'live', provider: { $nin: live } })
  return { asked, notSetUp: missing.map((name) => providerLabels[name as 'stripe' | 'paypal']) }
}

/**
 * The ledger entries recovered from the providers. Payments started since the restore are left out.
 */
async function foundEntries(req: PayloadRequest, { restoredAt }: Restore) {
  const later = { greater_than_equal: restoredAt }
  const newAttemptIds = (await findAll(req, 'payment-attempts', { startedAt: later })).map(
    ({ id }) => id,
  )
  const where = { createdAt: later, provider: { in: ['stripe', 'paypal'] } }
  return (await findAll(req, 'payments', where, 1)).filter(
    ({ attempt }) => !newAttemptIds.includes(idOf(attempt) ?? ''),
  )
}

async function heldMail(req: PayloadRequest) {
  const messages = modelOf(req.payload, 'messages')
  const session = await sessionOf(req)
  const groups = []
  for (const group of MAIL_GROUPS) {
    const { label, kind } = mailGroups[group]
    const filter = { ...HELD_AFTER_RESTORE, kind }
    const total = await messages.countDocuments(filter, { session })
    const newest = await messages
      .find(filter, { to: 1, subject: 1 }, { session })
      .sort({ _id: -1 })
      .limit(MAIL_SHOWN)
      .lean()
    const shown = newest.map(({ _id, to, subject }) => ({ id: String(_id), to, subject }))
    groups.push({ group, label, total, shown })
  }
  return groups
}

/**
 * Everything on the owner's review screen. `shown` is a hash that changes with anything that the
 * owner's confirmation would act on or approve.
 */
export async function reviewOf(req: PayloadRequest, restore: Restore) {
  const providers = await providersOf(req, restore)
  const found = await foundEntries(req, restore)
  const refunds = await findAll(
    req,
    'refunds',
    { status: { in: ['requested', 'owed', 'failed'] } },
    1,
  )
  const mail = await heldMail(req)
  const announcements = await findAll(req, 'announcements', { id: { in: restore.announcements } })
  const accounts = await findAll(req, 'users', {})
  const state = [
    restore.restoredAt,
    found.map(({ id }) => id),
    refunds.map(({ id, amountCents, status }) => [id, amountCents, status]),
    mail,
    accounts.map(({ email, role }) => [email, role]),
  ]
  const shown = createHash('sha256').update(JSON.stringify(state)).digest('hex')
  return { providers, found, refunds, mail, announcements, accounts, shown }
}

export type Review = Awaited<ReturnType<typeof reviewOf>>
