import { expect, test } from 'vitest'
import { signIn, uniqueEmail } from '../support/api'
import { linkIn, waitForMail } from '../support/inbox'
import { confirmedSubscriber, EVENTUALLY, inquire, press, recordOf } from '../support/newsletter'

const staff = await signIn('staff')
const add = async (fields = {}) =>
  (await staff.post('/api/admin/emails', { email: uniqueEmail(), ...fields })).json
const put = (id: string, body: object) => staff.send('PUT', `/api/admin/emails/${id}`, body)

test('staff add, list, count, search and delete subscribers', async () => {
  const added = await add({ name: 'Nino', isConfirmed: true })
  expect(added).toMatchObject({ name: 'Nino', source: 'Admin Panel', isConfirmed: false })
  const listed = expect.objectContaining({ id: added.id, email: added.email })
  expect((await staff.get('/api/admin/emails')).json).toContainEqual(listed)
  const { subscribers, total } = (await staff.get('/api/email-subscribers')).json
  expect(subscribers).toContainEqual(listed)
  expect(total).toBe(subscribers.length)
  const search = await staff.get(`/admin/collections/subscribers?search=${added.email}`)
  expect(search.text).toContain(added.id)

  expect((await staff.delete(`/api/admin/emails/${added.id}`)).status).toBe(200)
  expect((await staff.delete(`/api/admin/emails/${added.id}`)).status).toBe(404)
})

test('an address is required, and is listed once', async () => {
  const [first, second] = [await add(), await add()]
  expect((await add({ email: undefined })).fields).toHaveProperty('email')
  expect((await add({ email: first.email.toUpperCase() })).message).toContain('already')
  expect((await put(second.id, { email: first.email })).json.message).toContain('already')
})

test('Payload’s own routes say what was done, or what failed and why', async () => {
  const created = (await staff.post('/api/subscribers', { email: uniqueEmail() })).json
  expect(created.message).toBe('Email added successfully')
  const [first, second] = [await add(), await add()]
  const { json } = await staff.send('PATCH', `/api/subscribers/${second.id}`, {
    email: first.email,
  })
  expect(json.message).toBe('Failed to update email. This address is already on the list.')
  expect((await staff.delete(`/api/subscribers/${'f'.repeat(24)}`)).json.errors).toMatchObject([
    { message: 'Failed to delete email. Not Found' },
  ])
  expect((await staff.get('/api/subscribers?where[no][equals]=1')).json.message).toMatch(
    /^Failed to fetch email subscribers. .*cannot be queried/,
  )
})

test('an edit changes only what it names, and takes a whole subscriber too', async () => {
  const { id, email } = await add({ name: 'Nino', source: 'Fair', city: 'Tbilisi' })
  const edited = (await put(id, { country: 'Georgia' })).json
  const kept = { email, source: 'Fair', city: 'Tbilisi', country: 'Georgia' }
  expect(edited).toMatchObject({ ...kept, name: 'Nino' })
  const whole = { ...edited, name: '', isConfirmed: true, status: 'confirmed' }
  expect((await put(id, whole)).json).toMatchObject({ ...kept, name: '', isConfirmed: false })
})

test('only the address’s owner can confirm it, and a changed one starts again', async () => {
  const { id } = await recordOf('subscribers', (await confirmedSubscriber()).email)
  expect((await put(id, { name: 'Nino' })).json.isConfirmed).toBe(true)
  const email = uniqueEmail()
  expect((await put(id, { email })).json.isConfirmed).toBe(false)
  expect((await staff.update('subscribers', id, { status: 'confirmed' })).status).toBe('pending')

  await staff.post(`/api/subscribers/${id}/resend-confirmation`)
  await press(linkIn(await waitForMail(email), '/newsletter/confirm'))
  expect((await recordOf('subscribers', email)).status).toBe('confirmed')
})

test('staff can send an address three confirmations a day', async () => {
  const { id } = await add()
  const statuses = []
  while (statuses.length < 4)
    statuses.push((await staff.post(`/api/subscribers/${id}/resend-confirmation`)).status)
  expect(statuses).toEqual([200, 200, 200, 429])
})

test('staff list and delete inquiries', async () => {
  const email = uniqueEmail()
  await inquire(email, { tourInterest: 'georgia-tour' })
  const listed = async () =>
    (await staff.get('/api/admin/inquiries')).json.find((inquiry) => inquiry.email === email)
  await expect.poll(listed, EVENTUALLY).toMatchObject({
    name: 'Nino',
    source: 'Contact Page',
    tourInterest: expect.stringContaining('Georgia'),
    created_at: expect.any(String),
    verified_at: expect.any(String),
    email_verified: true,
  })
  await staff.delete(`/api/admin/inquiries/${(await listed()).id}`)
  expect(await listed()).toBeUndefined()
})
