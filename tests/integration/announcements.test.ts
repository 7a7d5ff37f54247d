import { expect, test } from 'vitest'
import { signIn, unique, uniqueEmail } from '../support/api'
import { headerOf, linkIn, mailTo, smtp, waitForMail } from '../support/inbox'
import {
  confirmedSubscriber,
  EVENTUALLY,
  inquire,
  pendingSubscriber,
  press,
  recordOf,
} from '../support/newsletter'
import { block, linkTo, paragraph, richText, words } from '../support/rich-text'
import { site } from '../support/site'

const staff = await signIn('staff')

async function write(body = richText(paragraph(words('New dates.')))) {
  const subject = unique('News')
  const { id } = await staff.create('announcements', { subject, body })
  return { id, path: `/api/announcements/${id}`, subject: new RegExp(subject) }
}

const progress = async (path: string) => (await staff.get(`${path}/progress`)).json

test('a test goes to its author alone, with the tour card and working links', async () => {
  const [tour] = await staff.find('tours', { slug: 'georgia-tour' })
  const { path, subject } = await write(
    richText(
      paragraph(words('<script>1</script> '), linkTo('/faq', 'FAQ')),
      block('tourCard', { tour: tour.id }),
    ),
  )
  await staff.post(`${path}/test`)
  const mail = await waitForMail(staff.email, subject)
  expect(mail.subject).toMatch(/^\[Test\]/)
  for (const html of [mail.html, (await staff.get(`${path}/preview`)).json.html]) {
    expect(html).toContain(tour.title)
    expect(html).toContain('per person')
    expect(html).not.toContain('<script>')
  }
  expect(mail.text).toContain(`${site.url}/georgia-tour`)
  expect(linkIn(mail, '/faq')).toBe('/faq')
  expect(await (await fetch(site.url + linkIn(mail, '/unsubscribe'))).text()).toContain(
    'This was a test mail',
  )
  const picture = await fetch(/<img src="([^"]+)"/.exec(String(mail.html))[1])
  expect(picture.headers.get('content-type')).toBe('image/jpeg')
  expect((await progress(path)).status).toBe('draft')
})

test('it goes once to whoever is confirmed when their turn comes, and delays no other mail', async () => {
  const [first, pending] = await Promise.all([confirmedSubscriber(), pendingSubscriber()])
  const [leaving, staying] = await Promise.all([confirmedSubscriber(), confirmedSubscriber()])
  const { id, path, subject } = await write()
  await smtp.treat(first.email, 'stall')
  const clicks = await Promise.all([staff.post(`${path}/send`), staff.post(`${path}/send`)])
  expect(clicks.map(({ status }) => status).sort()).toEqual([200, 409])
  await waitForMail(first.email, subject)

  const guest = uniqueEmail()
  await inquire(guest)
  await waitForMail(guest)
  expect(await progress(path)).toMatchObject({ status: 'sending', queued: expect.any(Number) })
  expect((await staff.patch(path, { subject: 'Changed' })).status).toBe(403)
  expect((await staff.delete(path)).status).toBe(403)

  await press(leaving.unsubscribeLink)
  await smtp.treat(first.email, 'accept')
  await expect.poll(() => progress(path), EVENTUALLY).toMatchObject({ status: 'sent' })
  const { total, sent, cancelled } = await progress(path)
  expect([sent, cancelled]).toEqual([total - 1, 1])
  const copies = async ({ email }) =>
    (await mailTo(email)).filter((mail) => subject.test(mail.subject)).length
  expect(await Promise.all([first, staying, leaving, pending].map(copies))).toEqual([1, 1, 0, 0])

  const mail = await waitForMail(staying.email, subject)
  expect(headerOf(mail, 'List-Unsubscribe-Post')).toBe('List-Unsubscribe=One-Click')
  await press(linkIn(mail, '/unsubscribe'))
  expect((await recordOf('subscribers', staying.email)).status).toBe('unsubscribed')

  const copy = await staff.post(`/api/announcements/${id}/duplicate`)
  expect(copy.json.doc.status).toBe('draft')
})

test('stopping it spares those who have not had it', async () => {
  const first = await confirmedSubscriber()
  const last = await confirmedSubscriber()
  const { id, path, subject } = await write()
  await smtp.treat(first.email, 'stall')
  await staff.post(`${path}/send`)
  await waitForMail(first.email, subject)
  await staff.post(`${path}/stop`)
  await smtp.treat(first.email, 'accept')
  const state = async (to: string) => (await staff.find('messages', { cause: id, to }))[0].status
  await expect.poll(() => state(first.email), EVENTUALLY).toBe('sent')
  expect(await state(last.email)).toBe('cancelled')
  expect((await progress(path)).status).toBe('stopped')
})
