import { createLocalReq, type Payload } from 'payload'
import { addNote } from '@/features/office/people/notes'
import { confirmedOn } from '@/features/sales/bookings/queries'
import { toBooking, toDeparture } from '@/features/trips/messages/recipients'
import { draftSchema } from '@/features/trips/messages/schema'
import { writeMessage } from '@/features/trips/messages/write-message'
import { addDays } from '@/lib/base/day'
import { operatorDay } from '@/lib/env/operator-day'

const welcome = {
  subject: 'Welcome, and what to read first',
  body: 'Dear {name},\n\nWe are glad that you are coming. Most of our buildings are best at first light, so expect early starts and long breakfasts.\n\nOur reading list is at https://example.com/reading.',
  laterBookers: true,
}

const lastWord = {
  subject: 'The forecast, and what to wear',
  body: 'Dear {name},\n\nMornings will be cold and the stairwells colder. Bring gloves in which you can work a camera.',
}

const personal = {
  subject: 'Your room',
  body: 'Dear {name},\n\nThe hotel has confirmed a quiet room on the courtyard side, as you asked.',
}

/** On the next demo departure with bookings: a sent message, a scheduled one, a personal one and a note. */
export async function addMessages(payload: Payload) {
  const req = await createLocalReq({}, payload)
  const { docs: departures } = await payload.find({
    collection: 'departures',
    where: { isDemo: { equals: true }, startDate: { greater_than: addDays(operatorDay(), 7) } },
    sort: 'startDate',
    depth: 0,
  })
  for (const { id, startDate } of departures) {
    const [booking] = await confirmedOn(req, [id])
    if (!booking) continue
    const everyone = await toDeparture(req, id)
    await writeMessage(req, everyone, draftSchema.parse(welcome))
    const sendOn = addDays(startDate, -4)
    await writeMessage(req, everyone, draftSchema.parse({ ...lastWord, sendOn }))
    await writeMessage(req, await toBooking(req, booking.id), draftSchema.parse(personal))
    const text = 'Shoots large format, so allow time for the tripod. Prefers a call to a mail.'
    return addNote(req, booking.id, { text, email: '', key: '' })
  }
}
