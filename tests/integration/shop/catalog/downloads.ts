import { expect, test } from 'vitest'
import { unsubscribe } from '@/features/contacts/subscribers/opt-in'
import { removeUnusedFiles } from '@/features/platform/files/remove-unused'
import { unique, uniqueEmail } from '../../../support/api'
import { pdfSaying, uploadAsStaff } from '../../../support/files'
import { block, richText } from '../../../support/rich-text'
import {
  answer,
  asOwner,
  asStaff,
  call,
  MINUTE,
  newRequest,
  passTime,
  records,
  shop,
  tokenIn,
} from '../../../support/shop'

async function upload(content: Buffer) {
  const form = new FormData()
  form.set('file', new Blob([content]), 'guide.pdf')
  const headers = { Authorization: `JWT ${shop.staffToken}` }
  return (await answer('POST', '/api/downloads/upload', form, headers)).json()
}

async function newDownload(fields = {}) {
  const data = { title: unique('Guide'), file: (await upload(pdfSaying('first'))).id, ...fields }
  return (await asOwner('POST', '/downloads', data)).json.doc
}

const fetchFile = (id: string, token = '', headers = {}) =>
  call('GET', `/downloads/${id}/file?token=${token}`, undefined, headers)
const signUp = (email: string, fields = {}) =>
  call('POST', '/newsletter-signup', { email, ...fields })
const mails = (to: string, kind: string) => records('messages', { to, kind })
const statusOf = async (email: string) => (await records('subscribers', { email }))[0].status

async function confirm(email: string) {
  const mail = (await mails(email, 'confirmation')).at(-1)
  await call('POST', `/newsletter/confirm?token=${tokenIn(mail)}`)
}

async function subscriber(fields = {}) {
  const email = uniqueEmail()
  await signUp(email, fields)
  await confirm(email)
  return email
}

export function downloads() {
  test('only a PDF that was uploaded as a download can become one', async () => {
    expect((await upload(Buffer.from('<html>'))).message).toContain('A PDF of up to 25 MB')
    const passport = (await uploadAsStaff(pdfSaying('passport'))).json
    const { status, json } = await asOwner('POST', '/downloads', { title: 'x', file: passport.id })
    expect([status, json.message]).toEqual([400, expect.stringContaining('Upload it again')])
  })

  test('a gated file is given for confirming, and to no other link', async () => {
    const [{ id, title }, other] = [await newDownload(), await newDownload()]
    const email = uniqueEmail()
    await signUp(email, { download: id })
    const [asking] = await mails(email, 'confirmation')
    expect(asking.subject).toContain(title)
    expect((await fetchFile(id)).status).toBe(403)
    expect((await fetchFile(id, tokenIn(asking))).status).toBe(403)
    expect((await call('GET', `/downloads/${id}`)).status).toBe(403)

    await confirm(email)
    await confirm(email)
    const [given, ...more] = await mails(email, 'download')
    const file = await fetchFile(id, tokenIn(given))
    expect([file.text, more]).toEqual([expect.stringContaining('first'), []])
    expect(file.headers.get('content-disposition')).toContain('attachment; filename="guide.pdf"')
    expect((await fetchFile(other.id, tokenIn(given))).status).toBe(403)
    expect(await records('subscribers', { email })).toMatchObject([
      { status: 'confirmed', source: `Download: ${title}` },
    ])
    expect(await records('consents', { email })).toEqual([])
  })

  test('a subscriber is answered like a stranger and mailed the link, within the limits', async () => {
    const { id: download } = await newDownload()
    const email = await subscriber()
    const stranger = await signUp(uniqueEmail(), { download })
    expect((await signUp(email, { download })).text).toBe(stranger.text)
    await signUp(email, { download })
    expect(await mails(email, 'download')).toHaveLength(1)
    for (let tries = 0; tries < 3; tries++) {
      passTime(11 * MINUTE)
      await signUp(email, { download })
    }
    // Their confirmation was the first of the day's three mails.
    expect(await mails(email, 'download')).toHaveLength(2)
  })

  test('someone who had left, or has only just signed up, gets it by confirming', async () => {
    const { id: download } = await newDownload()
    const [left, fresh] = [await subscriber(), uniqueEmail()]
    await unsubscribe(await newRequest(), left)
    await signUp(fresh)
    passTime(MINUTE)
    for (const email of [left, fresh]) await signUp(email, { download })
    expect([await statusOf(left), await mails(left, 'download')]).toEqual(['unsubscribed', []])
    for (const email of [left, fresh]) {
      await confirm(email)
      expect(await statusOf(email)).toBe('confirmed')
      expect(await mails(email, 'download')).toHaveLength(1)
    }
  })

  test('old links give the new file, or lead to a page that says what changed', async () => {
    const { id, file: old } = await newDownload({ givenTo: 'anyone' })
    const change = (data: object) => asOwner('PATCH', `/downloads/${id}`, data)
    await change({ file: (await upload(pdfSaying('second'))).id })
    await removeUnusedFiles(shop.payload)
    expect((await fetchFile(id)).text).toContain('second')
    expect(await records('files', { id: old })).toEqual([])

    await change({ givenTo: 'subscribers' })
    const inBrowser = await fetchFile(id, '', { Accept: 'text/html' })
    expect(inBrowser.headers.get('location')).toBe(`/newsletter/download?id=${id}`)

    await asOwner('DELETE', `/downloads/${id}`)
    const email = uniqueEmail()
    expect((await fetchFile(id)).status).toBe(404)
    expect((await signUp(email, { download: id })).status).toBe(404)
    expect(await records('subscribers', { email })).toEqual([])
  })

  test('those who asked for the guide, also as subscribers, can be sent it', async () => {
    const source = 'Travel Guide'
    await subscriber({ source })
    await signUp(await subscriber({ source: 'Footer' }), { source })
    await signUp(uniqueEmail(), { source })
    const { id } = await newDownload()
    const { groups } = (await asStaff('GET', '/announcements/groups')).json
    const group = groups.find(({ label }) => label === 'Signed up through “Travel Guide”').value
    const body = richText(block('downloadCard', { download: id }))
    const { doc } = (await asStaff('POST', '/announcements', { subject: 'Out', group, body })).json
    const read = async (name: string) =>
      (await asStaff('GET', `/announcements/${doc.id}/${name}`)).json

    expect((await read('progress')).total).toBe(2)
    expect((await fetchFile(id, tokenIn(await read('preview')))).status).toBe(200)
    await asOwner('DELETE', `/downloads/${id}`)
    expect((await read('progress')).problem).toContain('has been deleted')
  })
}
