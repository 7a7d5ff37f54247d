import type { PayloadRequest } from 'payload'
import { Refusal } from '@/lib/base/errors'
import type { Departure, StaffMessage } from '@/payload-types'
import { bookingOf, changeCopy, dropCopy, scheduledCopies } from './copies'
import { acceptDraft, previewOf } from './preview'
import { wholeDeparture, type Recipients } from './recipients'
import { stampOf, whyNotSent } from './rules'
import type { Draft } from './schema'
import { makeCopiesDue, markCancelled, saveMessage, withMessage } from './stored-message'
import { auditMessage, digestOf, sendAndAnswer, settingsOf } from './write-message'

function requireScheduled({ status }: StaffMessage) {
  if (status === 'sent') throw new Refusal(409, 'This message has been sent already.')
  if (status === 'cancelled') throw new Refusal(409, 'This message has been cancelled.')
}

/** A scheduled message's copies, each with the reason why it can no longer go, if there is one. */
async function waitingCopies(req: PayloadRequest, message: StaffMessage) {
  const waiting = []
  for (const copy of await scheduledCopies(req, message)) {
    const booking = await bookingOf(req, copy)
    waiting.push({ copy, booking, reason: whyNotSent(copy, message, booking) })
  }
  return waiting
}

async function recipientsLeft(
  req: PayloadRequest,
  message: StaffMessage,
  departure?: Departure,
): Promise<Recipients> {
  if (message.audience === 'departure' && departure) return wholeDeparture(req, departure)
  const left = (await waitingCopies(req, message)).filter(({ reason }) => !reason)
  if (!left[0]) throw new Refusal(409, 'Nobody is left to get this message. Cancel it instead.')
  const { email, name, record } = left[0].copy
  return {
    audience: message.audience,
    departure,
    bookings: left.flatMap(({ booking }) => booking ?? []),
    address: email ? { email, name, record: record ?? '' } : undefined,
  }
}

/** Changes the text or the day of a scheduled message, or sends it now. Its recipients stay. */
export async function changeMessage(req: PayloadRequest, id: unknown, draft: Draft) {
  const result = await withMessage(req, id, async (message, departure) => {
    const shownRevision = draft.revision ?? message.revision
    const isRepeat =
      message.revision === shownRevision + 1 && message.digest === digestOf(req, draft)
    if (isRepeat && message.status !== 'cancelled' && !draft.preview) return message
    requireScheduled(message)
    if (shownRevision !== message.revision)
      throw new Refusal(409, 'Someone else has changed this message. Close it, and open it again.')

    const to = await recipientsLeft(req, message, departure)
    if (draft.preview) return { preview: await previewOf(req, to, draft) }
    const contents = await acceptDraft(req, to, draft)
    for (const { copy, reason } of await waitingCopies(req, message))
      await (reason ? dropCopy(req, copy, reason) : changeCopy(req, copy, contents))
    const changed = await saveMessage(req, message, {
      ...settingsOf(req, to, draft),
      ...(message.audience === 'departure' && contents),
    })
    if (changed.status === 'sent') await makeCopiesDue(req, changed, departure)
    await auditMessage(req, changed, changed.status === 'sent' ? 'sent' : 'changed')
    return changed
  })
  return 'preview' in result ? result : sendAndAnswer(req, result)
}

export const cancelMessage = (req: PayloadRequest, id: unknown) =>
  withMessage(req, id, async (message) => {
    if (message.status === 'cancelled') return
    requireScheduled(message)
    await auditMessage(req, await markCancelled(req, message), 'cancelled')
  })

/** Switching it on also says that the text holds for the departure as it is now. */
export const setLaterBookers = (req: PayloadRequest, id: unknown, laterBookers: boolean) =>
  withMessage(req, id, async (message, departure) => {
    if (message.audience !== 'departure' || message.status !== 'sent')
      throw new Refusal(409, 'This is only for a message that has gone to a whole departure.')
    const checked = laterBookers && { writtenFor: stampOf(departure), isInDoubt: false }
    await saveMessage(req, message, { laterBookers, ...checked })
    await auditMessage(req, message, `${laterBookers ? 'also' : 'no longer'} for later bookers`)
  })
