import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { atNetwork } from '@/features/marketing/ad-networks/connections'
import { campaignsToLookAt } from '@/features/marketing/campaigns/tasks'
import { now } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { dayIn } from '@/lib/base/time-zone'
import { networkNames, type NetworkName } from '@/providers/ads/types'
import {
  addPeople,
  campaignList,
  campaignsAt,
  connectGoogle,
  createCampaign,
  editCampaign,
  networks,
  newAudience,
  onlyCampaign,
  runAdJobs,
  startCampaign,
  toggle,
  upload,
} from '../../../support/advertising'
import { unique } from '../../../support/api'
import { asOwner, HOUR, MINUTE, newDeparture, shop } from '../../../support/shop'
import { stored, withSettings } from '../../../support/visits'

const remote = async (name: NetworkName) => (await campaignsAt(name))[0]
const onToday = async () => (await campaignsToLookAt(shop.payload)).map(({ detail }) => detail)

/** A published tour, and the fields of a campaign that leads to it. */
async function newTour() {
  const { payload } = shop
  const [slabs] = (
    await payload.find({ collection: 'tours', where: { slug: { equals: 'slabs' } }, depth: 0 })
  ).docs
  const data = {
    title: unique('Towers'),
    heroImage: slabs?.heroImage,
    _status: 'published',
  } as const
  const { id, slug } = await payload.create({ collection: 'tours', data })
  onTestFinished(async () => {
    await payload.delete({ collection: 'departures', where: { tour: { equals: id } } })
    await payload.delete({ collection: 'tours', where: { id: { equals: id } } })
  })
  const change = (data) => payload.update({ collection: 'tours', id, data })
  return { id, path: `/${slug}`, change }
}

async function uploadedAudience(name: NetworkName) {
  await addPeople(50)
  const audience = await newAudience()
  await upload(name, audience)
  return audience
}

function atEither(name: NetworkName) {
  test('a tour that is unpublished pauses its campaign, which waits for the owner', async () => {
    const tour = await newTour()
    const id = await startCampaign(name, { tour: tour.id })
    await tour.change({ slug: `${tour.path.slice(1)}-moved`, _status: 'published' })
    await runAdJobs()
    expect((await remote(name))?.status).toBe('active')

    await tour.change({ _status: 'draft' })
    await networks[name].addFault({ effect: 'fail' })
    await runAdJobs(15_000)
    expect(await onToday()).toEqual([expect.stringContaining('not paused at the network yet')])
    await runAdJobs(MINUTE)
    expect((await remote(name))?.status).toBe('paused')
    expect(await onToday()).toEqual([
      'Its tour is unpublished, unlisted or deleted. So we paused the campaign.',
    ])
    expect((await toggle(id, 'active')).status).toBe(409)

    await tour.change({ _status: 'published' })
    await runAdJobs(HOUR)
    expect((await remote(name))?.status).toBe('paused')
    expect((await onlyCampaign()).delivery.reason).toContain('unpublished, unlisted or deleted')
    await toggle(id, 'paused')
    expect(await onToday()).toEqual([])
    expect((await toggle(id, 'active')).status).toBe(200)
  })

  test('a deleted page pauses it, also when it is started at the network, until it leads elsewhere', async () => {
    const tour = await newTour()
    const id = await startCampaign(name, { landingPath: tour.path })
    await shop.payload.delete({ collection: 'tours', id: tour.id })
    await runAdJobs()
    expect((await onlyCampaign()).delivery).toEqual({
      state: 'paused',
      reason: `The site has no public page at ${tour.path}. So we paused the campaign.`,
    })
    await networks[name].setStatusInDashboard((await remote(name))?.id ?? '', 'active')
    await runAdJobs(HOUR)
    expect((await remote(name))?.status).toBe('paused')
    expect((await editCampaign(id, { dailyBudget: 9 })).json.fields).toHaveProperty('landingPath')
    await editCampaign(id, { landingPath: '/tours' })
    expect((await toggle(id, 'active')).status).toBe(200)
  })

  test('the status follows the review of the ad', async () => {
    await networks[name].behave({ review: { verdict: 'pending' } })
    const id = await startCampaign(name)
    expect((await onlyCampaign()).delivery.state).toBe('in-review')
    for (const verdict of ['limited', 'rejected'] as const) {
      await networks[name].review((await remote(name))?.id ?? '', { verdict, reason: 'trademarks' })
      await runAdJobs(HOUR)
      expect(await onlyCampaign()).toMatchObject({
        status: 'active',
        delivery: { state: verdict, reason: expect.stringContaining('trademarks') },
      })
    }
    expect(await onToday()).toEqual([expect.stringContaining('has rejected the ad')])
    await networks[name].behave({ review: { verdict: 'approved' } })
    await editCampaign(id, { adCopy: { headline: 'Other words' } })
    expect((await onlyCampaign()).delivery).toEqual({ state: 'active' })
  })

  test('a campaign whose audience is deleted is paused, and cannot start', async () => {
    const audience = await uploadedAudience(name)
    const id = await startCampaign(name, { audiences: [audience] })
    await asOwner('POST', `/audiences/${audience}/delete-anyway`)
    await runAdJobs()
    expect((await onlyCampaign()).delivery.state).toBe('without-list')
    expect((await toggle(id, 'active')).json.message).toContain('create a new campaign')
    expect((await remote(name))?.status).toBe('paused')
  })

  test('a campaign that is over is not reported when its tour is unpublished', async () => {
    const tour = await newTour()
    const endDate = addDays(dayIn('UTC', now()), 2)
    await startCampaign(name, { tour: tour.id, endDate })
    await runAdJobs(5 * 24 * HOUR)
    await tour.change({ _status: 'draft' })
    await runAdJobs(HOUR)
    expect([(await onlyCampaign()).delivery.state, await onToday()]).toEqual(['ended', []])
  })

  test('an account that counts no conversions gets a campaign for clicks, and is told', async () => {
    await networks[name].behave({ tracksConversions: false })
    withSettings({ META_PIXEL_ID: undefined })
    for (const key of ['first', 'first']) {
      const { campaign } = (await createCampaign(name, { key })).json
      expect(campaign).toMatchObject({
        status: 'paused',
        warnings: [expect.stringContaining('clicks')],
      })
    }
    expect(JSON.stringify(await remote(name))).toMatch(/targetSpend|LINK_CLICKS/)
  })

  test('a form that was abandoned and is filled in again makes no second campaign', async () => {
    const send = (key: string, more = {}) =>
      createCampaign(name, { key, uniqueName: true, ...more })
    await networks[name].addFault({ effect: 'drop', match: 'googleAds:mutate|POST .*/campaigns' })
    const { id } = (await send('abandoned')).json
    const replies = await Promise.all([send('again'), send('another tab')])
    expect(replies.map(({ json }) => [json.id, json.status])).toEqual(Array(2).fill([id, 'paused']))
    await toggle(id, 'active')
    expect((await send('later')).json.id).toBe(id)
    expect((await send('retyped', { name: 'spring', dailyBudget: 21 })).json.fields).toHaveProperty(
      'name',
    )
    expect((await send('again', { name: 'Autumn' })).status).toBe(409)
    expect(await campaignsAt(name)).toHaveLength(1)
    expect((await createCampaign(name, { dailyBudget: 21 })).status).toBe(200)
    expect(await campaignsAt(name)).toHaveLength(2)
  })
}

export function campaignDelivery() {
  beforeEach(connectGoogle)
  describe.each(networkNames)('at %s', atEither)

  test.each([
    ['/slbas', 'Did you mean /slabs?'],
    ['/Slabs', 'Did you mean /slabs?'],
    ['slabs', 'Did you mean /slabs?'],
    ['https://example.org/slabs?a=b', 'Did you mean /slabs?'],
    ['/contacts', 'Did you mean /contact?'],
    ['/admin', 'Give a path'],
    ['/slabs/day-1', 'no public page'],
  ])('the landing page %s is refused, also in a draft', async (landingPath, advice) => {
    for (const draft of [false, true]) {
      const { json } = await createCampaign('google', { landingPath, draft })
      expect(json.fields.landingPath).toContain(advice)
    }
    expect((await campaignList()).campaigns).toEqual([])
  })

  test('a draft whose page has gone is not created, and a stale draft is not saved', async () => {
    const tour = await newTour()
    const draft = { landingPath: tour.path, draft: true, key: 'draft' }
    const { id } = (await createCampaign('google', draft)).json
    expect((await createCampaign('google', { ...draft, name: 'A', revision: 0 })).status).toBe(200)
    expect((await createCampaign('google', { ...draft, name: 'B', revision: 0 })).status).toBe(409)
    await tour.change({ _status: 'draft' })
    expect((await toggle(id, 'active')).json.fields).toHaveProperty('landingPath')
    expect(await campaignsAt('google')).toEqual([])
  })

  test('a tour without seats is a warning, and pauses nothing', async () => {
    const tour = await newTour()
    const id = await newDeparture({ tour: tour.id })
    await startCampaign('google', { landingPath: tour.path })
    expect([(await onlyCampaign()).warnings, await onToday()]).toEqual([[], []])
    await shop.payload.update({ collection: 'departures', id, data: { fullyBooked: true } })
    await runAdJobs(HOUR)
    const warnings = ['Its tour has no seats left on sale.']
    expect(await onlyCampaign()).toMatchObject({ delivery: { state: 'active' }, warnings })
    expect(await onToday()).toEqual(warnings)
  })

  test('locations that miss an audience’s country are a warning', async () => {
    const draft = { audiences: [await newAudience({ country: 'de' })], draft: true }
    const warningsFor = async (locations: string[]) =>
      (await createCampaign('facebook', { ...draft, targeting: { locations } })).json.campaign
        .warnings
    expect(await warningsFor(['Italy'])).toEqual([expect.stringContaining('is in Germany')])
    expect(await warningsFor(['Italy', 'DE'])).toEqual([])
  })

  test('a list that is deleted at Meta stops its campaign, also once it is uploaded again', async () => {
    const audience = await uploadedAudience('facebook')
    const id = await startCampaign('facebook', { audiences: [audience] })
    const [list] = (await networks.facebook.books()).lists
    await atNetwork(shop.payload, 'facebook', async ({ network }) =>
      network.deleteAudience?.(list?.id ?? ''),
    )
    await runAdJobs(20 * MINUTE)
    expect(await onlyCampaign()).toMatchObject({
      status: 'paused',
      delivery: { state: 'without-list' },
    })
    await upload('facebook', audience)
    expect((await toggle(id, 'active')).json.message).toContain('has been deleted at Meta')

    const again = { audiences: [audience], key: 'again' }
    const refused = await createCampaign('facebook', { ...again, uniqueName: true })
    expect(refused.json.fields).toHaveProperty('name')
    expect(await startCampaign('facebook', again)).not.toBe(id)
  })

  test('a list that is renamed at Meta and uploaded again is kept, and its campaign runs on', async () => {
    const audience = await uploadedAudience('facebook')
    await startCampaign('facebook', { audiences: [audience] })
    await networks.facebook.renameListsInDashboard('Our readers')
    await upload('facebook', audience)
    await runAdJobs(20 * MINUTE)
    expect((await networks.facebook.books()).lists).toMatchObject([{ name: 'Our readers' }])
    expect((await onlyCampaign()).delivery).toEqual({ state: 'active' })
  })

  test('a list at Meta that has been emptied is a warning, until people are on it again', async () => {
    const audience = await uploadedAudience('facebook')
    await startCampaign('facebook', { audiences: [audience], targeting: { locations: ['Italy'] } })
    await asOwner('PATCH', `/audiences/${audience}`, { country: 'Italy' })
    await runAdJobs(20 * MINUTE)
    const warnings = [expect.stringContaining('Nobody is left on its lists')]
    expect(await onlyCampaign()).toMatchObject({ status: 'active', warnings })
    expect(await onToday()).toEqual(warnings)
    await addPeople(50, 'confirmed', { country: 'Italy' })
    await runAdJobs(20 * MINUTE)
    expect([(await onlyCampaign()).warnings, await onToday()]).toEqual([[], []])
  })

  test('Meta is told to keep to a list, also for a campaign that was created without that', async () => {
    await startCampaign('facebook', { audiences: [await uploadedAudience('facebook')] })
    const targeting = async () => (await remote('facebook'))?.parts[0]?.fields.targeting
    const created = await targeting()
    expect(created).toMatchObject({ targeting_relaxation_types: { custom_audience: 0 } })
    await networks.facebook.widenInDashboard((await remote('facebook'))?.id ?? '')
    expect(await targeting()).not.toEqual(created)
    await stored('campaigns').updateMany({}, { $unset: { limits: 1, lists: 1 } })
    await runAdJobs(20 * MINUTE)
    expect(await targeting()).toEqual(created)
  })
}
