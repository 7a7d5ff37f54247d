import { beforeEach, expect, test } from 'vitest'
import { unique, uniqueEmail } from '../../../support/api'
import { ask, collectionsHolding, realClock } from '../../../support/people'
import { call, newDeparture, records, traveller } from '../../../support/shop'
import { CHROME } from '../../../support/user-agents'
import { inquire, newVisit, stored } from '../../../support/visits'

async function fromAd(fbclid = unique('click'), consent = true) {
  const mark = unique('Browser')
  const visit = newVisit({ consent, clickIds: { fbclid }, userAgent: `${CHROME} ${mark}` })
  await visit.report()
  const left = async () => [
    ...(await collectionsHolding(fbclid)),
    ...(await collectionsHolding(mark)),
  ]
  return { ...visit, fbclid, left }
}

const ways = {
  'an inquiry': (email, { cookie }) => inquire({ email }, cookie),
  'a booking that has to stay': async (email, { cookie }) => {
    const guest = traveller(await newDeparture(), { email })
    const customerInfo = { name: 'Ada', email, phone: '555 0100' }
    await call('POST', '/checkout', { ...guest.body, customerInfo }, cookie)
    await guest.book()
  },
  'the waiting list': async (email, { cookie }) => {
    const departureId = await newDeparture({ fullyBooked: true })
    await call('POST', '/waiting-list', { departureId, name: 'Ada', email }, cookie)
  },
  'a signup': (email, { cookie }) => call('POST', '/newsletter-signup', { email }, cookie),
  'a capture': (email, { sessionId }) =>
    call('POST', '/analytics/capture-email', { email, sessionId }),
}

const visitsShown = async (email: string) =>
  (await ask('find', email)).held.find(({ label }) => label === 'Visits').count

export function tiedVisits() {
  beforeEach(realClock)

  test.each(Object.keys(ways))('a visit with %s is shown, and erased for good', async (way) => {
    const [visit, other, email] = [await fromAd(), await fromAd(), uniqueEmail()]
    await ways[way](email, visit)
    expect(await visitsShown(email)).toBe(1)
    expect(await visit.left()).toContain('sessions')
    const visits = await stored('sessions').countDocuments()
    await ask('erase', email)
    await visit.report({ pageViews: 2 })
    expect(await visit.left()).toEqual([])
    expect(await other.left()).toEqual(['sessions', 'sessions'])
    expect(await stored('sessions').countDocuments()).toBe(visits)
  })

  test.each(['an inquiry', 'a booking that has to stay'])(
    'so is one that version 0.1.0 stored with %s',
    async (way) => {
      const [visit, email] = [await fromAd(), uniqueEmail()]
      await ways[way](email, visit)
      await stored('sessions').updateMany({}, { $unset: { tiedTo: 1 } })
      expect(await visitsShown(email)).toBe(1)
      await ask('erase', email)
      expect(await visit.left()).toEqual([])
    },
  )

  test('the click id also leaves a second visit, and the inquiry of someone on the same browser', async () => {
    const visit = await fromAd()
    const again = await fromAd(visit.fbclid)
    const [{ email }, friend] = [await inquire({}, visit.cookie), await inquire({}, visit.cookie)]
    await ways['a capture'](friend.email, visit)
    const data = await ask('export', email)
    expect(data.adClicks).toMatchObject([{ clickIds: { fbclid: visit.fbclid } }])
    expect(JSON.stringify(data)).not.toContain(friend.email)
    await ask('erase', email)
    expect([await visit.left(), await again.left()]).toEqual([[], []])
    expect(await records('inquiries', { email: friend.email })).toHaveLength(1)
  })

  test('without consent, or after its withdrawal, a visit is tied to nobody', async () => {
    const [declined, withdrawn] = [await fromAd(unique('click'), false), await fromAd()]
    for (const visit of [declined, withdrawn]) {
      const { email } = await inquire({}, visit.cookie)
      await visit.report({ consent: false, pageViews: 2 })
      expect(await visitsShown(email)).toBe(0)
      expect(await collectionsHolding(email)).not.toContain('sessions')
    }
  })
}
