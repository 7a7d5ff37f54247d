import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { adRig, given } from '../../../tests/support/ad-rig'
import { type Conversion, networkNames } from './types'

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000)

const conversion = (id: string, changes: Partial<Conversion> = {}): Conversion => ({
  id,
  kind: 'inquiry',
  at: daysAgo(1),
  email: 'ada@example.com',
  clickIds: {},
  ...changes,
})

describe.each(networkNames)('%s', { timeout: 30_000 }, (name) => {
  const CREATION = name === 'google' ? 'googleAds:mutate' : 'POST .*/campaigns'

  it('creates a campaign paused, and shows figures once it has been started', async () => {
    const { network, simulator, create } = await adRig(name)
    expect(await network.accounts()).toMatchObject([{ currency: 'EUR' }])
    const parts = await create()
    const figures = async () => (await network.figures([given(parts.campaign)], 'EUR'))[0]
    const zeros = { spentCents: 0, impressions: 0, clicks: 0, conversions: 0 }
    expect(await figures()).toEqual({ campaignId: parts.campaign, status: 'paused', ...zeros })
    expect((await simulator.books()).campaigns).toMatchObject([{ dailyCents: 2050 }])

    await network.setStatus(parts, 'active')
    expect(await figures()).toMatchObject({ status: 'active', spentCents: 700 })

    const set = { spentCents: 1999, impressions: 900, clicks: 40, conversions: 3 }
    await simulator.setFigures(given(parts.campaign), set)
    await network.setStatus(parts, 'paused')
    expect(await figures()).toMatchObject({ status: 'paused', ...set })

    await simulator.setStatusInDashboard(given(parts.campaign), 'removed')
    expect(await figures()).toMatchObject({ status: 'removed', ...set })
    await expect(network.setStatus(parts, 'active')).rejects.toMatchObject({ outcome: 'refused' })
    expect(await network.figures(['404'], 'EUR')).toEqual([])
  })

  it('finds a campaign whose response was lost, even on a later page and after a rename', async () => {
    const { simulator, network, create } = await adRig(name)
    const ids = [
      given((await create({ key: 'c11' })).campaign),
      given((await create({ key: 'xc1' })).campaign),
    ]
    await simulator.behave({ pageSize: 1 })
    await simulator.addFault({ effect: 'drop', match: CREATION })
    await expect(create()).rejects.toMatchObject({ outcome: 'unknown' })
    ids.push(given((await create({ name: 'Renamed' })).campaign))
    expect((await simulator.books()).campaigns.map(({ id }) => id)).toEqual(ids)
    expect((await network.figures(ids, 'EUR')).map(({ campaignId }) => campaignId)).toEqual(ids)
  })

  it('discards a campaign whose response was lost, and no other', async () => {
    const { simulator, network, create } = await adRig(name)
    await create({ key: 'other' })
    await simulator.addFault({ effect: 'drop', match: CREATION })
    await expect(create()).rejects.toThrow('did not answer')
    await network.discardCampaign('c1', {})
    await network.discardCampaign('c1', {})
    expect((await simulator.books()).campaigns).toMatchObject([
      { status: 'paused' },
      { status: 'removed' },
    ])
  })

  it('budgets in a currency without cents, and never in the wrong currency', async () => {
    const { simulator, network, create } = await adRig(name)
    await simulator.setCurrency('JPY')
    await expect(create()).rejects.toThrow('The ad account is in JPY, but this campaign is in EUR.')
    const { campaign } = await create({ currency: 'JPY', dailyCents: 300_050, totalCents: 5e6 })
    expect((await simulator.books()).campaigns).toMatchObject([{ dailyCents: 300_000 }])
    await simulator.setFigures(given(campaign), { spentCents: 123_400 })
    expect(await network.figures([given(campaign)], 'JPY')).toMatchObject([{ spentCents: 123_400 }])
  })

  it.each([
    ['throttle', 'throttled', /exhausted|too many calls/],
    ['fail', 'unknown', /unavailable|unexpected error/],
    ['refuse', 'refused', /told to refuse/],
  ] as const)('passes on a %s as %s, without trying again', async (effect, outcome, message) => {
    const { simulator, create, calls } = await adRig(name)
    await simulator.addFault({ effect, match: CREATION })
    await expect(create()).rejects.toMatchObject({
      outcome,
      message: expect.stringMatching(message),
    })
    expect(await calls(new RegExp(CREATION))).toHaveLength(1)
    expect((await simulator.books()).campaigns).toEqual([])
  })

  it('is signed out by a revoked token', async () => {
    const { simulator, network } = await adRig(name)
    await network.accounts()
    await simulator.revoke()
    await expect(network.accounts()).rejects.toMatchObject({ outcome: 'signed-out' })
  })

  it('makes one list for a key, despite paging and a lost response', async () => {
    const { simulator, list } = await adRig(name)
    await simulator.behave({ pageSize: 1 })
    const first = await list('a0')
    await simulator.addFault({ effect: 'drop', match: 'POST .*(userLists|customaudiences)' })
    await expect(list()).rejects.toMatchObject({ outcome: 'unknown' })
    const second = await list()
    expect((await simulator.books()).lists.map(({ id }) => id)).toEqual([first, second])
  })

  it('uploads over 10,000 people in batches, as hashes only, and removes one', async () => {
    const { simulator, network, list, calls } = await adRig(name)
    const id = await list()
    const people = Array.from({ length: 10_001 }, (_, n) =>
      network.hash({ email: `person${n}@example.com` }),
    )
    const receipts = await network.addMembers(id, people)
    expect(await network.uploadState(id, receipts)).toEqual({ status: 'done' })
    expect(await calls(/:ingest|\/users/)).toHaveLength(2)

    await network.removeMembers(id, people.slice(0, 1))
    expect(await network.addMembers(id, [])).toEqual([])
    const { lists, requests } = await simulator.books()
    expect(lists[0]?.members).toEqual(people.slice(1).map(([address]) => address))
    expect(requests.some(({ decoded }) => decoded.includes('example.com'))).toBe(false)
  })

  it('has an unhashed address refused, and the simulator records the request', async () => {
    const { network, list, calls } = await adRig(name)
    const row = network.hash({ email: 'ada@example.com' }).with(0, 'ada@example.com')
    await expect(network.addMembers(await list(), [row])).rejects.toThrow('SHA-256')
    expect((await calls(/:ingest|\/users/))[0]?.decoded).toContain('ada@example.com')
  })

  it.each([
    ['hold', { status: 'processing' }],
    ['partial', { status: 'partly-failed', detail: expect.stringContaining('1 refused') }],
    ['fail', { status: 'failed', detail: expect.stringContaining('2 refused') }],
  ] as const)('reports an upload that is set to %s', async (uploads, state) => {
    const { simulator, network, list } = await adRig(name)
    await simulator.behave({ uploads })
    const id = await list()
    const people = ['a@example.com', 'b@example.com'].map((email) => network.hash({ email }))
    expect(await network.uploadState(id, await network.addMembers(id, people))).toEqual(state)
  })

  it('reports conversions in batches and under their ids, without the old ones', async () => {
    const { simulator, network } = await adRig(name)
    const booking = conversion('b1', {
      kind: 'booking',
      valueCents: 43_550,
      clickIds: { gclid: 'G1', fbclid: 'F1' },
      clickedAt: daysAgo(2),
    })
    const many = Array.from({ length: 2001 }, (_, n) => conversion(`i${n}`))
    await network.reportConversions([
      booking,
      conversion('old', { at: daysAgo(name === 'google' ? 64 : 7) }),
      ...many,
    ])
    await network.reportConversions([booking])
    const { conversions, requests } = await simulator.books()
    expect(conversions).toHaveLength(2002)
    expect(conversions.find(({ id }) => id === 'b1')).toMatchObject(
      name === 'google'
        ? {
            destination: '7002',
            fields: { conversionValue: 435.5, currency: 'EUR', adIdentifiers: { gclid: 'G1' } },
          }
        : {
            fields: {
              event_name: 'Purchase',
              custom_data: { value: 435.5, currency: 'EUR' },
              user_data: { fbc: `fb.1.${booking.clickedAt?.getTime()}.F1` },
            },
          },
    )
    expect(requests.some(({ decoded }) => decoded.includes('ada@'))).toBe(false)
  })

  it('reports no conversions without a conversion action or pixel', async () => {
    const variables = { GOOGLE_ADS_INQUIRY_ACTION_ID: '', META_PIXEL_ID: '' }
    const { network, calls } = await adRig(name, { variables })
    expect(network.takesConversions('inquiry')).toBe(false)
    expect(network.takesConversions('booking')).toBe(name === 'google')
    await network.reportConversions([conversion('i1')])
    expect(await calls(/events/)).toEqual([])
  })

  it('still has its connection and campaigns after the simulator restarts', async () => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'simulator-'))
    onTestFinished(() => fs.rmSync(folder, { recursive: true }))
    const stateFile = path.join(folder, 'state.json')
    const first = await adRig(name, { stateFile })
    const parts = await first.create()
    await first.simulator.stop()
    await expect(first.network.accounts()).rejects.toMatchObject({ outcome: 'unknown' })

    const second = await adRig(name, { stateFile, refreshToken: first.token })
    expect(await second.create()).toEqual(parts)
  })
})
