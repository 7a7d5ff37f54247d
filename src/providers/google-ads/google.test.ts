import { inspect } from 'node:util'
import { describe, expect, it, vi } from 'vitest'
import { z } from 'zod'
import { adRig, given, samplePlan } from '../../../tests/support/ad-rig'
import { sha256 } from '../ads/conventions'
import { googleSettings } from '../ads/settings'
import { googleApi } from './api'
import { hashEmail } from './audiences'
import { campaignOperations } from './campaign-operations'
import { googleAdsNetwork } from './network'
import { authUrl, exchangeCode, revoke } from './oauth'

vi.setConfig({ testTimeout: 30_000 })

const redirectUri = 'http://localhost:3000/api/advertising/google-ads/callback'

async function consentRig() {
  const rig = await adRig('google')
  const settings = given(googleSettings(rig.env))
  const page = new URL(authUrl(settings, { state: 'once', redirectUri }))
  const allScopes = given(page.searchParams.get('scope')).split(' ')

  async function press(answer: string, scopes = allScopes) {
    const body = new URLSearchParams([
      ['answer', answer],
      ...scopes.map((scope) => ['scope', scope]),
    ])
    const response = await fetch(page, { method: 'POST', body, redirect: 'manual' })
    return Object.fromEntries(new URL(given(response.headers.get('location'))).searchParams)
  }
  const exchange = (code = '') => exchangeCode(settings, { code, redirectUri })
  return { ...rig, settings, page, allScopes, press, exchange }
}

it('connects through the consent page, once for each code, until it is revoked', async () => {
  const { settings, page, press, exchange } = await consentRig()
  expect(await (await fetch(page)).text()).toContain('Simulated: no real money moves')
  expect(await press('deny')).toEqual({ error: 'access_denied', state: 'once' })

  const { code, state } = await press('allow')
  expect(state).toBe('once')
  const { refreshToken } = await exchange(code)
  await expect(exchange(code)).rejects.toThrow('invalid_grant')
  const network = googleAdsNetwork(settings, refreshToken)
  expect(await network.accounts()).toMatchObject([{ id: '1234567890' }])

  await revoke(settings, refreshToken)
  await revoke(settings, refreshToken)
  const error = await network.accounts().catch((thrown: unknown) => thrown)
  expect(error).toMatchObject({ outcome: 'signed-out' })
  expect(inspect(error, { depth: null })).not.toMatch(/simulated-(refresh|access|client-secret)/)
})

it('refuses a consent that lacks a scope or a refresh token', async () => {
  const { page, allScopes, press, exchange } = await consentRig()
  await expect(exchange((await press('allow', allScopes.slice(0, 1))).code)).rejects.toThrow(
    'no access to Data Manager',
  )
  page.searchParams.delete('access_type')
  await expect(exchange((await press('allow')).code)).rejects.toThrow('no refresh token')
})

it('caches an access token across clients, and refreshes one that has expired', async () => {
  const { simulator, network, env, token, calls } = await adRig('google')
  await Promise.all([
    network.accounts(),
    googleAdsNetwork(given(googleSettings(env)), token).accounts(),
  ])
  expect(await calls(/token/)).toHaveLength(1)
  await simulator.expireAccessTokens()
  expect(await network.accounts()).toHaveLength(1)
  expect(await calls(/token/)).toHaveLength(2)
})

it.each([
  ['throttle', 'throttled'],
  ['fail', 'unknown'],
  ['drop', 'unknown'],
] as const)('stays connected through a %s of the token service', async (effect, outcome) => {
  const { simulator, network } = await adRig('google')
  await simulator.addFault({ effect, match: 'token' })
  await expect(network.accounts()).rejects.toMatchObject({ outcome })
  expect(await network.accounts()).toHaveLength(1)
})

it.each([
  [' Ada.Byron+tours@GMail.com ', 'adabyron@gmail.com'],
  ['a.da+x.y@googlemail.com', 'ada@googlemail.com'],
  ['Ada.Byron+tours@example.com', 'ada.byron+tours@example.com'],
  ['a.da@notgmail.com', 'a.da@notgmail.com'],
])('hashes %j as %s', (typed, normal) => {
  expect(hashEmail(typed)).toBe(sha256(normal))
})

it('sends places, excluded ages, observed lists and keywords in one call, also through a manager', async () => {
  const variables = { GOOGLE_ADS_LOGIN_CUSTOMER_ID: '111-222-3333' }
  const { simulator, network, create, list, calls } = await adRig('google', { variables })
  const id = await list()
  await network.addMembers(id, [network.hash({ email: 'ada@example.com' })])
  expect((await calls(/:ingest/))[0]?.body).toContain('1112223333')
  await create({
    audienceIds: [id],
    countryCodes: ['us', 'GB'],
    ageMin: 30,
    ageMax: 55,
    objective: 'traffic',
  })
  const [campaign] = (await simulator.books()).campaigns
  const sent = (kind: string) =>
    campaign?.parts.filter((part) => part.kind === kind).map(({ fields }) => fields)

  expect(await calls(/mutate/)).toHaveLength(1)
  expect(campaign?.fields).toHaveProperty('targetSpend')
  expect(sent('location')).toMatchObject(
    [2840, 2826].map((n) => ({ location: { geoTargetConstant: `geoTargetConstants/${n}` } })),
  )
  expect(sent('ageRange')).toMatchObject(
    ['18_24', '65_UP'].map((ages) => ({ negative: true, ageRange: { type: `AGE_RANGE_${ages}` } })),
  )
  expect(sent('userList')).toHaveLength(1)
  expect(sent('keyword')).toMatchObject(samplePlan.keywords.map((text) => ({ keyword: { text } })))
})

it.each([
  [{ headlines: ['One', 'Two', 'two'] }, 'headlines: Too few.'],
  [{ descriptions: ['Short', 'x'.repeat(91)] }, 'Too long.'],
  [{ audienceIds: ['404'] }, 'Resource was not found'],
  [{ countryCodes: ['KP'] }, 'Google shows no ads in the country KP.'],
])('creates no part of a campaign with %o', async (changes, message) => {
  const { simulator, create } = await adRig('google')
  await expect(create(changes)).rejects.toThrow(message)
  expect((await simulator.books()).campaigns).toEqual([])
})

it('cannot create a campaign for conversions in an account without conversion tracking', async () => {
  const { simulator, network, create } = await adRig('google')
  await simulator.behave({ tracksConversions: false })
  expect(await network.terms()).toMatchObject({ tracksConversions: false })
  await expect(create()).rejects.toThrow('CONVERSION_TRACKING_NOT_ENABLED')
})

it.each([
  [{ colour: 'grey' }, 'Unknown name "colour"'],
  [{ membershipStatus: 'AJAR' }, "Invalid value at 'UserList.membershipStatus'"],
])("holds %o against Data Manager's protos", async (extra, message) => {
  const { env, token } = await adRig('google')
  const post = (fields: object) =>
    googleApi(given(googleSettings(env)), token).lists(
      'accountTypes/GOOGLE_ADS/accounts/1234567890/userLists',
      z.unknown(),
      {
        displayName: 'Leads',
        ingestedUserListInfo: { uploadKeyTypes: ['CONTACT_ID'] },
        ...fields,
      },
    )
  await expect(post(extra)).rejects.toThrow(message)
  await expect(post({})).resolves.toHaveProperty('id')
})

describe.runIf(process.env.PROVIDER_SCHEMAS)('the Google Ads descriptor', () => {
  it.each([
    ['"deliveryMethod"', '"delivery"', 'Unknown name "delivery"'],
    ['"PRESENCE"', '"PRESENT"', 'positiveGeoTargetType'],
    ['"maximizeConversions":{}', '"maximizeConversions":{},"targetSpend":{}', 'More than one'],
  ])(
    'refuses %s changed to %s, which passes without the descriptor',
    async (right, wrong, message) => {
      async function post(options: { schemas?: undefined }) {
        const { env, token } = await adRig('google', options)
        const api = googleApi(given(googleSettings(env)), token)
        const operations = JSON.stringify(campaignOperations(api.customer, samplePlan, []))
        const mutateOperations: unknown = JSON.parse(operations.replace(right, wrong))
        return api.ads(`${api.customer}/googleAds:mutate`, z.unknown(), { mutateOperations })
      }
      await expect(post({})).rejects.toThrow(message)
      await expect(post({ schemas: undefined })).resolves.toHaveProperty('mutateOperationResponses')
    },
  )
})
