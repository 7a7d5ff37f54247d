import type { PayloadRequest } from 'payload'
import { departurePath } from '@/features/catalog/departures/addresses'
import { listMessages } from '@/features/trips/messages/list-messages'
import { messagesWhere } from '@/features/trips/messages/queries'
import { whyHeld } from '@/features/trips/messages/rules'
import { forLaterBookers } from '@/features/trips/messages/send-due'
import { departureOf } from '@/features/trips/messages/stored-message'
import { taskList } from './task-list'

export async function heldMessages(req: PayloadRequest) {
  const scheduled = await messagesWhere(req, { status: { equals: 'scheduled' } })
  const held = []
  for (const message of [...scheduled, ...(await forLaterBookers(req))])
    if (whyHeld(message, await departureOf(req, message))) held.push(message)
  return taskList(
    'Messages to read again',
    (await listMessages(req, held)).flatMap(({ subject, hold = '', departureId, recipients }) => {
      const person = recipients[0]?.bookingId ?? recipients[0]?.id
      if (!departureId && !person) return []
      const href = departureId ? departurePath(departureId, 'messages') : `/admin/people/${person}`
      return { title: subject, detail: hold, href }
    }),
  )
}
