import { beforeEach, describe, expect, test } from 'vitest'
import { networkNames, type NetworkName } from '@/providers/ads/types'
import {
  addPeople,
  campaignList,
  campaignsAt,
  connectGoogle,
  connection,
  createCampaign,
  networks,
  newAudience,
  requestsTo,
  runAdJobs,
  toggle,
  upload,
} from '../../../support/advertising'
import { asOwner, HOUR, MINUTE } from '../../../support/shop'

const CREATE = { google: 'googleAds:mutate', facebook: 'POST .*/campaigns' }
// Meta starts an ad, its ad set and then the campaign.
const START = {
  google: { match: 'campaigns:mutate' },
  facebook: { match: 'POST /v26.0/\\d+$', nth: 3 },
}

const only = async () => (await campaignList()).campaigns[0]
const statuses = async (name: NetworkName) => [
  (await only()).status,
  ...(await campaignsAt(name)).map(({ status }) => status),
]

function atEither(name: NetworkName) {
  test('the plain call makes one paused campaign with a tagged link, also when sent twice at once', async () => {
    await addPeople(50)
    const audience = await newAudience()
    const fields = {
      name: 'Spring in Tbilisi',
      platform: name,
      dailyBudget: 20.5,
      totalBudget: 500,
      audiences: [audience],
      targeting: { locations: ['United States', 'Italy'], ageRange: { min: 25, max: 65 } },
      adCopy: { headline: 'See Tbilisi', description: 'Eight seats.', callToAction: 'Get Info' },
    }
    expect(await createCampaign(name, fields)).toMatchObject({
      status: 409,
      json: { fields: { audiences: expect.any(String) } },
    })
    await upload(name, audience)

    const replies = await Promise.all([createCampaign(name, fields), createCampaign(name, fields)])
    for (const { json } of replies)
      expect(json).toMatchObject({
        status: 'paused',
        message: 'Spring in Tbilisi has been created successfully',
      })
    const [made, ...others] = await campaignsAt(name)
    expect(others).toEqual([])
    expect(made).toMatchObject({
      status: 'paused',
      dailyCents: 2050,
      ...(name === 'facebook' && { capCents: 50_000 }),
    })
    const { campaigns } = await campaignList()
    expect(campaigns).toMatchObject([
      {
        platform: name,
        budget: { daily: 20.5, total: 500, spent: 0 },
        targeting: fields.targeting,
        figuresAt: null,
      },
    ])
    const [list] = (await networks[name].books()).lists
    for (const text of [
      'See Tbilisi',
      'Eight seats.',
      `utm_campaign=${campaigns[0].tag}`,
      list?.id,
    ])
      expect(
        JSON.stringify(made) + JSON.stringify((await networks[name].books()).assets),
      ).toContain(text)
  })

  test('a lost answer is finished by the job or by a second click, and is one campaign', async () => {
    await networks[name].behave({ pageSize: 1 })
    await createCampaign(name, { name: 'Earlier' })
    for (const key of ['by-job', 'by-click']) {
      await networks[name].addFault({ effect: 'drop', match: CREATE[name] })
      expect((await createCampaign(name, { key, name: key })).status).toBe(502)
      if (key === 'by-job') await runAdJobs(MINUTE)
      else await createCampaign(name, { key, name: key })
    }
    const { campaigns } = await campaignList()
    expect(campaigns.map(({ status, error }) => [status, error])).toEqual(
      Array(3).fill(['paused', null]),
    )
    expect(await campaignsAt(name)).toHaveLength(3)
    expect((await createCampaign(name, { key: 'by-job', dailyBudget: 99 })).status).toBe(409)
  })

  test('our status changes only after the network agrees, and a lost start is noticed', async () => {
    const { id } = (await createCampaign(name)).json
    await runAdJobs()
    await networks[name].addFault({ effect: 'refuse', ...START[name] })
    expect((await toggle(id, 'active')).json.message).toMatch(/^(Google|Meta): /)
    expect(await statuses(name)).toEqual(['paused', 'paused'])

    await runAdJobs(MINUTE)
    await networks[name].addFault({ effect: 'drop', ...START[name] })
    expect((await toggle(id, 'active')).status).toBe(502)
    expect(await statuses(name)).toEqual(['paused', 'active'])
    await runAdJobs(15_000)
    expect(await statuses(name)).toEqual(['active', 'active'])

    expect((await toggle(id, 'paused')).json).toEqual({ success: true, status: 'paused' })
    expect(await statuses(name)).toEqual(['paused', 'paused'])
    expect((await toggle(id, 'running')).status).toBe(400)
  })

  test('figures come in pages, and a campaign is paused at its total even if the first try fails', async () => {
    for (const title of ['Under', 'At'])
      await toggle(
        (await createCampaign(name, { name: title, totalBudget: 100 })).json.id,
        'active',
      )
    for (const [index, { id }] of (await campaignsAt(name)).entries())
      await networks[name].setFigures(id, {
        spentCents: index ? 10_000 : 999,
        impressions: 2000,
        clicks: 50,
        conversions: 2,
      })
    await networks[name].behave({ pageSize: 1 })
    await networks[name].addFault({ effect: 'fail', match: START[name].match })
    await runAdJobs()
    await runAdJobs(MINUTE)

    const { campaigns, spentCents } = await campaignList()
    const [under, at] = ['Under', 'At'].map((title) =>
      campaigns.find((each) => each.name === title),
    )
    expect(spentCents).toEqual({ EUR: 10_999 })
    expect(under).toMatchObject({ status: 'active', budget: { spent: 9.99 } })
    expect(at).toMatchObject({
      status: 'paused',
      performance: { impressions: 2000, clicks: 50, conversions: 2, cost: 100, ctr: 2.5, cpc: 2 },
    })
    expect((await campaignsAt(name)).map(({ status }) => status)).toEqual(['active', 'paused'])
    expect((await toggle(at.id, 'active')).json.message).toContain('has spent its total')
  })

  test('throttled figures are asked for less and less often, and the owner sees why', async () => {
    await createCampaign(name)
    await networks[name].addFault({ effect: 'throttle', times: 2 })
    const before = (await requestsTo(name)).length
    const asked = []
    for (const seconds of [0, 29, 1, 59]) {
      await runAdJobs(seconds * 1000)
      asked.push((await requestsTo(name)).length - before)
    }
    expect(asked).toEqual([1, 1, 2, 2])
    expect(await connection(name)).toMatchObject({
      status: 'connected',
      error: expect.stringMatching(/too many calls|check quota/),
    })
    await runAdJobs(1000)
    const { error, syncedAt } = await connection(name)
    expect([error, syncedAt]).toEqual([undefined, (await only()).figuresAt])
  })
}

export function campaigns() {
  describe('with a connection', () => {
    beforeEach(connectGoogle)
    describe.each(networkNames)('at %s', atEither)
  })

  test('without a connection it stays a draft, which Start creates later', async () => {
    const { id, message } = (await createCampaign('google')).json
    expect(message).toBe('Spring is saved as a draft, since Google Ads is not connected')
    expect((await toggle(id, 'active')).json.message).toContain('Connect Google Ads first')
    await connectGoogle()
    await runAdJobs(HOUR)
    expect(await statuses('google')).toEqual(['draft'])
    await Promise.all([toggle(id, 'active'), toggle(id, 'active')])
    expect(await statuses('google')).toEqual(['active', 'active'])
    expect((await asOwner('POST', `/advertising/campaigns/${id}/delete`)).status).toBe(409)
  })

  test('bad input names its field, and stores and sends nothing', async () => {
    const mistakes = [
      [{ name: ' ' }, 'name'],
      [{ dailyBudget: -1 }, 'dailyBudget'],
      [{ dailyBudget: 600 }, 'totalCents'],
      [{ targeting: { locations: ['Atlantis'] } }, 'locations'],
      [{ adCopy: { headline: 'x'.repeat(41) } }, 'headlines'],
      [{ landingPath: 'https://example.org' }, 'landingPath'],
    ] as const
    for (const [fields, field] of mistakes) {
      const { status, json } = await createCampaign('facebook', fields)
      expect([status, Object.keys(json.fields)]).toEqual([400, [field]])
    }
    expect((await campaignList()).campaigns).toEqual([])
    expect(await requestsTo('facebook')).toEqual([])
  })

  test('a Meta creation that is cut short resumes where it stopped', async () => {
    await networks.facebook.addFault({ effect: 'fail', match: 'POST .*/adcreatives' })
    await networks.facebook.addFault({ effect: 'drop', match: 'POST .*/ads$' })
    await createCampaign('facebook')
    expect(await only()).toMatchObject({ status: 'draft', isUnfinished: true })
    await runAdJobs(MINUTE)
    await runAdJobs(MINUTE)
    expect(await statuses('facebook')).toEqual(['paused', 'paused'])
    expect((await campaignsAt('facebook'))[0]?.parts.map(({ kind }) => kind)).toEqual([
      'adSet',
      'ad',
    ])
  })

  test('one that Meta refuses, or that the owner deletes, leaves nothing there', async () => {
    await networks.facebook.addFault({ effect: 'refuse', match: 'POST .*/ads$' })
    expect((await createCampaign('facebook')).json.message).toContain('was told to refuse')
    await runAdJobs(HOUR)
    expect(await only()).toMatchObject({ status: 'draft', isUnfinished: false })
    expect(await campaignsAt('facebook')).toEqual([])

    await networks.facebook.addFault({ effect: 'fail', match: 'POST .*/ads$' })
    const { id } = (await createCampaign('facebook')).json
    expect(await campaignsAt('facebook')).toHaveLength(1)
    await asOwner('POST', `/advertising/campaigns/${id}/delete`)
    expect([await campaignsAt('facebook'), (await campaignList()).campaigns]).toEqual([[], []])
  })
}
