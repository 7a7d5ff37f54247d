import { pbkdf2Sync, randomBytes } from 'node:crypto'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ensureOwner, resetOwnerPassword } from '../../../../scripts/tasks/owner-account'
import {
  newAccount,
  statuses,
  times,
  useSettings,
  withToken,
  works,
} from '../../../support/accounts'
import { uniqueEmail } from '../../../support/api'
import { asOwner, call, CLERK, HOUR, passTime, shop } from '../../../support/shop'

const NEW = 'ribbed tower sunset'
const PUBLIC = { SITE_URL: 'https://tours.example', OWNER_PASSWORD: undefined }

const reset = (token: string, password = NEW) =>
  call('POST', '/users/reset-password', { token, password })

/** Does what `npm run reset-password` does, and gives what it prints. */
export async function runReset(email: string, clearSecondFactor = false) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  onTestFinished(() => log.mockRestore())
  await resetOwnerPassword(shop.payload, { email, clearSecondFactor })
  const output = log.mock.calls.join('\n')
  log.mockClear()
  return { output, password: /Password: +(\S+)/.exec(output)?.[1] }
}

export function passwords() {
  test.each([
    ['password', () => ({ password: NEW })],
    ['email', () => ({ email: uniqueEmail() })],
  ])('a change of one’s own %s needs the current password', async (_, change) => {
    const { id, edit, send, password, stored } = await newAccount()
    const before = await stored()
    for (const currentPassword of [undefined, 'a guess']) {
      const { status, json } = await edit({ ...change(), currentPassword })
      expect([status, Object.keys(json.fields)]).toEqual([400, ['currentPassword']])
      await send('PATCH', `/users?where[id][equals]=${id}`, { ...change(), currentPassword })
    }
    expect(await stored()).toEqual(before)
    const { status, text } = await edit({ ...change(), currentPassword: password })
    expect(status).toBe(200)
    expect(text + JSON.stringify(await stored())).not.toContain(password)
  })

  test('other edits need none, and an email that is taken is refused', async () => {
    const { edit, email, password } = await newAccount()
    expect((await edit({ name: 'Nino', email: email.toUpperCase() })).status).toBe(200)
    const { status, json } = await edit({ email: CLERK, currentPassword: password })
    expect([status, Object.keys(json.fields)]).toEqual([400, ['email']])
  })

  test('a change ends the other sessions and any link, and is audited', async () => {
    const { edit, signIn, link, password, token, audited } = await newAccount()
    const [other, mailed] = [(await signIn()).json.token, await link()]
    await edit({ password: NEW, currentPassword: password })
    expect([await works(token), await works(other)]).toEqual([true, false])
    expect((await reset(mailed, `${NEW} again`)).status).toBe(403)
    expect(await statuses([signIn(), signIn({ password: NEW })])).toEqual([200, 401])
    expect(await audited()).toEqual(['account created, as staff', 'password changed'])
  })

  test('an owner sets a colleague’s with their own', async () => {
    const [boss, clerk] = [await newAccount('owner'), await newAccount()]
    const set = async (currentPassword?: string) =>
      (await boss.send('PATCH', `/users/${clerk.id}`, { password: NEW, currentPassword })).status
    expect([await set(), await set(clerk.password), await set(boss.password)]).toEqual([
      400, 400, 200,
    ])
    expect(await works(clerk.token)).toBe(false)
  })

  test('a stolen session gets ten guesses at the current password', async () => {
    const { edit } = await newAccount()
    const guess = () => edit({ password: NEW, currentPassword: 'a guess' })
    expect(await statuses(times(11, guess))).toEqual([...times(10, () => 400), 429])
  })

  test('a common one is refused wherever it is set', async () => {
    const { edit, link, email, password: currentPassword } = await newAccount('owner')
    const password = 'Password123'
    for (const { status, json } of [
      await asOwner('POST', '/users', { email: uniqueEmail(), password }),
      await edit({ password, currentPassword }),
      await reset(await link(), password),
    ])
      expect([status, json.fields.password]).toEqual([400, expect.stringContaining('most common')])

    useSettings({ OWNER_PASSWORD: password })
    await expect(runReset(email)).rejects.toThrow(/OWNER_PASSWORD.*most common/)
    await expect(ensureOwner(shop.payload)).resolves.toBeUndefined()
  })

  test('a common one that is already set still signs in', async () => {
    const { signIn, store } = await newAccount()
    const hash = pbkdf2Sync('password', 'salt', 600_000, 32, 'sha256').toString('hex')
    await store({ salt: 'salt', hash: `pbkdf2-sha256-v1:${hash}` })
    expect((await signIn({ password: 'password' })).status).toBe(200)
  })

  test('a link works once, and neither the account nor Outgoing mail gives it away', async () => {
    const { link, stored, email, token } = await newAccount()
    const mailed = await link()
    const { resetPasswordToken } = await stored()
    expect((await reset(resetPasswordToken as string)).status).toBe(403)
    const filed = await asOwner('GET', `/messages?where[to][equals]=${email}&select[html]=true`)
    expect(filed.text).toContain('/admin/reset/hidden')
    expect(filed.text).not.toContain(mailed)

    const both = await Promise.all([reset(mailed), reset(mailed)])
    expect(both.map(({ status }) => status).sort()).toEqual([200, 403])
    const opened = both.find(({ status }) => status === 200).json.token
    expect([await works(opened), await works(token)]).toEqual([true, false])
  })

  test('a link runs out after an hour', async () => {
    const mailed = await (await newAccount()).link()
    passTime(HOUR)
    expect((await reset(mailed)).status).toBe(403)
  })

  test('a printed one opens nothing on a public site until it is replaced', async () => {
    const { id, email, signIn, link } = await newAccount('owner')
    useSettings(PUBLIC)
    const { password } = await runReset(email)
    const { json } = await signIn({ password })
    expect(json.user.mustFirst).toBe('change-password')
    const send = withToken(json.token)
    for (const [method, path] of [
      ['GET', '/bookings'],
      ['GET', '/payments/export'],
      ['POST', '/users'],
      ['POST', '/users/second-factor/start'],
    ]) {
      const refused = await send(
        method,
        path,
        method === 'GET' ? undefined : { currentPassword: password },
      )
      expect([refused.status, refused.json.message]).toEqual([403, json.message])
    }
    const change = (changes) =>
      send('PATCH', `/users/${id}`, { currentPassword: password, ...changes })
    await change({ passwordWasPrinted: false, mustFirst: null })
    expect(await statuses([change({ password }), reset(await link(), password)])).toEqual([
      400, 400,
    ])
    expect((await send('GET', '/bookings')).status).toBe(403)

    await change({ password: NEW })
    expect((await send('GET', '/bookings')).status).toBe(200)
  })

  test('a printed one may stay on a laptop, until the site goes public', async () => {
    const { email, signIn } = await newAccount('owner')
    useSettings({ OWNER_PASSWORD: undefined })
    const send = withToken(
      (await signIn({ password: (await runReset(email)).password })).json.token,
    )
    expect((await send('GET', '/bookings')).status).toBe(200)
    useSettings({ SITE_URL: PUBLIC.SITE_URL })
    expect((await send('GET', '/bookings')).status).toBe(403)
  })

  test('one that version 0.1.0 printed is known by its form', async () => {
    const printed = await newAccount('owner', randomBytes(10).toString('hex'))
    const chosen = await newAccount('owner')
    useSettings(PUBLIC)
    expect((await printed.signIn()).json.user.mustFirst).toBeNull()
    for (const { store, edit } of [printed, chosen]) {
      await store({ $unset: { passwordWasPrinted: '' } })
      await edit({ name: 'Saved since the upgrade' })
    }
    expect((await printed.signIn()).json.user.mustFirst).toBe('change-password')
    expect((await chosen.signIn()).json.user.mustFirst).toBeNull()
  })
}
