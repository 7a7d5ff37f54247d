import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { forDepartures } from '@/features/catalog/seats/seat-maps'
import { audit } from '@/features/platform/audit/record'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { now } from '@/lib/base/clock'
import { formatDay } from '@/lib/base/day'
import { Refusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { count } from '@/lib/base/words'
import type { StaffMessage } from '@/payload-types'
import { addCopies, copiesWhere } from './copies'
import { deliver } from './deliver'
import { acceptDraft, previewOf } from './preview'
import type { Recipients, Target } from './recipients'
import { stampOf } from './rules'
import type { Draft } from './schema'

export const authorOf = ({ user }: PayloadRequest) => user?.email ?? 'system'

export function digestOf(req: PayloadRequest, draft: Draft) {
  const { key, revision, shown, preview, ...values } = draft
  return keyedHash(req.payload, 'request', JSON.stringify(values))
}

/** What a draft sets on its message, whether that is new or is being changed. */
export const settingsOf = (req: PayloadRequest, to: Recipients, draft: Draft) => ({
  ...(draft.sendOn
    ? { status: 'scheduled' as const, sendOn: draft.sendOn }
    : { status: 'sent' as const, sendOn: null, closedAt: now().toISOString() }),
  laterBookers: Boolean(draft.laterBookers),
  writtenFor: stampOf(to.departure),
  isInDoubt: false,
  author: authorOf(req),
  digest: digestOf(req, draft),
})

const audiences = {
  departure: 'a whole departure',
  chosen: 'chosen bookings',
  person: 'one person',
}

export const auditMessage = (req: PayloadRequest, message: StaffMessage, done: string) =>
  audit(req, {
    action: 'message',
    summary: `A message to ${audiences[message.audience]}: ${done}`,
    record: message.id,
  })

async function store(req: PayloadRequest, target: Target, draft: Draft, key: string) {
  const { docs } = await req.payload.find({
    collection: 'staff-messages',
    where: { key: { equals: key } },
    depth: 0,
    req,
  })
  const [earlier] = docs
  if (earlier?.digest === digestOf(req, draft)) return earlier
  if (earlier)
    throw new Refusal(409, 'This form was already sent with other values. Write a new message.')

  const to = await target.find()
  const contents = await acceptDraft(req, to, draft)
  const isGeneral = to.audience === 'departure'
  const message = await req.payload.create({
    collection: 'staff-messages',
    data: {
      ...settingsOf(req, to, draft),
      ...(isGeneral && contents),
      audience: to.audience,
      departure: to.departure?.id,
      mode: to.departure?.isDemo ? 'demo' : siteMode(),
      revision: 0,
      key,
    },
    depth: 0,
    req,
  })
  // Who gets a departure's message is decided when it goes.
  if (!isGeneral || !draft.sendOn) await addCopies(req, message, to, contents)
  await auditMessage(req, message, message.status)
  return message
}

function outcomeInWords({ status, sendOn }: StaffMessage, sent: number, mailed: number) {
  if (status === 'cancelled') return 'This message has been cancelled.'
  if (status === 'scheduled') return `It goes on ${formatDay(sendOn ?? '')}.`
  if (!sent) return 'Saved. There is nobody to send it to now.'
  const unmailed = sent > mailed ? ` ${count(sent - mailed, 'gets', 'get')} no mail.` : ''
  return `Sent to ${count(sent, 'recipient')}.${unmailed}`
}

/** Sends the copies that are due, and says what came of it. After a crash the job sends the rest. */
export async function sendAndAnswer(req: PayloadRequest, message: StaffMessage) {
  const withStatus = (status: string) =>
    copiesWhere(req, { message: { equals: message.id }, status: { equals: status } })
  for (const copy of await withStatus('due')) await deliver(req, copy)
  const sent = await withStatus('sent')
  const mailed = sent.filter(({ mail }) => mail).length
  const { id, status, revision } = message
  return {
    success: true,
    message: outcomeInWords(message, sent.length, mailed),
    ...{ id, status, revision, sent: sent.length, mailed },
  }
}

/** Previews, sends or schedules a message, once for its `key`. */
export async function writeMessage(req: PayloadRequest, target: Target, draft: Draft) {
  if (draft.preview) return { preview: await previewOf(req, await target.find(), draft) }
  const key = keyedHash(req.payload, 'request', `${target.scope} ${draft.key || randomUUID()}`)
  const locked = target.departureId ? [target.departureId] : []
  return sendAndAnswer(req, await forDepartures(req, locked, () => store(req, target, draft, key)))
}
