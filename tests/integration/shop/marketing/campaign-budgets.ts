import { beforeEach, describe, expect, test } from 'vitest'
import { now, setClock } from '@/lib/base/clock'
import { addDays } from '@/lib/base/day'
import { dayIn, startOfDayIn } from '@/lib/base/time-zone'
import { networkNames, type NetworkName } from '@/providers/ads/types'
import {
  campaignsAt,
  connectGoogle,
  createCampaign,
  editCampaign,
  networks,
  onlyCampaign,
  requestsTo,
  runAdJobs,
  startCampaign,
  toggle,
} from '../../../support/advertising'
import { HOUR, MINUTE, passTime } from '../../../support/shop'
import { stored } from '../../../support/visits'

const ZONE = 'Pacific/Auckland'
const day = (ahead = 0) => addDays(dayIn(ZONE, now()), ahead)
const goTo = (ahead: number, hour: number) =>
  setClock(new Date(startOfDayIn(ZONE, day(ahead)).getTime() + hour * HOUR))

const remote = async (name: NetworkName) => (await campaignsAt(name))[0]
const spent = async (name: NetworkName) => (await remote(name))?.figures?.spentCents ?? 0

/** The site does nothing for weeks, and the network spends twice the budget on every day it may. */
async function worstWeeks(name: NetworkName) {
  for (let days = 0; days < 45; days++) {
    await networks[name].spendToday(2)
    goTo(1, 12)
  }
  return spent(name)
}

/** What the one ad says and where it leads. */
async function adAt(name: NetworkName) {
  const ads = (await remote(name))?.parts.filter(({ kind }) => kind === 'ad') ?? []
  expect(ads.map(({ status }) => status)).toEqual(['active'])
  const { assets } = await networks[name].books()
  return JSON.stringify(assets.find(({ id }) => id === ads[0]?.fields.creative) ?? ads[0])
}

const WRITES = { google: 'googleAds:mutate', facebook: 'POST /v26.0/(\\d+|.*/adcreatives)$' }
const CHANGE = {
  dailyBudget: 30,
  totalBudget: 700,
  landingPath: '/slabs',
  adCopy: { headline: 'New words' },
}

function atEither(name: NetworkName) {
  beforeEach(async () => {
    await networks[name].behave({ timeZone: ZONE })
    goTo(1, 12)
  })

  test.each([
    [20, 500],
    [20, 60],
    [20, 20],
    [300, 1000],
  ])('%d a day stays within %d while the site is down', async (dailyBudget, totalBudget) => {
    await startCampaign(name, { dailyBudget, totalBudget })
    const total = await worstWeeks(name)
    expect(total).toBeLessThanOrEqual(totalBudget * 100)
    expect(total).toBeGreaterThan(totalBudget * 50)
  })

  test('while the site runs, nearly all of a total is spent, with no day left out', async () => {
    await startCampaign(name, { dailyBudget: 10, totalBudget: 90 })
    const totals = []
    for (let days = 0; days < 18; days++) {
      await networks[name].spendToday(1)
      totals.push(await spent(name))
      goTo(1, 0.2)
      await runAdJobs()
      await runAdJobs(7 * HOUR)
    }
    expect(totals.slice(0, 6)).toEqual([1000, 2000, 3000, 4000, 5000, 6000])
    expect(new Set(totals).size).toBe(totals.indexOf(totals.at(-1) ?? 0) + 1)
    expect(totals.at(-1)).toBeGreaterThan(8500)
    expect(await worstWeeks(name)).toBeLessThanOrEqual(9000)
    expect((await onlyCampaign()).delivery.state).toBe('ended')
  })

  test('after a long pause it runs again, on what is left', async () => {
    const id = await startCampaign(name, { dailyBudget: 5, totalBudget: 90 })
    await networks[name].spendToday(2)
    await toggle(id, 'paused')
    goTo(120, 2)
    expect((await toggle(id, 'active')).status).toBe(200)
    const total = await worstWeeks(name)
    expect(total).toBeGreaterThan(7000)
    expect(total).toBeLessThanOrEqual(9000)
  })

  test('a lower total holds too, and one that today’s budget could pass pauses it', async () => {
    const id = await startCampaign(name, { dailyBudget: 40, totalBudget: 900 })
    await runAdJobs()
    expect((await editCampaign(id, { dailyBudget: 5, totalBudget: 10 })).json.message).toContain(
      'already spent €14',
    )
    const { json } = await editCampaign(id, { dailyBudget: 5, totalBudget: 60 })
    expect(json.message).toContain('did not cover another day')
    expect((await remote(name))?.status).toBe('paused')
    expect((await toggle(id, 'active')).json.message).toContain('Start it tomorrow')
    goTo(1, 12)
    expect((await toggle(id, 'active')).status).toBe(200)
    expect(await worstWeeks(name)).toBeLessThanOrEqual(6000)
  })

  test('a campaign that has no end date from us gets one', async () => {
    await startCampaign(name, { dailyBudget: 5, totalBudget: 90 })
    await networks[name].setLimitsInDashboard((await remote(name))?.id ?? '', { lastDay: null })
    await stored('campaigns').updateMany({}, { $unset: { limits: 1, lists: 1, timeZone: 1 } })
    await runAdJobs(HOUR)
    expect(await onlyCampaign()).toMatchObject({ status: 'active', design: { endDate: null } })
    expect(await worstWeeks(name)).toBeLessThanOrEqual(9000)
  })

  test('a budget and an end date that are set at the network are kept', async () => {
    await startCampaign(name, { totalBudget: 90 })
    const limits = { dailyCents: 700, lastDay: day(2) }
    await networks[name].setLimitsInDashboard((await remote(name))?.id ?? '', limits)
    await runAdJobs(HOUR)
    await runAdJobs(24 * HOUR)
    expect(await remote(name)).toMatchObject(limits)
    expect((await onlyCampaign()).design).toMatchObject({ dailyCents: 700, endDate: day(1) })
  })

  test('dates are days of the account, and the start moves only until it has come', async () => {
    const id = await startCampaign(name, { startDate: day(3), endDate: day(6) })
    expect(await remote(name)).toMatchObject({ firstDay: day(3), lastDay: day(6) })
    expect((await onlyCampaign()).delivery.state).toBe('scheduled')
    await editCampaign(id, { startDate: day(1) })
    expect(await remote(name)).toMatchObject({ firstDay: day(1), lastDay: day(6) })
    await editCampaign(id, { startDate: null, endDate: day(2) })
    expect(await remote(name)).toMatchObject({ firstDay: day(), lastDay: day(2) })
    for (const dates of [{ startDate: day(1) }, { endDate: day(-1) }, { endDate: '31.12.' }])
      expect(Object.keys((await editCampaign(id, dates)).json.fields)).toEqual(Object.keys(dates))

    expect(await worstWeeks(name)).toBe(12_000)
    expect((await onlyCampaign()).delivery.state).toBe('ended')
    await toggle(id, 'paused')
    expect((await toggle(id, 'active')).json.message).toContain('end date has passed')
    await editCampaign(id, { endDate: '' })
    await toggle(id, 'active')
    expect(await worstWeeks(name)).toBeGreaterThan(45_000)
  })

  test('a change reaches the one ad, is safe to repeat, and makes an open form stale', async () => {
    const id = await startCampaign(name)
    const form = { ...CHANGE, tour: '', revision: 0 }
    const replies = await Promise.all([editCampaign(id, form), editCampaign(id, form)])
    expect(replies.map(({ status }) => status)).toEqual([200, 200])
    expect(await remote(name)).toMatchObject({ status: 'active', dailyCents: 3000 })
    expect(await adAt(name)).toMatch(/\/slabs\?utm.*New words/)
    const writes = (await requestsTo(name, new RegExp(WRITES[name]))).length

    expect((await editCampaign(id, { dailyBudget: 25, revision: 0 })).status).toBe(409)
    expect((await editCampaign(id, { landingPath: '/slbas' })).json.message).toContain('/slabs?')
    await runAdJobs(MINUTE)
    expect(await requestsTo(name, new RegExp(WRITES[name]))).toHaveLength(writes)
    expect((await onlyCampaign()).budget).toMatchObject({ daily: 30, total: 700 })
    expect(await worstWeeks(name)).toBeGreaterThan(60_000)
    expect(await spent(name)).toBeLessThanOrEqual(70_000)
  })

  const steps = name === 'google' ? [1, 2] : [1, 2, 3, 4]

  test.each(steps)(
    'a change that is refused at step %d is recorded as far as it got',
    async (nth) => {
      const id = await startCampaign(name)
      await networks[name].addFault({ effect: 'refuse', match: WRITES[name], nth })
      const { status, json } = await editCampaign(id, { ...CHANGE, revision: 0 })
      const isHalf = nth > steps.length / 2
      expect([status, json.message.includes('but the ad is not')]).toEqual([422, isHalf])
      await runAdJobs(MINUTE)
      const [dailyCents, totalCents] = isHalf ? [3000, 70_000] : [2000, 50_000]
      expect(await onlyCampaign()).toMatchObject({
        status: 'active',
        isChanging: false,
        design: { dailyCents, totalCents, landingPath: '/tours', endDate: null },
      })
      expect(await remote(name)).toMatchObject({
        dailyCents,
        ...(name === 'facebook' && { capCents: totalCents }),
      })
      expect(await adAt(name)).not.toContain('New words')
      expect((await editCampaign(id, { ...CHANGE, revision: json.revision })).status).toBe(200)
      expect(await adAt(name)).toContain('New words')
    },
  )

  test.each(steps.flatMap((nth) => (['drop', 'fail'] as const).map((it) => [it, nth] as const)))(
    'a change that meets a %s at step %d is finished by the job',
    async (effect, nth) => {
      const id = await startCampaign(name)
      await networks[name].addFault({ effect, match: WRITES[name], nth })
      expect((await editCampaign(id, CHANGE)).json.message).toContain('We keep sending')
      expect((await onlyCampaign()).isChanging).toBe(true)
      await adAt(name)
      await runAdJobs(MINUTE)
      expect(await onlyCampaign()).toMatchObject({
        isChanging: false,
        error: null,
        design: { dailyCents: 3000, totalCents: 70_000, landingPath: '/slabs', endDate: null },
      })
      expect(await adAt(name)).toContain('New words')
      const { assets } = await networks[name].books()
      expect(assets.filter(({ kind }) => kind === 'creative').length).toBeLessThanOrEqual(2)
      expect(await worstWeeks(name)).toBeLessThanOrEqual(70_000)
    },
  )

  test('it does not start while the network refuses its end date', async () => {
    const { id } = (await createCampaign(name, { totalBudget: 90 })).json
    passTime(72 * HOUR)
    await networks[name].addFault({ effect: 'refuse', match: WRITES[name] })
    expect((await toggle(id, 'active')).status).toBe(422)
    expect((await remote(name))?.status).toBe('paused')
  })
}

export function campaignBudgets() {
  beforeEach(connectGoogle)
  describe.each(networkNames)('at %s', atEither)
}
