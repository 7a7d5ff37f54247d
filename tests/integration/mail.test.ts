import { afterEach, describe, expect, test } from 'vitest'
import { owner, signIn, signInAs, unique, uniqueEmail, visitor } from '../support/api'
import { headerOf, linkIn, mailTo, smtp, waitForMail } from '../support/inbox'
import { EVENTUALLY, inquire, messagesTo, recordOf, signUp } from '../support/newsletter'
import { site } from '../support/site'

afterEach(() => smtp.start())

const messageTo = async (email: string) => (await messagesTo(email))[0]
const expectMessage = (email: string, state: object) =>
  expect.poll(() => messageTo(email), EVENTUALLY).toMatchObject(state)

describe('an inquiry', () => {
  test('notifies the owner, who can answer by replying', async () => {
    const [email, name] = [uniqueEmail(), unique('ნინო')]
    await inquire(email, { name, phone: '+995 555 12 34' })
    const mail = await waitForMail(site.owner.email, new RegExp(name))
    expect(mail.replyTo?.value).toEqual([{ name: '', address: email }])
    for (const part of [mail.html, mail.text]) {
      for (const typed of [name, '+995 555 12 34', 'Is May open?']) expect(part).toContain(typed)
      expect(part).toContain('Concrete Trails')
    }
    expect(linkIn(mail, '/admin')).toContain((await recordOf('inquiries', email)).id)
  })

  test('notifies the addresses in the mail settings instead, if there are any', async () => {
    const [api, desk, name] = [await owner(), uniqueEmail(), unique()]
    await api.post('/api/globals/mail-settings', { notify: [{ email: desk }] })
    await inquire(uniqueEmail(), { name })
    await api.post('/api/globals/mail-settings', { notify: [] })
    await waitForMail(desk, new RegExp(name))
    expect(await api.find('messages', { subject: `New inquiry from ${name}` })).toHaveLength(1)
  })

  test('is acknowledged without a word of what was typed', async () => {
    const email = uniqueEmail()
    const fields = ['name', 'message', 'subject', 'phone', 'source', 'tourInterest']
    await inquire(email, Object.fromEntries(fields.map((field) => [field, `spam-${field}`])))
    const { subject, html, text, headerLines } = await waitForMail(email, /We have your message/)
    expect(JSON.stringify([subject, html, text, headerLines])).not.toContain('spam-')
  })

  test('keeps line breaks out of headers and markup out of the HTML', async () => {
    const [marker, outsider] = [unique(), uniqueEmail()]
    const message = '<img src=x onerror=alert(1)>\r\n.\r\n<a href="x">win</a>'
    await inquire(uniqueEmail(), { name: `${marker} <b>\r\nBcc: ${outsider}`, message })
    const mail = await waitForMail(site.owner.email, new RegExp(marker))
    expect(mail.subject).toBe(`New inquiry from ${marker} <b> Bcc: ${outsider}`)
    expect(mail.headers.has('bcc')).toBe(false)
    expect(mail.html).not.toMatch(/<img|<b>|href="x"/)
    expect(mail.text).toContain('<img src=x onerror=alert(1)>\n.\n<a href="x">win</a>')
    expect(await mailTo(outsider)).toEqual([])
    expect((await inquire(`${uniqueEmail()}\r\nBcc: ${outsider}`)).status).toBe(400)
  })
})

describe('delivery', () => {
  test('100 inquiries sent while SMTP is down are stored, and mailed once it is back', async () => {
    const [api, source] = [await owner(), unique('outage')]
    const emails = Array.from({ length: 100 }, uniqueEmail)
    await smtp.stop()
    const answers = await Promise.all(emails.map((to) => inquire(to, { name: source, source })))
    expect(answers.filter(({ status }) => status !== 201)).toEqual([])
    expect(await api.find('inquiries', { source })).toHaveLength(100)
    const waiting = '/api/messages/count?where[error][like]=ECONNREFUSED'
    await expect.poll(async () => (await api.get(waiting)).json.totalDocs, EVENTUALLY).toBeTruthy()

    await smtp.start()
    for (const email of emails) await waitForMail(email)
    await waitForMail(site.owner.email, new RegExp(source), 100)
    for (const email of emails) expect(await mailTo(email)).toHaveLength(1)
  }, 120_000)

  test('a visitor is answered while the mail server keeps us waiting', async () => {
    const [slow, next] = [uniqueEmail(), uniqueEmail()]
    await smtp.treat(slow, 'stall')
    await signUp(slow)
    await waitForMail(slow)
    expect((await inquire(next)).status).toBe(201)
    expect(await messageTo(slow)).toMatchObject({ status: 'queued' })
    await smtp.treat(slow, 'accept')
    await waitForMail(next)
  })

  test('a deferred mail shows its error, holds up no other, and goes later', async () => {
    const [email, other] = [uniqueEmail(), uniqueEmail()]
    await smtp.treat(email, 'defer')
    await signUp(email)
    await signUp(other)
    await waitForMail(other)
    const deferred = await messageTo(email)
    expect(deferred).toMatchObject({ status: 'queued', error: expect.stringContaining('451') })
    await smtp.treat(email, 'accept')
    expect((await waitForMail(email)).messageId).toBe(deferred.messageId)
    await expectMessage(email, { status: 'sent', error: null })
  })

  test('a lost acknowledgement repeats the mail under the same Message-ID', async () => {
    const email = uniqueEmail()
    await smtp.treat(email, 'drop')
    await signUp(email)
    const first = await waitForMail(email)
    await smtp.treat(email, 'accept')
    expect((await waitForMail(email, /./, 2)).messageId).toBe(first.messageId)
  })

  test('a rejected mail fails at once, and staff can resend it', async () => {
    const [staff, email] = [await signIn('staff'), uniqueEmail()]
    await smtp.treat(email, 'reject')
    await signUp(email)
    await expectMessage(email, { status: 'failed', error: expect.stringContaining('550') })
    const { id, messageId } = await messageTo(email)

    await smtp.treat(email, 'accept')
    expect((await staff.post(`/api/messages/${id}/resend`)).status).toBe(200)
    expect((await waitForMail(email)).messageId).toBe(messageId)

    // A mailbox would drop a copy with the Message-ID of one that it has.
    await expectMessage(email, { status: 'sent' })
    await staff.post(`/api/messages/${id}/resend`)
    expect((await waitForMail(email, /./, 2)).messageId).not.toBe(messageId)
  })
})

describe('flooding', () => {
  test.each([
    ['inquiries', inquire],
    ['signups', signUp],
  ])('%s cause three mails a day to an inbox, however it is spelt', async (_, send) => {
    const local = unique('target').replace('-', '')
    const spellings = ['', '+a', '+b', '+c', '+d'].map((tag) => `${local}${tag}@gmail.com`)
    spellings.push(`t.${local.slice(1)}@gmail.com`)
    const answers = await Promise.all(spellings.map((email) => send(email)))
    expect(answers.filter(({ json }) => !json.success)).toEqual([])
    expect((await Promise.all(spellings.map(messagesTo))).flat()).toHaveLength(3)
  })

  test('one network address gets 20 signups in 10 minutes', async () => {
    const [client, email] = [visitor(), uniqueEmail()]
    const statuses = []
    while (statuses.length < 21)
      statuses.push((await client.post('/api/newsletter-signup', { email })).status)
    expect(statuses).toEqual([...Array(20).fill(200), 429])
  })
})

describe('a forgotten password', () => {
  const forgot = (email: string) => visitor().post('/api/users/forgot-password', { email })

  async function newAccount() {
    const email = uniqueEmail()
    await (await owner()).create('users', { email, password: unique('old'), role: 'editor' })
    return email
  }

  test('is replaced through a mailed link, which staff cannot get at', async () => {
    const [staff, email, password] = [await signIn('staff'), await newAccount(), unique('new')]
    expect((await forgot(email)).status).toBe(200)
    const mail = await waitForMail(email, /new password/)
    const token = linkIn(mail, '/admin/reset/').replace('/admin/reset/', '')
    expect(headerOf(mail, 'Auto-Submitted')).toBe('auto-generated')

    const { id } = await messageTo(email)
    for (const path of [
      `/api/messages/${id}`,
      `/api/messages/${id}?select[text]=true`,
      `/admin/collections/messages/${id}`,
    ])
      expect((await staff.get(path)).text).not.toContain(token)
    const guess = await staff.get(`/api/messages?where[text][contains]=${token}`)
    expect(guess.json.totalDocs).toBe(0)

    await visitor().post('/api/users/reset-password', { token, password })
    await signInAs({ email, password })
  })

  test('can be asked for three times an hour, with the same answers for any address', async () => {
    for (const email of [await newAccount(), uniqueEmail()]) {
      const statuses = []
      while (statuses.length < 4) statuses.push((await forgot(email)).status)
      expect(statuses).toEqual([200, 200, 200, 429])
    }
  })
})
