import { expect, test } from 'vitest'
import { runSchedules } from '@/features/catalog/schedules/run-schedules'
import { failedScheduleTasks } from '@/features/office/today/schedule-tasks'
import { inMs } from '@/lib/base/clock'
import { clockTimeIn } from '@/lib/base/time-zone'
import { env } from '@/lib/env'
import { contentVersion } from '@/lib/runtime/content-version.mjs'
import { unique } from '../../../support/api'
import { asOwner, call, DAY, passTime, shop } from '../../../support/shop'
import { newTour, saveDraft } from '../../../support/shop-content'

const schedule = (tour: string, action: string, days = 1) =>
  asOwner('POST', `${tour}/schedule`, { action, at: inMs(days * DAY).toISOString() })
const schedulesOf = async (tour: string) =>
  (await asOwner('GET', `${tour}/schedule`)).json.schedules
const actionsOf = async (tour: string) => (await schedulesOf(tour)).map(({ action }) => action)
const versionsOf = async (tour: string) =>
  (await asOwner('GET', `/tours/versions?where[parent][equals]=${tour.split('/')[2]}`)).json.docs

async function after(days: number) {
  passTime(days * DAY)
  await runSchedules(shop.payload)
}

async function tourWithChanges() {
  const tour = await newTour({ summary: 'Old' })
  await saveDraft(tour, { summary: 'New' })
  return tour
}

export function schedules() {
  test('the old text stays up until the time, and then the newest draft goes live, once', async () => {
    const tour = await tourWithChanges()
    const at = clockTimeIn(env().TIME_ZONE, inMs(DAY))
    const { json } = await asOwner('POST', `${tour}/schedule`, { action: 'publish', at })
    expect(clockTimeIn(env().TIME_ZONE, new Date(json.at))).toBe(at)
    await saveDraft(tour, { summary: 'Newer' })
    await asOwner('PATCH', tour, { places: 'Added by a program' })
    await after(0.9)
    expect((await call('GET', tour)).json.summary).toBe('Old')

    const [versions, pages] = [(await versionsOf(tour)).length, contentVersion()]
    passTime(DAY)
    await Promise.all([1, 2, 3].map(() => runSchedules(shop.payload)))
    expect((await call('GET', tour)).json.summary).toBe('Newer')
    expect(await versionsOf(tour)).toHaveLength(versions + 1)
    expect(contentVersion()).toBeGreaterThan(pages)
    expect(await schedulesOf(tour)).toEqual([])
  })

  test('a new tour comes and goes, in order after downtime, even if its draft is invalid', async () => {
    const [watched, missed] = [
      await newTour({ _status: 'draft' }),
      await newTour({ _status: 'draft' }),
    ]
    for (const tour of [watched, missed]) {
      expect((await schedule(tour, 'unpublish', 3)).status).toBe(409)
      await schedule(tour, 'publish', tour === watched ? 1 : 2.5)
      expect((await schedule(tour, 'unpublish', 3)).status).toBe(200)
      expect((await call('GET', tour)).status).toBe(404)
    }
    await after(2)
    expect((await call('GET', watched)).status).toBe(200)
    await saveDraft(watched, { title: '' })
    await after(30)
    for (const tour of [watched, missed]) {
      expect((await call('GET', tour)).status).toBe(404)
      expect(await schedulesOf(tour)).toEqual([])
    }
  })

  test('what could not be carried out is refused, with its reason', async () => {
    const slug = unique('taken')
    const live = await newTour({ slug })
    const reason = async (...args: Parameters<typeof schedule>) =>
      (await schedule(...args)).json.message
    expect(await reason(live, 'publish')).toContain('no changes')
    expect(await reason(live, 'unpublish', -1)).toContain('has passed')
    const tour = await newTour({ _status: 'draft' })
    await saveDraft(tour, { title: '' })
    expect(await reason(tour, 'publish')).toMatch(/Title: .*required/)
    await saveDraft(tour, { title: 'Second', slug })
    expect(await reason(tour, 'publish')).toContain('already has this address')
    const id = tour.split('/')[2]
    await shop.payload.db.updateOne({ collection: 'tours', id, data: { isPrivateTrip: true } })
    expect(await reason(tour, 'publish')).toContain('private trip')
    expect(await schedulesOf(tour)).toEqual([])
  })

  test('one that fails later is shown on the record and on Today, and is not tried again', async () => {
    const slug = unique('wanted')
    const tour = await newTour({ _status: 'draft', title: 'Too late' })
    await saveDraft(tour, { slug })
    await schedule(tour, 'publish')
    await newTour({ slug })
    await after(2)
    const problem = expect.stringContaining('already has this address')
    expect(await schedulesOf(tour)).toMatchObject([{ problem }])
    const tasks = async () => (await failedScheduleTasks(shop.payload)).tasks
    expect(await tasks()).toMatchObject([{ title: 'Too late', detail: problem }])

    await saveDraft(tour, { slug: unique('free') })
    await after(1)
    expect((await call('GET', tour)).status).toBe(404)
    await asOwner('PATCH', tour, { _status: 'published' })
    expect(await tasks()).toEqual([])
  })

  test('publishing, restoring, unpublishing and cancelling end it, and a copy has none', async () => {
    const tour = await tourWithChanges()
    await schedule(tour, 'publish')
    await schedule(tour, 'unpublish', 2)
    const [scheduled] = await versionsOf(tour)
    const copy = `/tours/${(await asOwner('POST', `${tour}/duplicate`)).json.doc.id}`
    expect(await actionsOf(copy)).toEqual([])
    await asOwner('DELETE', copy)
    expect(await actionsOf(tour)).toEqual(['publish', 'unpublish'])

    await asOwner('PATCH', tour, { _status: 'published' })
    expect(await actionsOf(tour)).toEqual(['unpublish'])
    await saveDraft(tour, { summary: 'Again' })
    await schedule(tour, 'publish')
    const restored = await asOwner('POST', `/tours/versions/${scheduled.id}`)
    expect(restored.json.message).toContain('no longer scheduled')
    expect(await actionsOf(tour)).toEqual(['unpublish'])
    await asOwner('PATCH', tour, { _status: 'draft' })
    expect(await actionsOf(tour)).toEqual([])

    await schedule(tour, 'publish')
    await asOwner('POST', `${tour}/cancel-schedule`, { action: 'publish' })
    await after(3)
    expect((await call('GET', tour)).status).toBe(404)
  })
}
