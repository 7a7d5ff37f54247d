import { askedOf } from '@/features/sales/bookings/questions'
import { stillMissing } from '@/features/trips/questions/still-missing'
import { unique, uniqueAddress } from './api'
import { booked } from './journey'
import { answer, asOwner, call, tokenIn, newRequest } from './shop'

export const PDF = '%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF'

export const asking = (...questions: object[]) => ({ asks: 'chosen', questions })

export async function sendFile(path: string, fields: object, content = PDF, headers = {}) {
  const form = new FormData()
  for (const [name, value] of Object.entries(fields)) form.set(name, value)
  form.set('file', new Blob([content]), 'visa.pdf')
  const response = await answer('POST', `/api${path}`, form, {
    'X-Forwarded-For': uniqueAddress(),
    ...headers,
  })
  return { status: response.status, json: await response.json() }
}

/** A confirmed booking on a new tour that has these fields. */
export async function bookedOn(fields: object, groupSize = 2) {
  const made = await asOwner('POST', '/tours', {
    title: unique('Tour '),
    _status: 'published',
    ...fields,
  })
  if (made.status !== 201) throw new Error(made.text)
  const tour = made.json.doc.id
  const guest = await booked({ groupSize }, { tour })
  const sheets = async () => (await guest.byLink('GET', 'questions')).json

  /** The key of the tour's question with these words. */
  async function keyOf(label: string) {
    const { ofBooking, travellers } = await sheets()
    return [...ofBooking.questions, ...travellers[0].questions].find((each) => each.label === label)
      .name
  }

  /** One traveller's own link, as the booker copies it. */
  async function seat(place: number) {
    const travellerId = await guest.idAt(place)
    const { link } = (await guest.byLink('POST', 'copy-traveller-link', { travellerId })).json
    return { travellerId, ...ownLink(new URL(link).searchParams.get('token')) }
  }

  return Object.assign(guest, {
    tour,
    sheets,
    keyOf,
    seat,
    token: tokenIn((await guest.mails('booking-confirmation'))[0]),
    editTour: (changes: object) => asOwner('PATCH', `/tours/${tour}`, changes),
  })
}

export const ownLink = (token: string) => ({
  token,
  ask: (method: string, name: string, body?: unknown) =>
    call(method, `/my-seat/${name}?token=${token}`, body),
})

/** The required answers and signatures that a guest's booking lacks. */
export async function missingFor(guest) {
  const booking = await guest.booking()
  return stillMissing(booking, await askedOf(await newRequest(), booking))
}
