import { expect, onTestFinished, test, vi } from 'vitest'
import { inspect } from 'node:util'
import { withState } from '@/features/marketing/ad-networks/connect-google'
import { env } from '@/lib/env'
import {
  addPeople,
  answerGoogle,
  campaignList,
  comeBack,
  connectGoogle,
  connection,
  createCampaign,
  networks,
  newAudience,
  requestsTo,
  runAdJobs,
  upload,
} from '../../../support/advertising'
import { asOwner, MINUTE, newRequest, passTime, shop } from '../../../support/shop'
import { withSettings } from '../../../support/visits'

const status = async () => (await connection('google')).status
const refresh = () => asOwner('POST', '/advertising/campaigns/refresh')

export function adConnections() {
  test('Google goes from not connected through awaiting to connected, and its state works once', async () => {
    expect(await status()).toBe('not_connected')
    const back = await answerGoogle()
    expect(await status()).toBe('awaiting_code')

    const mangled = new URL(back)
    mangled.searchParams.set('state', 'cut-short')
    expect((await comeBack(mangled)).status).toBe(400)
    expect((await comeBack(back)).text).toContain('Google Ads connected successfully')
    expect(await connection('google')).toMatchObject({
      status: 'connected',
      mode: 'simulated',
      account: { currency: 'EUR' },
    })
    expect(await comeBack(back)).toMatchObject({
      status: 400,
      text: expect.stringContaining('already used'),
    })
    expect(await requestsTo('google', /POST \/token/)).toHaveLength(2)
  })

  test('it is still awaiting while the code is being exchanged', async () => {
    const state = (await answerGoogle()).searchParams.get('state') ?? ''
    let meanwhile
    await withState(await newRequest(), state, async () => void (meanwhile = await status()))
    expect([meanwhile, await status()]).toEqual(['awaiting_code', 'not_connected'])
  })

  test('a late or a declining answer connects nothing', async () => {
    const late = await answerGoogle()
    passTime(16 * MINUTE)
    expect((await comeBack(late)).status).toBe(400)
    expect((await comeBack(await answerGoogle('deny'))).text).toContain('was not granted')
    expect(await status()).toBe('not_connected')
  })

  test('a pasted code or address connects too, and a wrong one gives Google’s reason', async () => {
    const exchange = (code: unknown) =>
      asOwner('POST', '/advertising/google-ads/exchange-token', { code })
    expect((await exchange('  ')).status).toBe(400)
    expect((await exchange('4/wrong')).json.message).toContain('Malformed auth code')
    expect((await exchange((await answerGoogle()).searchParams.get('code'))).status).toBe(200)
    await asOwner('POST', '/advertising/google-ads/disconnect')
    expect(await status()).toBe('not_connected')
    expect(await requestsTo('google', /revoke/)).toHaveLength(1)
    expect((await exchange((await answerGoogle()).href)).status).toBe(200)
    expect(await status()).toBe('connected')
  })

  test('an expired token is renewed, and a revoked one asks to reconnect', async () => {
    await connectGoogle()
    await networks.google.expireAccessTokens()
    expect((await createCampaign('google')).json.status).toBe('paused')

    await networks.google.revoke()
    expect((await refresh()).json.message).toContain('expired or revoked')
    expect(await status()).toBe('reconnect')
    await connectGoogle()
    expect((await refresh()).status).toBe(200)
    expect(await connection('google')).not.toHaveProperty('error')
  })

  test('Meta’s expired token is reported, and a new one is tried at once', async () => {
    const accounts = async () => (await asOwner('GET', '/facebook-ads/ad-accounts')).json
    expect(await accounts()).toMatchObject({
      success: true,
      connected: true,
      accounts: [{ currency: 'EUR' }],
    })
    const good = env().META_ACCESS_TOKEN
    withSettings({ META_ACCESS_TOKEN: 'an-older-token' })
    expect(await accounts()).toMatchObject({ success: false, connected: false, accounts: [] })
    expect((await connection('facebook')).status).toBe('reconnect')
    env().META_ACCESS_TOKEN = good
    expect((await connection('facebook')).status).toBe('connected')

    await networks.facebook.expireAccessTokens()
    expect((await accounts()).message).toContain('Session has expired')
    expect((await connection('facebook')).status).toBe('reconnect')
  })

  test('no token is in an answer, the log or the database', async () => {
    const logs = (['error', 'warn', 'info'] as const).map((level) =>
      vi.spyOn(shop.payload.logger, level),
    )
    onTestFinished(() => logs.forEach((log) => log.mockRestore()))
    const answers = [await comeBack(await answerGoogle())]
    await addPeople(50)
    const audience = await newAudience()
    for (const name of ['google', 'facebook'] as const) {
      answers.push(await upload(name, audience), await createCampaign(name))
      await networks[name].addFault({ effect: 'drop', times: 99 })
      answers.push(await createCampaign(name, { name: 'Lost' }))
      await networks[name].recover()
    }
    // Meta quotes a token that it does not know.
    const good = env().META_ACCESS_TOKEN
    withSettings({ META_ACCESS_TOKEN: `${good}-mistyped` })
    answers.push(await refresh(), await asOwner('POST', '/system-test/meta'))
    await runAdJobs(60 * MINUTE)

    const collections = (await shop.payload.db.connection.db?.collections()) ?? []
    const database = await Promise.all(collections.map((each) => each.find().toArray()))
    const logged = inspect(
      logs.map(({ mock }) => mock.calls),
      { depth: 9 },
    )
    const all = JSON.stringify([answers, await campaignList(), database, logged])
    expect(logged).toContain('did not answer')
    expect(all).toContain('Malformed access token [token]')
    expect(JSON.stringify(await requestsTo('google'))).toContain('simulated-refresh-')
    for (const secret of [
      'simulated-refresh-',
      'simulated-access-',
      good,
      env().GOOGLE_CLIENT_SECRET,
    ])
      expect(all.includes(String(secret)), secret).toBe(false)
  })
}
