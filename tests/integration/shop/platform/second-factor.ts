import { expect, onTestFinished, test } from 'vitest'
import { codeOf, newAccount, statuses, times, withToken, works } from '../../../support/accounts'
import { asOwner, call, records, shop } from '../../../support/shop'
import { runReset } from './passwords'

const SETTINGS = '/globals/sign-in-settings'

async function withFactor(role?: string) {
  const account = await newAccount(role)
  return { ...account, ...(await account.addSecondFactor()) }
}

export function secondFactor() {
  test('is set up with the password and a first code, which ends the other sessions', async () => {
    const { send, signIn, password, token, audited } = await newAccount('editor')
    const start = (currentPassword) =>
      send('POST', '/users/second-factor/start', { currentPassword })
    expect((await start('a guess')).status).toBe(400)
    const [first, second] = [(await start(password)).json, (await start(password)).json]
    const finish = ({ setUp }, code, as = send) =>
      as('POST', '/users/second-factor/finish', { setUp, code })
    expect((await finish(first, codeOf(second.key))).status).toBe(400)
    expect((await finish(first, codeOf(first.key), asOwner)).status).toBe(409)
    const other = (await signIn()).json.token
    expect(await works(other)).toBe(true)

    const inTwoTabs = [first, second].map((each) => finish(each, codeOf(each.key)))
    expect(await statuses(inTwoTabs)).toEqual([200, 409])
    expect([await works(token), await works(other)]).toEqual([true, false])
    expect((await audited()).at(-1)).toBe('second factor set up')
  })

  test('the password alone gives no session, and a code gives one once', async () => {
    const { signIn, nextCode, key, email, password } = await withFactor()
    const { status, json, headers } = await signIn()
    expect([status, json.needsCode, json.token]).toEqual([401, true, undefined])
    expect(headers.getSetCookie()).toEqual([])
    await expect(
      shop.payload.login({ collection: 'users', data: { email, password } }),
    ).rejects.toThrow('with a code')
    expect((await signIn({ code: codeOf(key) })).json.message).toContain('has been used')
    expect((await signIn({ code: codeOf(key, 90_000) })).status).toBe(401)

    const code = nextCode().replace(/.../, '$& ')
    expect((await signIn({ code, password: 'a guess' })).json.needsCode).toBeUndefined()
    expect(await statuses(times(3, () => signIn({ code })))).toEqual([200, 401, 401])
  })

  test('five wrong codes from anywhere stop codes, but not a recovery code', async () => {
    const { signIn, nextCode, key, recoveryCodes } = await withFactor()
    const guess = () => signIn({ code: codeOf(key, 600_000) })
    expect(await statuses(times(6, guess))).toEqual([...times(5, () => 401), 429])
    expect((await signIn({ code: nextCode() })).status).toBe(429)
    expect((await signIn({ code: recoveryCodes[0] })).status).toBe(200)
  })

  test('a recovery code works once, and new ones replace the rest', async () => {
    const { signIn, send, password, recoveryCodes, audited } = await withFactor()
    const code = recoveryCodes[0].toUpperCase()
    expect(await statuses(times(2, () => signIn({ code })))).toEqual([200, 401])
    const renew = (currentPassword) =>
      send('POST', '/users/second-factor/recovery-codes', { currentPassword })
    expect((await renew('a guess')).status).toBe(400)
    const [fresh] = (await renew(password)).json.recoveryCodes
    expect((await signIn({ code: recoveryCodes[1] })).status).toBe(401)
    expect((await signIn({ code: fresh })).status).toBe(200)
    expect(await audited()).toContain('recovery code used')
  })

  test('a password link changes nothing without a code', async () => {
    const { link, nextCode, stored } = await withFactor()
    const body = { token: await link(), password: 'ribbed tower sunset' }
    const before = await stored()
    const refused = await call('POST', '/users/reset-password', body)
    expect([refused.status, refused.json.needsCode]).toEqual([401, true])
    expect(await stored()).toEqual(before)
    const { json } = await call('POST', '/users/reset-password', { ...body, code: nextCode() })
    expect([await works(json.token), json.user.hasSecondFactor]).toEqual([true, true])
  })

  test('its data is stored unreadably, and no request reads, filters or writes it', async () => {
    const { id, send, edit, stored, key, recoveryCodes } = await withFactor('owner')
    const { secondFactor: kept } = await stored()
    for (const secret of [key, recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')])
      expect(JSON.stringify(kept)).not.toContain(secret)
    for (const { status, text } of [
      await send('GET', '/users/me'),
      await send('GET', '/users?showHiddenFields=true&select[secondFactor]=true'),
      await send('POST', '/users/refresh-token'),
      await edit({ hasSecondFactor: false, secondFactor: { key: null, recoveryCodes: [] } }),
    ])
      expect([status, text]).toEqual([200, expect.not.stringContaining('"secondFactor')])
    for (const query of ['where[secondFactor.key][like]=a', 'sort=secondFactor.lastStep'])
      expect((await send('GET', `/users?${query}`)).status).toBe(400)
    expect((await stored()).secondFactor).toEqual(kept)
    const listed = await send('GET', `/users/${id}?select[hasSecondFactor]=true`)
    expect(listed.json.hasSecondFactor).toBe(true)
  })

  test('a key that cannot be unsealed lets no code in, and names the remedies', async () => {
    const { signIn, store, nextCode, recoveryCodes } = await withFactor()
    await store({ 'secondFactor.key': 'sealed with another secret' })
    const { status, json } = await signIn({ code: nextCode() })
    expect([status, json.message]).toEqual([401, expect.stringContaining('--clear-second-factor')])
    expect((await signIn()).status).toBe(401)
    expect((await signIn({ code: recoveryCodes[0] })).status).toBe(200)
  })

  test('a user clears their own, and only an owner clears another’s', async () => {
    const [boss, clerk] = [await withFactor('owner'), await withFactor()]
    const clear = async (by, whose, currentPassword = by.password) =>
      (await by.send('POST', `/users/${whose.id}/clear-second-factor`, { currentPassword })).status
    expect([await clear(clerk, boss), await clear(boss, clerk, 'a guess')]).toEqual([403, 400])
    expect([await clear(boss, clerk), await clear(boss, boss)]).toEqual([200, 200])
    expect([await works(clerk.token), await works(boss.token)]).toEqual([false, true])
    expect(await statuses([clerk.signIn(), boss.signIn()])).toEqual([200, 200])
    expect((await clerk.audited()).at(-1)).toBe('second factor cleared')
  })

  test('a reset of the owner’s password clears it only when told to', async () => {
    const { email, signIn } = await withFactor('owner')
    const password = process.env.OWNER_PASSWORD
    expect((await runReset(email)).output).toContain('--clear-second-factor')
    expect((await signIn({ password })).json.needsCode).toBe(true)
    await runReset(email, true)
    expect((await signIn({ password })).status).toBe(200)
  })

  test('once it is required, a session without one can only set it up', async () => {
    const [boss, clerk] = [await newAccount('owner'), await newAccount()]
    onTestFinished(async () => {
      const data = { requireSecondFactor: false }
      await shop.payload.updateGlobal({ slug: 'sign-in-settings', data })
    })
    const insist = () => boss.send('POST', SETTINGS, { requireSecondFactor: true })
    expect((await insist()).json.fields.requireSecondFactor).toContain('your own')
    await boss.addSecondFactor()
    expect((await insist()).status).toBe(200)
    expect((await records('audit-log', { actor: boss.email })).at(-1).summary).toContain('required')

    const refreshed = (await clerk.send('POST', '/users/refresh-token')).json.refreshedToken
    const again = (await clerk.signIn()).json
    expect(again.user.mustFirst).toBe('add-second-factor')
    for (const token of [clerk.token, refreshed, again.token])
      expect((await withToken(token)('GET', '/bookings')).status).toBe(403)
    await clerk.addSecondFactor()
    expect(await statuses([clerk, boss].map(({ send }) => send('GET', '/bookings')))).toEqual([
      200, 200,
    ])
  })
}
