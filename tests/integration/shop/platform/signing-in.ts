import { createLocalReq } from 'payload'
import { expect, test } from 'vitest'
import { limitSignInAttempt } from '@/features/platform/users/guess-limits'
import { findAccount } from '@/features/platform/users/store'
import { from, newAccount, statuses, times, withToken, works } from '../../../support/accounts'
import { uniqueAddress, uniqueEmail } from '../../../support/api'
import { asOwner, call, HOUR, shop } from '../../../support/shop'

const WRONG = { password: 'not the password' }

/** A wrong guess that spares the hashing. Says whether it got as far as being checked. */
async function isChecked(email: string, address = uniqueAddress()) {
  const req = await createLocalReq({ req: { headers: new Headers(from(address)) } }, shop.payload)
  const account = await findAccount(req, { email: { equals: email } })
  let checked = false
  await limitSignInAttempt(req, email, account, async () => !(checked = true)).catch((error) =>
    expect(error.status).toBe(429),
  )
  return checked
}

const checkedOf = async (length: number, guess: () => Promise<boolean>) =>
  (await Promise.all(times(length, guess))).filter(Boolean).length

export function signingIn() {
  test('answers as Payload does, and shows nothing secret', async () => {
    const { signIn, id, email } = await newAccount()
    const { json, text } = await signIn({ email: ` ${email.toUpperCase()} ` })
    expect(json).toMatchObject({ exp: expect.any(Number), user: { id, email, role: 'staff' } })
    expect(text).not.toMatch(/hash|salt|"secondFactor|knownAddresses|passwordWasPrinted/)
    const [wrong, nobody] = [await signIn(WRONG), await signIn({ email: uniqueEmail() })]
    expect([wrong.status, wrong.json.errors.length]).toEqual([401, 1])
    expect([nobody.status, nobody.json]).toEqual([401, wrong.json])
  })

  test('a stranger gets ten guesses, however many are sent at once, and the user still gets in', async () => {
    const { signIn, browser } = await newAccount()
    const stranger = from(uniqueAddress())
    expect(await statuses(times(14, () => signIn(WRONG, stranger)))).toEqual([
      ...times(10, () => 401),
      ...times(4, () => 429),
    ])
    const lucky = await signIn({}, stranger)
    expect([lucky.status, Number(lucky.headers.get('Retry-After')) > 0]).toEqual([429, true])
    expect((await signIn()).status).toBe(200)
    expect((await signIn({}, { ...stranger, ...browser })).status).toBe(200)
  })

  test('an email without an account is limited like one with', async () => {
    const [email, address] = [uniqueEmail(), uniqueAddress()]
    expect(await checkedOf(12, () => isChecked(email, address))).toBe(10)
  })

  test('one address gets thirty guesses over all accounts', async () => {
    const address = uniqueAddress()
    expect(await checkedOf(35, () => isChecked(uniqueEmail(), address))).toBe(30)
  })

  test('a few addresses cannot close the account to a new one', async () => {
    const { email, signIn } = await newAccount()
    const checked = []
    for (const address of times(12, uniqueAddress))
      checked.push(await checkedOf(12, () => isChecked(email, address)))
    expect(checked).toEqual([10, 10, ...times(10, () => 2)])
    expect((await signIn()).status).toBe(200)
  })

  test('many addresses get a hundred guesses, which keep out no known browser or address', async () => {
    const { email, signIn, browser } = await newAccount()
    const office = from(uniqueAddress())
    await signIn({}, office)
    expect(await checkedOf(110, () => isChecked(email))).toBe(100)
    expect((await signIn()).status).toBe(429)
    expect((await signIn({}, { Cookie: `${browser.Cookie}x` })).status).toBe(429)
    expect((await signIn({}, office)).status).toBe(200)
    expect((await signIn({}, browser)).status).toBe(200)

    await asOwner('POST', '/users/unlock', { email })
    expect((await signIn()).status).toBe(200)
  })

  test('an account that version 0.1.0 locked gets in', async () => {
    const { signIn, store } = await newAccount()
    await store({ loginAttempts: 10, lockUntil: new Date(Date.now() + HOUR) })
    expect((await signIn()).status).toBe(200)
  })

  test('right passwords from one address are not limited', async () => {
    const { signIn } = await newAccount()
    const office = from(uniqueAddress())
    expect(await statuses(times(12, () => signIn({}, office)))).toEqual(times(12, () => 200))
  })

  test('sign-ins, refreshes, sign-outs and edits at the same moment all take effect', async () => {
    const { id, signIn, edit, token, stored } = await newAccount()
    const leaving = (await Promise.all(times(3, () => signIn()))).map(({ json }) => json.token)
    const [signIns, refreshes, others] = await Promise.all([
      Promise.all(times(8, () => signIn())),
      Promise.all(times(4, () => withToken(token)('POST', '/users/refresh-token'))),
      statuses([
        ...leaving.map((each) => withToken(each)('POST', '/users/logout')),
        edit({ name: 'Nino' }),
        asOwner('PATCH', `/users/${id}`, { role: 'editor' }),
      ]),
    ])
    expect(others).toEqual(times(5, () => 200))
    const tokens = [...signIns, ...refreshes].map(({ json }) => json.token ?? json.refreshedToken)
    expect(await Promise.all(tokens.map(works))).toEqual(times(12, () => true))
    expect(await Promise.all(leaving.map(works))).toEqual(times(3, () => false))
    expect(await stored()).toMatchObject({ name: 'Nino', role: 'editor' })
  })

  test('no sign-in with the old password outlives a change made at the same moment', async () => {
    const { signIn, edit, password, token } = await newAccount()
    const [changed, ...signIns] = await Promise.all([
      edit({ password: 'ribbed tower sunset', currentPassword: password }),
      ...times(6, () => signIn()),
    ])
    expect([changed.status, await works(token)]).toEqual([200, true])
    for (const { json } of signIns) expect(await works(json.token)).toBe(false)
  })

  test('sessions that have run out are dropped', async () => {
    const { signIn, store, stored } = await newAccount()
    await store({ 'sessions.0.expiresAt': new Date(0) })
    await signIn()
    expect((await stored()).sessions).toHaveLength(1)
  })

  test('one address can ask for twenty password links an hour', async () => {
    const stranger = from(uniqueAddress())
    const ask = () => call('POST', '/users/forgot-password', { email: uniqueEmail() }, stranger)
    expect(await statuses(times(21, ask))).toEqual([...times(20, () => 200), 429])
  })
}
