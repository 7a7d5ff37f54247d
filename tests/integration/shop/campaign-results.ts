import { expect, test } from 'vitest'
import { atNetwork } from '@/features/ad-networks/connections'
import { reportConversions } from '@/features/campaigns/report-conversions'
import { sha256 } from '@/providers/ads/conventions'
import { networkNames, type NetworkName } from '@/providers/ads/types'
import {
  addConsents,
  campaignList,
  campaignsAt,
  connectGoogle,
  createCampaign,
  networks,
  requestsTo,
  runAdJobs,
} from '../../support/advertising'
import { uniqueEmail } from '../../support/api'
import { asOwner, HOUR, newDeparture, runJobs, shop, traveller } from '../../support/shop'
import { inquire, newVisit } from '../../support/visits'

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
    newVisit({ consent: true, tags, clickIds: CLICKS[platform] }),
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
