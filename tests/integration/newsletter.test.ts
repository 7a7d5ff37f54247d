import { describe, expect, test } from 'vitest'
import { ADVERTISING_WORDING } from '@/features/platform/consent/wording'
import { owner, uniqueEmail, visitor } from '../support/api'
import { headerOf, linkIn, mailTo, smtp, waitForMail } from '../support/inbox'
import {
  CONFIRMATION,
  confirmedSubscriber,
  EVENTUALLY,
  inquire,
  messagesTo,
  pendingSubscriber,
  press,
  recordOf,
  signUp,
} from '../support/newsletter'
import { site } from '../support/site'

const statusIn = (slug: string) => async (email: string) => (await recordOf(slug, email))?.status
const [subscription, consent] = [statusIn('subscribers'), statusIn('consents')]

const oneClickPath = (mail) => headerOf(mail, 'List-Unsubscribe').slice(site.url.length + 1, -1)

describe('signing up', () => {
  test('leads through the received mail to confirmed and to unsubscribed', async () => {
    const fields = { firstName: 'Typed-Name', source: 'Typed-Source' }
    const { email, mail, confirmLink, unsubscribeLink } = await pendingSubscriber(fields)
    expect(`${mail.html}${mail.text}`).not.toContain('Typed-')
    expect(mail.text).toContain(confirmLink)
    expect(await subscription(email)).toBe('pending')
    await press(confirmLink)
    expect(await recordOf('subscribers', email)).toMatchObject({
      status: 'confirmed',
      confirmedBy: 'link',
      name: 'Typed-Name',
    })
    await press(unsubscribeLink)
    expect(await subscription(email)).toBe('unsubscribed')
  })

  test('50 at once, in any letter case, make one record and one mail', async () => {
    const email = uniqueEmail()
    const answers = await Promise.all(
      Array.from({ length: 50 }, (_, at) => signUp(at % 2 ? ` ${email.toUpperCase()} ` : email)),
    )
    expect(answers.filter(({ status }) => status !== 200)).toEqual([])
    expect(await (await owner()).find('subscribers', { email })).toHaveLength(1)
    expect(await messagesTo(email)).toHaveLength(1)
  })

  test('gives one answer whatever we know of the address, and changes no record', async () => {
    const known = await Promise.all([
      pendingSubscriber(),
      confirmedSubscriber({ firstName: 'Nino' }),
      confirmedSubscriber(),
    ])
    await press(known[2].unsubscribeLink)
    for (const email of [uniqueEmail(), ...known.map(({ email }) => email)]) {
      const { status, json } = await signUp(email, { firstName: 'Stranger' })
      expect([status, json]).toEqual([
        200,
        { success: true, message: 'Check your inbox to confirm' },
      ])
    }
    expect(await recordOf('subscribers', known[1].email)).toMatchObject({ name: 'Nino' })
    expect(await subscription(known[2].email)).toBe('unsubscribed')
  })

  test('names a malformed address, and drops what a robot sends', async () => {
    expect((await signUp('nino@')).json.fields).toHaveProperty('email')
    const email = uniqueEmail()
    expect((await signUp(email, { leave_this_empty: 'x' })).json.success).toBe(true)
    expect(await subscription(email)).toBeUndefined()
  })

  test('works without scripts', async () => {
    const form = new URLSearchParams({ email: uniqueEmail() })
    const sent = await visitor().send('POST', '/api/newsletter-signup', form, {
      Accept: 'text/html',
    })
    expect((await visitor().get(sent.headers.get('location'))).text).toContain('Check your inbox')
  })
})

describe('links', () => {
  test('fetching them changes nothing, and their pages are not kept', async () => {
    const { email, mail, ...links } = await pendingSubscriber({ advertisingConsent: true })
    for (const path of [links.confirmLink, links.unsubscribeLink]) {
      const page = await visitor().get(path)
      expect(page.status).toBe(200)
      expect(page.headers.get('cache-control')).toContain('no-store')
    }
    await visitor().get(`/api${links.confirmLink}`)
    expect((await visitor().get(oneClickPath(mail))).status).toBe(303)
    expect([await subscription(email), await consent(email)]).toEqual(['pending', 'pending'])
  })

  const multipart = new FormData()
  multipart.set('List-Unsubscribe', 'One-Click')
  test.each([
    ['multipart', multipart],
    ['URL-encoded', new URLSearchParams('List-Unsubscribe=One-Click')],
  ])('one %s post unsubscribes, without a redirect', async (_, body) => {
    const { email, mail } = await confirmedSubscriber()
    expect(headerOf(mail, 'List-Unsubscribe-Post')).toBe('List-Unsubscribe=One-Click')
    expect((await visitor().post(oneClickPath(mail), body)).status).toBe(200)
    expect(await subscription(email)).toBe('unsubscribed')
  })

  test('a cut-off token, or one made for the other purpose, does nothing', async () => {
    const { email, confirmLink, unsubscribeLink } = await pendingSubscriber()
    for (const link of [
      confirmLink.slice(0, -4),
      unsubscribeLink.slice(0, -4),
      confirmLink.replace('/newsletter/confirm', '/unsubscribe'),
      unsubscribeLink.replace('/unsubscribe', '/newsletter/confirm'),
    ])
      expect((await press(link)).status).toBe(400)
    expect(await subscription(email)).toBe('pending')
  })
})

describe('an unsubscribe', () => {
  test('outlasts old links and a deleted record, until a new opt-in', async () => {
    const [api, { email, confirmLink, unsubscribeLink }] = [
      await owner(),
      await confirmedSubscriber(),
    ]
    await press(unsubscribeLink)
    expect((await press(confirmLink)).status).toBe(400)
    const { id } = await recordOf('subscribers', email)
    expect((await api.post(`/api/subscribers/${id}/resend-confirmation`)).status).toBe(409)
    await api.delete(`/api/subscribers/${id}`)
    for (const path of ['/api/subscribers', '/api/admin/emails'])
      expect((await api.post(path, { email })).json.message).toContain('unsubscribed')

    await signUp(email)
    await press(linkIn(await waitForMail(email, CONFIRMATION, 2), '/newsletter/confirm'))
    expect(await subscription(email)).toBe('confirmed')
  })

  test('stops a mail that is already queued', async () => {
    const [api, { email, unsubscribeLink }] = [await owner(), await pendingSubscriber()]
    await smtp.treat(email, 'defer')
    const { id } = await recordOf('subscribers', email)
    expect((await api.post(`/api/subscribers/${id}/resend-confirmation`)).status).toBe(200)
    await press(unsubscribeLink)
    await expect.poll(async () => (await messagesTo(email))[0].status, EVENTUALLY).toBe('cancelled')
    expect(await mailTo(email)).toHaveLength(1)
  })
})

describe('advertising consent', () => {
  test('is not given unless the box is ticked', async () => {
    const { email } = await confirmedSubscriber({ advertisingConsent: 'false' })
    await inquire(email)
    expect(await consent(email)).toBeUndefined()
  })

  test('is stored with time, source and wording, and can be withdrawn by itself', async () => {
    const { email, confirmLink, unsubscribeLink } = await pendingSubscriber({
      advertisingConsent: true,
      source: 'Footer',
    })
    expect(await recordOf('consents', email)).toMatchObject({
      status: 'pending',
      source: 'Footer',
      wording: ADVERTISING_WORDING,
      givenAt: expect.any(String),
    })
    await press(confirmLink)
    expect(await consent(email)).toBe('confirmed')
    await press(unsubscribeLink.replace('?', '/advertising?'))
    await press(confirmLink)
    expect([await subscription(email), await consent(email)]).toEqual(['confirmed', 'withdrawn'])
  })

  test('from an inquiry counts after its own link, and subscribes nobody', async () => {
    const email = uniqueEmail()
    await inquire(email, { advertisingConsent: 'on' })
    const mail = await waitForMail(email)
    expect(await consent(email)).toBe('pending')
    await press(linkIn(mail, '/newsletter/confirm'))
    expect([await subscription(email), await consent(email)]).toEqual([undefined, 'confirmed'])
    await press(linkIn(mail, '/unsubscribe'))
    expect(await consent(email)).toBe('withdrawn')
  })

  test('cannot be given for a subscriber by someone who types their address', async () => {
    const { email, confirmLink } = await confirmedSubscriber()
    await signUp(email, { advertisingConsent: true })
    await press(confirmLink)
    expect(await consent(email)).toBe('pending')
    await press(linkIn(await waitForMail(email, CONFIRMATION, 2), '/newsletter/confirm'))
    expect(await consent(email)).toBe('confirmed')
  })
})
