import { beforeEach, describe, expect, test } from 'vitest'
import { atNetwork } from '@/features/marketing/ad-networks/connections'
import { syncList } from '@/features/marketing/audiences/sync-list'
import { members } from '@/features/marketing/audiences/members'
import { unsubscribeLinks } from '@/features/platform/consent/links'
import { sha256 } from '@/providers/ads/conventions'
import { networkNames, type NetworkName } from '@/providers/ads/types'
import {
  addPeople,
  connectGoogle,
  createCampaign,
  hashesOf,
  listsAt,
  networks,
  newAudience,
  requestsTo,
  runAdJobs,
  upload,
} from '../../../support/advertising'
import { asOwner, call, HOUR, MINUTE, records, shop } from '../../../support/shop'
import { stored } from '../../../support/visits'

const ADD = { google: 'audienceMembers:ingest', facebook: 'POST .*/users' }
const REMOVE = { google: 'audienceMembers:remove', facebook: 'DELETE .*/users' }

const byLink =
  (path: string) =>
  (email = '') =>
    call('POST', path + new URL(unsubscribeLinks(shop.payload, email).oneClick).search)
const withdraw = byLink('/unsubscribe/advertising')
const unsubscribe = byLink('/unsubscribe')
const erase = async (email?: string) =>
  (await asOwner('POST', '/personal-data/erase', { email })).json

const shown = async () =>
  (await asOwner('GET', '/advertising/audiences')).json.audiences[0].uploads[0]

async function settle() {
  for (let round = 0; round < 3; round++) await runAdJobs(HOUR)
}

let people: string[], audience: string

function atEither(name: NetworkName) {
  test('nobody without consent leaves in any form, and nobody’s address in clear', async () => {
    const others = []
    for (const consent of [null, 'pending', 'withdrawn'])
      others.push(
        ...(await addPeople(1, consent, { name: 'Private', city: 'Hidden', country: 'Peru' })),
      )
    expect((await upload(name, audience)).status).toBe(200)
    await settle()
    expect(await listsAt(name)).toEqual([hashesOf(people)])
    expect(await shown()).toMatchObject({ network: name, status: 'done', members: 53 })
    const sent = JSON.stringify(await requestsTo(name))
    for (const text of ['@example.org', ...hashesOf([...others, 'private', 'hidden', 'pe'])])
      expect(sent).not.toContain(text)
    expect(await requestsTo(name, RegExp(ADD[name]))).toHaveLength(1)
  })

  test('a live network gets no demo people, even from a site on trial', async () => {
    await upload(name, audience)
    await addPeople(2, 'confirmed', { isDemo: true })
    const asLive = () =>
      atNetwork(shop.payload, name, async ({ network }) =>
        syncList(
          shop.payload,
          { ...network, mode: 'live' },
          (await records('audience-uploads'))[0],
        ),
      )
    await asLive()
    expect(await listsAt(name)).toEqual([hashesOf(people)])
    await settle()
    expect((await listsAt(name))[0]).toHaveLength(55)
  })

  test('withdrawing, unsubscribing and erasure each reach the list at the next run', async () => {
    await upload(name, audience)
    await settle()
    for (const leave of [withdraw, unsubscribe, erase]) {
      await leave(people.pop())
      await runAdJobs()
      expect(await listsAt(name)).toEqual([hashesOf(people)])
    }
    await withdraw(people.pop())
    await settle()
    expect(await listsAt(name)).toEqual([hashesOf(people)])
    expect(await members(shop.payload).countDocuments()).toBe(49)
  })

  test('someone whose upload got no answer is removed all the same, and there is one list', async () => {
    await networks[name].addFault({ effect: 'drop', match: 'POST .*(userLists|customaudiences)' })
    await networks[name].addFault({ effect: 'drop', match: ADD[name] })
    expect((await upload(name, audience)).status).toBe(502)
    await runAdJobs(MINUTE)
    expect(await listsAt(name)).toEqual([hashesOf(people)])
    await erase(people.pop())
    await settle()
    expect(await listsAt(name)).toEqual([hashesOf(people)])
    expect(await shown()).toMatchObject({ status: 'done', members: 52, error: null })
  })

  test('a removal backs off while throttled, and outlasts an outage and a lost answer', async () => {
    await upload(name, audience)
    await settle()
    for (const [index, effect] of (['throttle', 'fail', 'drop'] as const).entries())
      await networks[name].addFault({ effect, match: REMOVE[name], nth: index + 1 })
    await withdraw(people.pop())
    const tries = []
    for (const seconds of [0, 29, 1, 59, 1, 120]) {
      await runAdJobs(seconds * 1000)
      tries.push((await requestsTo(name, RegExp(REMOVE[name]))).length)
      if (seconds === 29) expect((await shown()).error).toMatch(/^(Google|Meta): /)
    }
    expect(tries).toEqual([1, 1, 2, 2, 3, 4])
    expect(await listsAt(name)).toEqual([hashesOf(people)])
  })

  test('a partial failure is shown, and a removal that fails later is sent again', async () => {
    await networks[name].behave({ uploads: 'partial' })
    await upload(name, audience)
    await settle()
    expect(await shown()).toMatchObject({
      status: 'partly-failed',
      detail: expect.stringContaining('1 refused'),
    })

    await networks[name].recover()
    await upload(name, audience)
    await settle()
    await networks[name].behave({ uploads: 'fail' })
    await erase(people.pop())
    await settle()
    expect((await listsAt(name))[0]).toHaveLength(53)
    await networks[name].recover()
    await settle()
    expect(await listsAt(name)).toEqual([hashesOf(people)])
  })

  test('someone who leaves during the upload is removed at once, and again after it', async () => {
    await networks[name].behave({ uploads: 'hold' })
    await upload(name, audience)
    await withdraw(people.pop())
    await settle()
    expect(await requestsTo(name, RegExp(REMOVE[name]))).toHaveLength(1)
    await networks[name].recover()
    await settle()
    expect(await requestsTo(name, RegExp(REMOVE[name]))).toHaveLength(2)
    expect(await members(shop.payload).countDocuments()).toBe(52)
  })

  test('narrowing the audience or deleting it takes people off the list', async () => {
    const italians = await addPeople(50, 'confirmed', { country: 'Italy' })
    await upload(name, audience)
    await settle()
    await asOwner('PATCH', `/audiences/${audience}`, { country: 'Italy' })
    await runAdJobs()
    expect(await listsAt(name)).toEqual([hashesOf(italians)])
    await networks[name].addFault({ effect: 'fail', match: REMOVE[name] })
    await asOwner('DELETE', `/audiences/${audience}`)
    await settle()
    expect(await listsAt(name)).toEqual([[]])
    expect(await stored('audience-uploads').countDocuments()).toBe(0)
    expect(await members(shop.payload).countDocuments()).toBe(0)
  })
}

export function uploadedLists() {
  beforeEach(async () => {
    await connectGoogle()
    people = await addPeople(53)
    audience = await newAudience()
  })

  describe.each(networkNames)('at %s', atEither)

  test('when Meta will not shrink a list, the list goes, and stays gone until the next upload', async () => {
    await upload('facebook', audience)
    await networks.facebook.behave({ smallestList: 100 })
    await networks.facebook.addFault({ effect: 'drop', match: 'DELETE /v26.0/\\d+$' })
    await withdraw(people.pop())
    await settle()
    expect(await listsAt('facebook')).toEqual([])
    expect(await shown()).toMatchObject({
      status: 'deleted',
      detail: expect.stringContaining('have stopped'),
    })
    expect(await members(shop.payload).countDocuments()).toBe(0)

    await upload('facebook', audience)
    expect(await listsAt('facebook')).toEqual([hashesOf(people)])
  })

  test('any other refusal by Meta keeps the list, and the removal is tried again', async () => {
    await upload('facebook', audience)
    await networks.facebook.addFault({ effect: 'refuse', match: REMOVE.facebook })
    await withdraw(people.pop())
    await runAdJobs()
    expect((await shown()).error).toMatch(/^Meta: /)
    await settle()
    expect(await listsAt('facebook')).toEqual([hashesOf(people)])
  })

  test('people who only stopped meeting the criteria do not cost Meta’s list', async () => {
    const italians = await addPeople(50, 'confirmed', { country: 'Italy' })
    await upload('facebook', audience)
    await networks.facebook.behave({ smallestList: 100 })
    await asOwner('PATCH', `/audiences/${audience}`, { country: 'Italy' })
    await withdraw(people.pop())
    await settle()
    expect(await listsAt('facebook')).toEqual([hashesOf([...people, ...italians])])
    expect((await shown()).detail).toMatch(/no longer meet the criteria/)

    await networks.facebook.recover()
    await settle()
    expect(await listsAt('facebook')).toEqual([hashesOf(italians)])
    expect((await shown()).detail).toBeNull()
  })

  test('a list that was deleted at Meta is shown as deleted', async () => {
    await upload('facebook', audience)
    await settle()
    await networks.facebook.reset()
    await withdraw(people.pop())
    await settle()
    expect(await shown()).toMatchObject({ status: 'deleted', error: null })
  })

  test('an audience that a campaign uses is deleted only after a warning', async () => {
    await upload('facebook', audience)
    await createCampaign('facebook', { audiences: [audience] })
    const refused = await asOwner('DELETE', `/audiences/${audience}`)
    expect([refused.status, refused.json.message]).toEqual([
      409,
      expect.stringContaining('“Spring”'),
    ])
    await asOwner('DELETE', `/audiences?where[id][equals]=${audience}`)
    expect(await records('audiences', { id: audience })).toHaveLength(1)
    expect((await asOwner('POST', `/audiences/${audience}/delete-anyway`, {})).status).toBe(200)
    expect(await records('audiences', { id: audience })).toEqual([])
  })

  test.each([
    [{ seenFrom: '2026-05-02' }, { seenTo: '2026-05-01' }, { seenTo: '2026-05-02' }],
    [{ reachFrom: 5000 }, { reachTo: 10 }, { reachTo: 5000 }],
  ])('an audience with %o cannot have %o', async (from, below, equal) => {
    const save = async (changes) =>
      (await asOwner('PATCH', `/audiences/${audience}`, changes)).status
    const statuses = [
      await save({ ...from, ...below }),
      await save(from),
      await save(below),
      await save(equal),
    ]
    expect(statuses).toEqual([400, 200, 400, 200])
  })

  test('an erasure says that a list has to wait for Google, and reconnecting corrects it', async () => {
    await upload('google', audience)
    await asOwner('POST', '/advertising/google-ads/disconnect')
    const email = people.pop() ?? ''
    expect((await erase(email)).waiting).toEqual([
      expect.stringContaining('Google Ads is not connected'),
    ])
    await settle()
    expect((await listsAt('google'))[0]).toContain(sha256(email))
    expect((await upload('google', audience)).json.message).toBe(
      'Connect Google Ads first to create audiences automatically.',
    )
    await connectGoogle()
    await runAdJobs()
    expect(await listsAt('google')).toEqual([hashesOf(people)])
  })
}
