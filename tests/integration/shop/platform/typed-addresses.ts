import { expect, test } from 'vitest'
import { suppress, suppressedSince } from '@/features/contacts/subscribers/suppression'
import { unsubscribeLinks } from '@/features/platform/consent/links'
import { modelOf } from '@/lib/db/model'
import { up as respell } from '@/migrations/2026-12-29-plain-addresses'
import { unique, uniqueEmail } from '../../../support/api'
import { answer, asOwner, asStaff, call, newRequest, records, shop } from '../../../support/shop'

const wide = (text) =>
  text.replace(/[a-z]/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0))
const pasted = (email) =>
  `\u202a“mailto:${wide(email).replace('@', '＠').replace('.', '。')}”.\u202c`
const lookAlike = (email) => email.replace('e', '\u0435')
/** As version 0.1.0 stored it. */
const asStored = (email) => email.replace(/^[^@]+/, wide)
const insert = (slug, record) => modelOf(shop.payload, slug).collection.insertOne(record)

export function typedAddresses() {
  test('a visitor’s and staff’s forms store the plain address, or name the stray letter', async () => {
    const forms = [
      ['subscribers', (email) => call('POST', '/newsletter-signup', { email })],
      ['subscribers', (email) => asStaff('POST', '/subscribers', { email })],
      ['users', (email) => asOwner('POST', '/users', { email, password: unique('password') })],
    ]
    for (const [slug, send] of forms) {
      const email = uniqueEmail()
      expect((await send(pasted(email))).status).toBeLessThan(300)
      expect(await records(slug, { email })).toHaveLength(1)
      const { status, json } = await send(lookAlike(email))
      expect([status, json.fields.email]).toEqual([
        400,
        expect.stringContaining('Cyrillic letter “е”'),
      ])
    }
  })

  test('signing in reads an address in the same way', async () => {
    const [email, password] = [uniqueEmail(), unique('password')]
    await asOwner('POST', '/users', { email, password })
    const signIn = (email) => call('POST', '/users/login', { email, password })
    expect((await signIn(pasted(email))).json.user.email).toBe(email)
    expect((await signIn(lookAlike(email))).json.message).toContain('Cyrillic letter')
  })

  test('the site’s own email and web addresses are stored plain', async () => {
    const contact = { email: pasted('hello@example.org'), instagram: ' instagram.com/trails ' }
    expect((await asOwner('POST', '/globals/site', { contact })).json.result.contact).toMatchObject(
      {
        email: 'hello@example.org',
        instagram: 'https://instagram.com/trails',
      },
    )
    const refused = await asOwner('POST', '/globals/site', {
      contact: { facebook: 'javascript:x' },
    })
    expect(refused.json.fields['contact.facebook']).toContain('Enter a web address')
  })

  test('someone who is stored with a look-alike letter can still be edited and erased', async () => {
    const email = lookAlike(uniqueEmail())
    const { insertedId } = await insert('subscribers', { email, status: 'pending' })
    expect(
      (await asStaff('PATCH', `/subscribers/${insertedId}`, { email, city: 'Riga' })).status,
    ).toBe(200)
    expect((await asOwner('POST', '/personal-data/erase', { email })).status).toBe(200)
    expect(await records('subscribers', { email })).toEqual([])
  })

  test('an import stores the plain address, and honours an erasure under the file’s spelling', async () => {
    const [reader, erased] = [uniqueEmail(), uniqueEmail()]
    await suppress(await newRequest(), asStored(erased))
    const rows = ['Email', pasted(reader), asStored(erased), lookAlike(uniqueEmail())]
    const body = new FormData()
    body.set('file', new File([rows.join('\n')], 'list.csv'))
    const headers = { Authorization: `JWT ${shop.staffToken}` }
    const report = await (await answer('POST', '/api/subscribers/import', body, headers)).json()
    expect(report.added).toBe(1)
    expect(report.skipped).toContainEqual({ row: 4, reason: expect.stringContaining('Cyrillic') })
    expect(await records('subscribers', { email: reader })).toHaveLength(1)
    expect(await records('subscribers', { email: erased })).toEqual([])
  })

  test('the migration respells what is stored, and an opt-out under either spelling stands', async () => {
    const [reader, left, twice, erased] = Array.from({ length: 4 }, uniqueEmail)
    const req = await newRequest()
    await insert('subscribers', { email: asStored(reader), status: 'confirmed' })
    await insert('inquiries', { email: asStored(reader) })
    for (const email of [left, twice]) {
      await insert('subscribers', { email: asStored(email), status: 'unsubscribed' })
      await suppress(req, asStored(email))
    }
    await insert('subscribers', { email: twice, status: 'confirmed' })
    await insert('consents', { email: twice, status: 'confirmed' })
    await insert('subscribers', { email: asStored(erased), status: 'confirmed' })
    await suppress(req, erased)

    await respell({ payload: shop.payload })
    await respell({ payload: shop.payload })
    for (const email of [left, twice, erased]) {
      expect(await records('subscribers', { email })).toMatchObject([{ status: 'unsubscribed' }])
      expect(await suppressedSince(req, email)).toBeInstanceOf(Date)
    }
    expect(await records('consents', { email: twice })).toMatchObject([{ status: 'withdrawn' }])
    expect(await records('inquiries', { email: reader })).toHaveLength(1)
    expect(await records('subscribers', { email: reader })).toMatchObject([{ status: 'confirmed' }])

    const { search } = new URL(unsubscribeLinks(shop.payload, asStored(reader)).oneClick)
    await call('POST', `/unsubscribe${search}`)
    expect(await records('subscribers', { email: reader })).toMatchObject([
      { status: 'unsubscribed' },
    ])
    await modelOf(shop.payload, 'inquiries').deleteMany({ email: reader })
  })
}
