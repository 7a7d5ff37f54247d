import { expect, test } from 'vitest'
import { atNetwork } from '@/features/marketing/ad-networks/connections'
import { reportConversions } from '@/features/marketing/campaigns/report-conversions'
import { sha256 } from '@/providers/ads/conventions'
import { networkNames, type NetworkName } from '@/providers/ads/types'
import {
  addConsents,
  campaignList,
  campaignsAt,
  connectGoogle,
  connection,
  createCampaign,
  networks,
  requestsTo,
  runAdJobs,
} from '../../../support/advertising'
import { uniqueEmail } from '../../../support/api'
import { asOwner, call, HOUR, newDeparture, runJobs, shop, traveller } from '../../../support/shop'
import { CHROME } from '../../../support/user-agents'
import { inquire, newVisit, stored } from '../../../support/visits'

const CLICKS = { google: { gclid: 'click-1' }, facebook: { fbclid: 'click-1' } }
const EVENTS = /events/

async function spending(name: NetworkName, spentCents: number) {
  const { campaign } = (await createCampaign(name)).json
  const [made] = await campaignsAt(name)
  await networks[name].setFigures(made?.id ?? '', { spentCents })
  return campaign
}

/** Follows the ad's link and sends an inquiry. Gives the address. */
async function askThrough({ landingUrl, platform }) {
  const query = new URL(landingUrl).searchParams
  const tags = Object.fromEntries(
    [...query].map(([tag, value]) => [tag.replace('utm_', ''), value]),
  )
  const [visit, email] = [
    newVisit({ consent: true, tags, clickIds: CLICKS[platform], userAgent: CHROME }),
    uniqueEmail(),
  ]
  await visit.report()
  await inquire({ email }, visit.cookie)
  return email
}

export function campaignResults() {
  test('a row shows what our ledger says, and amounts in two currencies stay apart', async () => {
    await networks.facebook.setCurrency('USD')
    await connectGoogle()
    const [euros, dollars] = [await spending('google', 25_000), await spending('facebook', 7000)]
    expect((await campaignList()).returnOnSpend).toBeNull()

    const departure = await newDeparture()
    const party = await traveller(departure, {
      email: await askThrough(euros),
      groupSize: 2,
    }).book()
    await party.refund(10_000)
    await runJobs()
    await traveller(departure, { email: await askThrough(euros) }).hold()
    await traveller(departure, { email: await askThrough(dollars) }).book()
    await traveller(departure).book()
    await runAdJobs()

    const { campaigns, spentCents, returnOnSpend } = await campaignList()
    expect(
      Object.fromEntries(campaigns.map(({ currency, results }) => [currency, results])),
    ).toEqual({
      EUR: { inquiries: 2, paidSeats: 2, revenueCents: 50_000, returnOnSpend: 2 },
      USD: { inquiries: 1, paidSeats: 1, revenueCents: 30_000, returnOnSpend: null },
    })
    expect([spentCents, returnOnSpend]).toEqual([{ EUR: 25_000, USD: 7000 }, 2])
  })

  test.each(networkNames)(
    '%s hears once of each inquiry and paid booking of someone who consented',
    async (name) => {
      await connectGoogle()
      const campaign = await spending(name, 100)
      const departure = await newDeparture()
      const [willing, silent, pending] = [
        await askThrough(campaign),
        await askThrough(campaign),
        await askThrough(campaign),
      ]
      const unbrought = (await inquire())?.email
      await addConsents([willing, unbrought])
      await addConsents([pending], 'pending')
      const party = await traveller(departure, { email: willing }).book()
      await traveller(departure, { email: silent }).book()

      await networks[name].addFault({ effect: 'drop', match: EVENTS.source })
      await runAdJobs()
      await runAdJobs(HOUR)
      const inquiries = (await asOwner('GET', `/inquiries?where[email][equals]=${willing}`)).json
        .docs
      await asOwner('PATCH', `/inquiries/${inquiries[0].id}`, { notes: 'Answered', origin: {} })
      await party.transfer(1000)
      await runAdJobs(HOUR)

      const { conversions } = await networks[name].books()
      expect(conversions.map(({ id }) => id)).toEqual([
        `inquiry-${inquiries[0].id}`,
        `booking-${party.id}`,
      ])
      expect(JSON.stringify(conversions[1])).toMatch(/"(conversionValue|value)":1000\b/)
      expect(await requestsTo(name, EVENTS)).toHaveLength(3)
      const sent = JSON.stringify(await requestsTo(name))
      expect(sent).toContain(sha256(willing))
      for (const text of ['@example.org', ...[silent, pending, unbrought].map(sha256)])
        expect(sent).not.toContain(text)
      for (const other of networkNames.filter((each) => each !== name))
        expect(await requestsTo(other, EVENTS)).toEqual([])
    },
  )

  test('Meta hears what a visitor did as a website’s event, and what staff entered as another kind', async () => {
    const campaign = await spending('facebook', 100)
    const [online, byPhone] = [await askThrough(campaign), await askThrough(campaign)]
    await addConsents([online, byPhone])
    const departureId = await newDeparture()
    const visit = newVisit({ consent: true, userAgent: CHROME })
    await visit.report()
    const customerInfo = { name: 'Ada', email: online, phone: '+995 555 0100' }
    const checkout = { departureId, customerInfo, acceptTerms: true }
    const { bookingId } = (await call('POST', '/checkout', checkout, visit.cookie)).json
    await asOwner('POST', `/bookings/${bookingId}/transfer`, { amountCents: 30_000, key: 'online' })
    const { json } = await asOwner('POST', '/bookings/enter', {
      departureId,
      name: 'Ada',
      email: byPhone,
    })
    await asOwner('POST', `/bookings/${json.id}/transfer`, {
      amountCents: 30_000,
      key: 'paid by phone',
    })
    await runAdJobs()

    const { conversions } = await networks.facebook.books()
    expect(
      conversions.map(({ fields }) => [
        fields.action_source,
        fields.event_source_url,
        fields.user_data.client_user_agent,
      ]),
    ).toEqual([
      ['website', 'http://localhost:3999/', CHROME],
      ['website', 'http://localhost:3999/', CHROME],
      ['website', 'http://localhost:3999/checkout', CHROME],
      ['other', undefined, undefined],
    ])
  })

  test('a conversion that fails in Google’s processing is shown, and sent again', async () => {
    await connectGoogle()
    await addConsents([await askThrough(await spending('google', 100))])
    await networks.google.behave({ uploads: 'fail' })
    await runAdJobs()
    expect((await connection('google')).error).toMatch(
      /not counted. Google: 1 refused: internal error/,
    )

    await networks.google.recover()
    for (const wait of [12 * HOUR, HOUR]) await runAdJobs(wait)
    expect((await networks.google.books()).conversions).toHaveLength(1)
    expect((await connection('google')).error).toBeUndefined()
  })

  test('one that keeps failing is sent three times, and not after its consent has ended', async () => {
    await connectGoogle()
    const campaign = await spending('google', 100)
    const [stays, leaves] = [await askThrough(campaign), await askThrough(campaign)]
    await addConsents([stays, leaves])
    await networks.google.behave({ uploads: 'fail' })
    await runAdJobs()
    await stored('consents').updateOne({ email: leaves }, { $set: { status: 'withdrawn' } })
    for (let round = 0; round < 8; round++) await runAdJobs(12 * HOUR)
    const sent = await requestsTo('google', EVENTS)
    expect(sent.map(({ body }) => body.includes(sha256(leaves)))).toEqual([true, false, false])
    expect((await connection('google')).error).toMatch(/not counted/)
  })

  test('a live network hears of no simulated booking', async () => {
    const email = await askThrough(await spending('facebook', 100))
    await addConsents([email])
    await traveller(await newDeparture(), { email }).book()
    await atNetwork(shop.payload, 'facebook', ({ network }) =>
      reportConversions(shop.payload, { ...network, mode: 'live' }),
    )
    const { conversions } = await networks.facebook.books()
    expect(conversions.map(({ fields }) => fields.event_name)).toEqual(['Lead'])
  })
}
