import { inspect } from 'node:util'
import { expect, it } from 'vitest'
import { adRig } from '../../../tests/support/ad-rig'
import { sha256 } from '../ads/conventions'
import { conversionDomain } from './campaign-fields'

const STEPS = ['campaigns', 'adsets', 'adimages', 'adcreatives', 'ads']
const FAULTS = STEPS.flatMap((step) =>
  (['fail', 'drop'] as const).map((effect) => [effect, step] as const),
)

it.each(FAULTS)('resumes after a %s at %s, with one of each part', async (effect, step) => {
  const { simulator, create, noted } = await adRig('facebook')
  await simulator.addFault({ effect, match: `POST .*/${step}$` })
  await expect(create()).rejects.toMatchObject({ outcome: 'unknown' })
  const parts = await create()
  expect(noted.c1).toEqual(parts)
  const { campaigns, assets } = await simulator.books()
  const paused = (id?: string) => ({ id, status: 'paused' })
  expect(campaigns).toMatchObject([
    { ...paused(parts.campaign), parts: [paused(parts.adSet), paused(parts.ad)] },
  ])
  expect(assets).toMatchObject([{ kind: 'image' }, { id: parts.creative }])
})

it.each(STEPS)(
  'leaves no campaign or creative when discarded after a lost answer at %s',
  async (step) => {
    const { simulator, network, create, noted } = await adRig('facebook')
    await simulator.addFault({ effect: 'drop', match: `POST .*/${step}$` })
    await expect(create()).rejects.toThrow('Meta did not answer.')
    await network.discardCampaign('c1', noted.c1 ?? {})
    await network.discardCampaign('c1', noted.c1 ?? {})
    const { campaigns, assets } = await simulator.books()
    const all = [
      ...campaigns,
      ...campaigns.flatMap(({ parts }) => parts),
      ...assets.filter(({ kind }) => kind === 'creative'),
    ]
    expect(new Set(all.map(({ status }) => status))).toEqual(new Set(['removed']))
  },
)

it('a start that fails midway runs no ad, and a pause that fails midway has stopped the campaign', async () => {
  const { simulator, network, create } = await adRig('facebook')
  const parts = await create()
  const statuses = async () =>
    (await simulator.books()).campaigns
      .flatMap((campaign) => [campaign, ...campaign.parts])
      .map(({ status }) => status)
  await simulator.addFault({ effect: 'fail', nth: 3 })
  await expect(network.setStatus(parts, 'active')).rejects.toThrow()
  expect(await statuses()).toEqual(['paused', 'active', 'active'])
  await network.setStatus(parts, 'active')
  expect(await statuses()).toEqual(['active', 'active', 'active'])
  await simulator.addFault({ effect: 'fail', nth: 2 })
  await expect(network.setStatus(parts, 'paused')).rejects.toThrow()
  expect(await statuses()).toEqual(['paused', 'active', 'active'])
})

it("caps spending at the total, or at Meta's minimum if that is more", async () => {
  const { simulator, create, list } = await adRig('facebook')
  const id = await list()
  await create({ audienceIds: [id], ageMax: 80 })
  await create({ key: 'small', totalCents: 5000, objective: 'traffic' })
  const { campaigns } = await simulator.books()
  expect(campaigns.map(({ capCents }) => capCents)).toEqual([30_000, 10_000])
  expect(campaigns[0]?.parts[0]?.fields).toMatchObject({
    dsa_payor: 'Concrete Trails',
    targeting: { age_max: 65, custom_audiences: [{ id }] },
  })
})

it.each([
  ['https://www.tours.example.com/a.b?c=d.e', 'example.com'],
  ['https://example.it/', 'example.it'],
  ['https://www.example.co.uk/', 'example.co.uk'],
  ['https://tours.example.com.ge/', 'example.com.ge'],
  ['http://127.0.0.1:3000/', '127.0.0.1'],
])('gives %s the conversion domain %s', (url, domain) => {
  expect(conversionDomain(url)).toBe(domain)
})

it('creates nothing without a picture, or for conversions without a pixel', async () => {
  const { simulator, create } = await adRig('facebook', { variables: { META_PIXEL_ID: '' } })
  await expect(create({ picture: undefined })).rejects.toThrow('needs a picture')
  await expect(create()).rejects.toThrow('META_PIXEL_ID')
  expect((await simulator.books()).requests).toEqual([])
})

it("passes on Meta's own words", async () => {
  const { simulator, create, list } = await adRig('facebook')
  await expect(create({ advertiser: '' })).rejects.toThrow('beneficiary and payer')
  await simulator.behave({ termsAccepted: false })
  await expect(list()).rejects.toThrow('Custom Audience terms')
  await simulator.expireAccessTokens()
  await expect(list()).rejects.toMatchObject({
    outcome: 'signed-out',
    message: expect.stringContaining('expired'),
  })
})

it('keeps the token out of URLs, bodies and errors', async () => {
  const good = await adRig('facebook')
  await good.create()
  expect(JSON.stringify(await good.calls(/./))).not.toContain(good.env.META_ACCESS_TOKEN)

  const { network } = await adRig('facebook', { variables: { META_ACCESS_TOKEN: 'EAAmistyped' } })
  const error = await network.accounts().catch((thrown: unknown) => thrown)
  expect(error).toMatchObject({
    outcome: 'signed-out',
    message: 'Meta: Malformed access token [token] (190)',
  })
  expect(inspect(error, { depth: null })).not.toContain('EAAmistyped')
})

it('does not follow a link to a next page on another origin', async () => {
  const { simulator, list } = await adRig('facebook')
  const elsewhere = await adRig('facebook')
  await list('a1')
  await list('a2')
  await simulator.behave({ pageSize: 1, pagingOrigin: elsewhere.simulator.url })
  await expect(list('a3')).rejects.toThrow('another address')
  expect(await elsewhere.calls(/./)).toEqual([])
})

it('reports an event with its page and browser as a website event', async () => {
  const { simulator, network } = await adRig('facebook')
  const event = { kind: 'inquiry' as const, at: new Date(), email: 'ada@example.com', clickIds: {} }
  const browser = { pageUrl: 'https://tours.example.com/', userAgent: 'Firefox' }
  await network.reportConversions([
    { ...event, id: '1', browser },
    { ...event, id: '2' },
  ])
  expect((await simulator.books()).conversions.map(({ fields }) => fields.action_source)).toEqual([
    'website',
    'other',
  ])
})

it("hashes by Meta's rules, and leaves blank what is unknown", async () => {
  const { network } = await adRig('facebook')
  const person = {
    email: ' Zoe.B+x@Gmail.com',
    name: " Zoë  D'Arcy ",
    city: 'New York',
    countryCode: 'US',
  }
  expect(network.hash(person)).toEqual(
    ['zoe.b+x@gmail.com', 'zoë', 'darcy', 'newyork', 'us'].map(sha256),
  )
  expect(network.hash({ email: 'a@b.ge', name: 'ნინო' })).toEqual([
    sha256('a@b.ge'),
    sha256('ნინო'),
    '',
    '',
    '',
  ])
})
