import { Types } from 'mongoose'
import { afterAll, beforeAll, beforeEach, expect } from 'vitest'
import { syncUploads } from '@/features/marketing/audiences/upload-audience'
import { syncCampaigns } from '@/features/marketing/campaigns/sync'
import { env, parseEnv } from '@/lib/env'
import { adKeys } from '@/lib/env/ads'
import { sha256 } from '@/providers/ads/conventions'
import { networkNames, type NetworkName } from '@/providers/ads/types'
import { unique, uniqueEmail } from './api'
import { plainImage } from './records'
import { asOwner, call, passTime, shop } from './shop'
import { startPrivateAdSimulator, type PrivateAdSimulator } from './simulators'
import { stored } from './visits'

export const networks = {} as Record<NetworkName, PrivateAdSimulator>

const EMPTIED_COLLECTIONS = [
  ...['inquiries', 'subscribers', 'consents', 'bookings', 'audiences', 'campaigns'],
  ...['audience-uploads', 'audience-members', 'conversion-uploads', 'ad-connections'],
]

/**
 * Call this inside a `describe`. It gives the shop two simulated ad networks and a tour with a
 * picture. Each test starts with no contacts.
 */
export function withAdNetworks() {
  let before, photo: string, tour: string

  beforeAll(async () => {
    const { payload } = shop
    for (const name of networkNames) networks[name] = await startPrivateAdSimulator(name)
    const settings = parseEnv({ ...networks.google.settings, ...networks.facebook.settings })
    const names = [...Object.keys(adKeys), 'GOOGLE_API_URL', 'META_API_URL']
    before = Object.fromEntries(names.map((name) => [name, env()[name]]))
    for (const name of names) env()[name] = settings[name]

    const data = await plainImage(1300, 700).jpeg().toBuffer()
    const file = { data, name: 'ad.jpg', mimetype: 'image/jpeg', size: data.length }
    photo = (await payload.create({ collection: 'gallery-images', data: { alt: 'Red' }, file })).id
    const page = { title: 'Slabs', slug: 'slabs', heroImage: photo, _status: 'published' } as const
    tour = (await payload.create({ collection: 'tours', data: page })).id
  })

  beforeEach(async () => {
    for (const name of networkNames) await networks[name].reset()
    for (const name of EMPTIED_COLLECTIONS)
      await shop.payload.db.connection.collection(name).deleteMany({})
  })

  afterAll(async () => {
    Object.assign(env(), before)
    for (const name of networkNames) await networks[name].stop()
    await shop.payload.delete({ collection: 'tours', id: tour })
    await shop.payload.delete({ collection: 'gallery-images', id: photo })
  })
}

/** Submits Google's consent page, and returns the URL that it redirects to. */
export async function answerGoogle(answer = 'allow') {
  const { authUrl } = (await asOwner('GET', '/advertising/google-ads/auth-url')).json
  const scopes = new URL(authUrl).searchParams.get('scope')?.split(' ') ?? []
  const body = new URLSearchParams([['answer', answer], ...scopes.map((each) => ['scope', each])])
  const response = await fetch(authUrl, { method: 'POST', body, redirect: 'manual' })
  return new URL(response.headers.get('Location') ?? '')
}

export const comeBack = ({ pathname, search }: URL) =>
  call('GET', pathname.replace('/api', '') + search)

export async function connectGoogle() {
  expect((await comeBack(await answerGoogle())).status).toBe(200)
}

export const connection = async (name: NetworkName) =>
  (await asOwner('GET', '/advertising/connections')).json[name]

export async function addConsents(emails: string[], status = 'confirmed', fields = {}) {
  const at = new Date()
  const words = { source: 'Test', wording: 'Yes', givenAt: at, createdAt: at, updatedAt: at }
  await stored('consents').insertMany(
    emails.map((email) => ({ email, status, ...words, ...fields })),
  )
}

/** Adds people who each sent one inquiry, and returns their email addresses. */
export async function addPeople(count: number, consent: string | null = 'confirmed', fields = {}) {
  const emails = Array.from({ length: count }, uniqueEmail)
  const inquiry = { name: 'Ada de Vries', tour: new Types.ObjectId(shop.tour), ...fields }
  await stored('inquiries').insertMany(
    emails.map((email) => ({ email, createdAt: new Date(), ...inquiry })),
  )
  if (consent) await addConsents(emails, consent, { isDemo: 'isDemo' in fields })
  return emails
}

export const newAudience = async (criteria = {}): Promise<string> =>
  (await asOwner('POST', '/audiences', { name: unique('Audience'), ...criteria })).json.doc.id

export const upload = (name: NetworkName, segmentId: string) =>
  asOwner('POST', `/advertising/${name}-ads/create-audience`, { segmentId })

export const hashesOf = (emails: string[]) => emails.map(sha256).sort()

/** Returns the members of each list at the network. */
export const listsAt = async (name: NetworkName) =>
  (await networks[name].books()).lists.map(({ members }) => members.sort())

export const requestsTo = async (name: NetworkName, pattern = /./) =>
  (await networks[name].books()).requests.filter(({ line }) => pattern.test(line))

/** Lets this much time pass, and runs both advertising jobs once. */
export async function runAdJobs(afterMs = 0) {
  passTime(afterMs)
  await syncUploads(shop.payload)
  await syncCampaigns(shop.payload)
}

export const createCampaign = (name: NetworkName, fields = {}) =>
  asOwner('POST', `/advertising/${name}-ads/create-campaign`, { name: 'Spring', ...fields })

export const toggle = (id: string, status: string) =>
  asOwner('POST', `/advertising/campaigns/${id}/toggle`, { status })

export const campaignList = async () => (await asOwner('GET', '/advertising/campaigns')).json

export const onlyCampaign = async () => (await campaignList()).campaigns[0]

export const editCampaign = (id: string, changes: object) =>
  asOwner('POST', `/advertising/campaigns/${id}/edit`, changes)

/** Creates and starts a campaign, and returns its id. */
export async function startCampaign(name: NetworkName, fields = {}): Promise<string> {
  const { json } = await createCampaign(name, fields)
  expect(json).toMatchObject({ status: 'paused' })
  expect((await toggle(json.id, 'active')).json).toMatchObject({ status: 'active' })
  return json.id
}

export const campaignsAt = async (name: NetworkName) =>
  (await networks[name].books()).campaigns.filter(({ status }) => status !== 'removed')
