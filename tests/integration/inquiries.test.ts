import { describe, expect, test } from 'vitest'
import { HONEYPOT } from '@/lib/base/honeypot'
import { signIn, uniqueEmail, visitor } from '../support/api'
import { site } from '../support/site'

const staff = await signIn('staff')
const [georgia] = await staff.find('tours', { slug: 'georgia-tour' })
const message = (fields = {}) => ({
  name: 'Ada',
  email: uniqueEmail(),
  message: 'Is there a seat?',
  ...fields,
})
const stored = ({ email }) => staff.find('inquiries', { email })

describe.each(['/api/inquiries', '/api/contact'])('%s', (path) => {
  test('stores the message as new, with its source and tour', async () => {
    const sent = message({ source: 'Somewhere', tour: georgia.id })
    expect((await visitor().post(path, sent)).status).toBe(201)
    expect(await stored(sent)).toMatchObject([{ ...sent, status: 'new' }])
  })

  test('simultaneous copies store one, and each is acknowledged', async () => {
    const [sent, guest] = [message(), visitor()]
    const answers = await Promise.all(Array.from({ length: 6 }, () => guest.post(path, sent)))
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(201))
    expect(await stored(sent)).toHaveLength(1)
  })

  test('a filled honeypot is thanked and dropped', async () => {
    const sent = message({ [HONEYPOT]: 'buy now' })
    expect((await visitor().post(path, sent)).status).toBe(201)
    expect(await stored(sent)).toEqual([])
  })

  test('a visitor cannot set what is for staff', async () => {
    const sent = message({ status: 'won', notes: 'VIP' })
    await visitor().post(path, sent)
    const [inquiry] = await stored(sent)
    expect([inquiry.status, inquiry.notes]).toEqual(['new', undefined])
  })

  test.each([
    ['email', { email: 'not an address' }],
    ['email', { email: { $ne: '' } }],
    ['name', { name: '   ' }],
    ['name', { name: ['Ada'] }],
    ['message', { message: 'x'.repeat(10_001) }],
  ])('names the field %s when it is wrong', async (field, wrong) => {
    const { status, json } = await visitor().post(path, message(wrong))
    expect([status, Object.keys(json.fields), json.message]).toEqual([
      400,
      [field],
      json.fields[field],
    ])
  })

  test('refuses a body that is broken or over 64 kB', async () => {
    const bodies = ['{"name":', '[]', JSON.stringify(message({ padding: 'x'.repeat(66_000) }))]
    const answers = await Promise.all(bodies.map((body) => visitor().post(path, body)))
    expect(answers.map(({ status, json }) => [status, typeof json.message])).toEqual(
      [400, 400, 413].map((status) => [status, 'string']),
    )
  })
})

test('a second, different message from the same person is kept too', async () => {
  const sent = message()
  await visitor().post('/api/inquiries', sent)
  await visitor().post('/api/inquiries', { ...sent, message: 'And for my partner?' })
  expect(await stored(sent)).toHaveLength(2)
})

test('takes input as people type it', async () => {
  const email = uniqueEmail()
  const text = `<b>გამარჯობა</b>\n${'é'.repeat(9_000)}`
  await visitor().post('/api/inquiries', {
    name: '  ნინო O’Brien ',
    email: ` ${email.toUpperCase()} `,
    phone: '+995 (0) 555-12 34',
    message: text,
  })
  expect(await stored({ email })).toMatchObject([
    { name: 'ნინო O’Brien', phone: '+995 (0) 555-12 34', message: text },
  ])
})

test.each([
  [{ tour: 'georgia-tour' }, georgia.id],
  [{ tourInterest: georgia.title }, georgia.id],
  [{ source: 'Georgia Tour - Booking Countdown' }, georgia.id],
  [{ tour: 'no-such-tour' }, undefined],
])('links %o to its tour, and is stored even without one', async (about, tour) => {
  const sent = message(about)
  await visitor().post('/api/inquiries', sent)
  expect((await stored(sent)).map((inquiry) => inquiry.tour)).toEqual([tour])
})

test('one email is limited from any address', async () => {
  const email = uniqueEmail()
  const statuses = []
  for (let n = 0; n < 11; n++)
    statuses.push(
      (await visitor().post('/api/inquiries', message({ email, message: `${n}` }))).status,
    )
  expect(statuses).toEqual([...Array(10).fill(201), 429])
})

test('one address is limited whatever it claims to forward for', async () => {
  const address = `2001:db8:ffff:${Date.now().toString(16).slice(-4)}::`
  const answers = []
  for (let n = 1; n <= 31; n++)
    answers.push(await visitor(`192.0.2.${n}, ${address}${n}`).post('/api/contact', message()))
  expect(answers.map(({ status }) => status)).toEqual([...Array(30).fill(201), 429])
  expect(Number(answers[30].headers.get('retry-after'))).toBeGreaterThan(0)
})

test('staff enter an inquiry taken by phone, which needs some way to answer it', async () => {
  const inquiry = await staff.create('inquiries', {
    name: 'Caller',
    phone: '0123',
    notes: 'Rang twice',
    status: 'replied',
  })
  expect(inquiry).toMatchObject({ source: 'Phone', notes: 'Rang twice', status: 'replied' })
  const { status, json } = await staff.post('/api/inquiries', { name: 'Caller' })
  expect([status, Object.keys(json.fields)]).toEqual([400, ['phone']])
})

test('the site’s form works for someone who is signed in', async () => {
  const sent = message({ tour: 'georgia-tour', [HONEYPOT]: '' })
  expect((await staff.post('/api/inquiries', sent)).status).toBe(201)
  expect(await stored(sent)).toMatchObject([{ tour: georgia.id }])
})

test('a browser without scripts is led to a page of thanks', async () => {
  const sent = message()
  const { status, headers } = await visitor().send(
    'POST',
    '/api/contact',
    new URLSearchParams(sent),
    { Accept: 'text/html' },
  )
  expect([status, new URL(headers.get('location'), site.url).pathname]).toEqual([303, '/thank-you'])
  expect(await stored(sent)).toMatchObject([{ source: 'Contact Page' }])
})
