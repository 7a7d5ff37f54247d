import { simpleParser } from 'mailparser'
import { expect, onTestFinished, test } from 'vitest'
import { catalogue, isEditable, mailGroups, mailNames } from '@/features/platform/mail/catalogue'
import { essentialsLeftOut, PARTS, wordingProblem } from '@/features/platform/mail/wording'
import { up as dropStandardWording } from '@/migrations/2026-12-30-mail-wording'
import { uniqueEmail } from '../../../support/api'
import { booked } from '../../../support/journey'
import { ownMailServer } from '../../../support/own-mail-server'
import { asStaff, call, shop } from '../../../support/shop'

const PATH = '/globals/booking-mail'
const GLOBAL = { globalType: 'booking-mail' }
const editable = mailNames.filter(isEditable)

const globals = () => shop.payload.db.connection.collection('globals')
const standardOf = (name) => catalogue[name].wording?.standard
const preview = (kind, wording) => asStaff('POST', `${PATH}/preview`, { kind, ...wording })
const linksIn = (html: string) => html.match(/href="[^"]*"/g)

function save(wording: object) {
  onTestFinished(async () => void (await globals().deleteOne(GLOBAL)))
  return asStaff('POST', PATH, wording)
}

/** As an earlier version left it, past today's checks. */
async function storeRaw(wording: object) {
  await save({})
  await globals().updateOne(GLOBAL, { $set: wording })
}

async function arrivedAt({ server, deliver }, to: string) {
  await deliver()
  return simpleParser(server.sourcesTo(to).at(-1))
}

export function mailWording() {
  test('no two mails have the same name or label', () => {
    const listed = Object.values(mailGroups).flatMap(({ mails }) => Object.keys(mails))
    expect(listed).toEqual(mailNames)
    expect(new Set(mailNames.map((name) => catalogue[name].label)).size).toBe(mailNames.length)
  })

  test.each(mailNames)('%s is written in full from its sample values', async (name) => {
    const { status, json } = await preview(name, standardOf(name))
    expect(status).toBe(200)
    expect(json.subject).toMatch(/^\S.{5}/)
    const written = json.subject + json.html.replace(/<style>.*?<\/style>/, '')
    expect(written).not.toMatch(/[{}]|undefined|\[object|var\(--/)
  })

  test.each(editable)('%s keeps its links, tables and amounts under any wording', async (name) => {
    const { wording, sample } = catalogue[name]
    expect(PARTS.map((part) => wordingProblem(wording, part, wording.standard[part]))).toEqual([
      undefined,
      undefined,
    ])
    expect(essentialsLeftOut(wording, wording.standard)).toEqual([])
    const standard = (await preview(name, wording.standard)).json
    const edited = (await preview(name, { subject: 'Hi', body: 'Bye' })).json
    expect(edited.text).toMatch(/Hi\s+Bye/)
    expect(linksIn(edited.html)).toEqual(linksIn(standard.html))
    expect(edited.html.match(/<table.*<\/table>/s)?.[0]).toBe(
      standard.html.match(/<table.*<\/table>/s)?.[0],
    )
    for (const placeholder of wording.essential) expect(edited.text).toContain(sample[placeholder])
    // The total of a refund in two parts follows from the parts.
    const said =
      name === 'refundInParts'
        ? wording.essential.map((each) => sample[each]).join()
        : standard.text
    for (const amount of said.match(/€[\d,]*\d/g) ?? []) expect(edited.text).toContain(amount)
  })

  test('an edit arrives over SMTP as text, with the receipt, the link and the trial notice', async () => {
    const mail = await ownMailServer()
    const subject = 'Welcome, {name}\r\nBcc: spy@example.com'
    await save({ bookingConfirmed: { subject, body: '<b>See you</b> on {tour}.\n\nFor {name}' } })
    const guest = await booked({ name: '<i>Nino</i> {tour}' })
    const arrived = await arrivedAt(mail, guest.email)
    expect(arrived.subject).toMatch(/^Welcome, <i>Nino<\/i> {tour} Bcc: spy@example.com \(\S+\)$/)
    expect(arrived.bcc).toBeUndefined()
    expect(arrived.html).not.toMatch(/<[bi]>/)
    for (const words of [
      'Simulated: no real money moves',
      '<b>See you</b> on Test tour.\n\nFor <i>Nino</i> {tour}',
      '€300',
      '/booking?token=',
    ])
      expect(arrived.text).toContain(words)
    expect(arrived.text).not.toContain('This mail is your receipt')
  })

  test('an edited newsletter confirmation keeps its button and its unsubscribe link', async () => {
    const [mail, email] = [await ownMailServer(), uniqueEmail()]
    await save({ confirmSubscription: { body: 'Nearly there.' } })
    await call('POST', '/newsletter-signup', { email })
    const { subject, text, headers } = await arrivedAt(mail, email)
    expect(subject).toBe('Please confirm your subscription')
    expect(text).toMatch(/Nearly there\..*newsletter\/confirm\?token=.*unsubscribe\?token=/s)
    expect(headers.get('list')).toHaveProperty('unsubscribe')
  })

  test.each([
    'inquiryReceived',
    'confirmSubscription',
    'confirmWaiting',
    'nowWaiting',
    'departureCancelledWaiting',
    'transferRequest',
    'paymentFailed',
  ])('%s, which a stranger can cause, cannot repeat the name that they typed', async (name) => {
    const wording = { subject: 'Hello', body: 'Dear {name}' }
    expect((await save({ [name]: wording })).status).toBe(400)
    expect((await preview(name, wording)).json.text).toContain('Dear {name}')
  })

  test.each([
    ['Hello {first name}', /{first name} cannot be filled in for this mail\. It can use {name}, /],
    ['You owe {balance}', /{balance} cannot be filled in/],
    ['Dear {{name}}', /has a { that is not part of a placeholder\. It can use {name}, /],
    ['Dear {name, see you', /has a { that is not part/],
    ['Dear (name}', /has a } that is not part/],
    [' ', /required/],
    ['a'.repeat(10_001), /10,000 characters at most/],
  ])('bad wording is refused with its reason, and nothing is saved (%#)', async (body, reason) => {
    const { status, text } = await save({ bookingConfirmed: { subject: 'New', body } })
    expect([status, text]).toEqual([400, expect.stringMatching(reason)])
    expect((await asStaff('GET', PATH)).json.bookingConfirmed).toEqual(
      standardOf('bookingConfirmed'),
    )
  })

  test('only edited wording is stored, and null brings the standard back', async () => {
    const { json: all } = await asStaff('GET', PATH)
    await save({ ...all, pickup: { ...all.pickup, subject: 'Meet us' } })
    await save({ guide: { subject: 'Pack' } })
    const stored = await globals().findOne(GLOBAL)
    const texts = editable.flatMap((name) => Object.values(stored[name] ?? {})).filter(Boolean)
    expect(texts).toEqual(['Pack', 'Meet us'])
    const { json } = await save({ pickup: { subject: null } })
    expect(json.result).toMatchObject({ pickup: standardOf('pickup'), guide: { subject: 'Pack' } })
  })

  test('wording that an earlier version took does not stop a save', async () => {
    await storeRaw({ 'pickup.body': 'At {the lobby}' })
    const { status, json } = await save({ guide: { subject: 'Pack' } })
    expect([status, json.result.pickup.body]).toEqual([200, 'At {the lobby}'])
  })

  test('the upgrade keeps edited reminders, and lets the others follow the standard', async () => {
    await storeRaw({ pickup: { subject: 'Where we meet', body: 'Our own words' } })
    await dropStandardWording({ payload: shop.payload } as never)
    expect((await globals().findOne(GLOBAL)).pickup).toEqual({ body: 'Our own words' })
  })
}
