import type { PayloadRequest } from 'payload'
import { claimAttachments } from '@/features/platform/files/claim-files'
import { catalogue } from '@/features/platform/mail/catalogue'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { writeMail } from '@/features/platform/mail/write-mail'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { now } from '@/lib/base/clock'
import { addMonths, formatDay } from '@/lib/base/day'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { keyedHash } from '@/lib/base/keyed-hash'
import { operatorDay } from '@/lib/env/operator-day'
import { named, type Recipients } from './recipients'
import { dueAt, sendingTime, stampOf, withName } from './rules'
import type { Draft } from './schema'

const MAX_MONTHS_AHEAD = 36

function checkDraft({ audience, departure }: Recipients, { sendOn, laterBookers }: Draft) {
  if (laterBookers && audience !== 'departure')
    throw fieldRefusal('laterBookers', 'Later bookers get only messages to the whole departure.')
  if (!sendOn) return
  if (dueAt(sendOn, departure) <= now())
    throw fieldRefusal(
      'sendOn',
      `${sendingTime(departure)} on that day has passed. Choose a later day, or send it now.`,
    )
  if (sendOn > addMonths(operatorDay(), MAX_MONTHS_AHEAD))
    throw fieldRefusal('sendOn', 'Choose a day within the next three years.')
}

/** The first recipient's mail. Its button opens nothing private. */
async function sampleMail(req: PayloadRequest, to: Recipients, draft: Draft) {
  if (!to.departure) return writeMail(req, 'messageToPerson', withName(draft, to.address?.name))
  const { sample } = catalogue.messageToBooking
  const { name, reference, mode } = to.bookings[0] ?? sample
  const { title: tour, dates } = await describeDeparture(req, to.departure.id)
  const values = { ...sample, name, reference, mode, tour, dates, ...withName(draft, name) }
  return writeMail(req, 'messageToBooking', values)
}

const shownFor = (req: PayloadRequest, to: Recipients) =>
  keyedHash(req.payload, 'recipients', JSON.stringify([named(to), stampOf(to.departure)]))

export async function previewOf(req: PayloadRequest, to: Recipients, draft: Draft) {
  checkDraft(to, draft)
  const { subject, html } = await sampleMail(req, to, draft)
  const { sendOn, laterBookers } = draft
  const notes = [
    sendOn && `It goes on ${formatDay(sendOn)} at ${sendingTime(to.departure)}.`,
    sendOn && to.audience === 'departure' && 'Whoever is confirmed by then gets it.',
    laterBookers && 'Those who book later get it too, until the tour ends.',
    !isMailSetUp() &&
      'Mail is not set up, so it waits under People → Outgoing mail until you resend it.',
  ]
  return {
    recipients: named(to),
    notes: notes.filter((note) => typeof note === 'string' && note) as string[],
    subject,
    html,
    shown: shownFor(req, to),
  }
}

export type Preview = Awaited<ReturnType<typeof previewOf>>

/** Checks a draft that is about to be stored, and that it goes to those whom the preview named. */
export async function acceptDraft(req: PayloadRequest, to: Recipients, draft: Draft) {
  checkDraft(to, draft)
  if (draft.shown && draft.shown !== shownFor(req, to))
    throw new Refusal(
      409,
      'The recipients or the dates have changed since you looked, so nothing was sent. Check the new preview.',
      { code: 'recipients-changed', preview: await previewOf(req, to, draft) },
    )
  const files = await claimAttachments(req, draft.attachments)
  return { subject: draft.subject, body: draft.body, files: files.map(({ id }) => id) }
}
