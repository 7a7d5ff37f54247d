import { TOTP } from 'otpauth'
import { onTestFinished } from 'vitest'
import { now } from '@/lib/base/clock'
import { modelOf } from '@/lib/db/model'
import { env } from '@/lib/env'
import { unique } from './api'
import { call, passTime, records, shop } from './shop'

export const from = (address: string) => ({ 'X-Forwarded-For': address })

export const withToken = (token: string) => (method: string, path: string, body?: unknown) =>
  call(method, path, body, { Authorization: `JWT ${token}` })

export const works = async (token: string) =>
  Boolean((await withToken(token)('GET', '/users/me')).json.user)

/** Changes settings of the shop until the test ends. */
export function useSettings(settings: object) {
  const before = Object.fromEntries(Object.keys(settings).map((name) => [name, env()[name]]))
  Object.assign(env(), settings)
  onTestFinished(() => void Object.assign(env(), before))
}

/** An account in the shop, signed in once, and removed after the test. */
export async function newAccount(role = 'staff', password = unique('password')) {
  const email = `${unique(role)}@shop.example`
  const data = { email, password, role: role as 'staff' }
  const { id } = await shop.payload.create({ collection: 'users', data })
  const users = modelOf(shop.payload, 'users')
  onTestFinished(async () => void (await users.deleteOne({ _id: id })))

  const signIn = (changes = {}, headers = {}) =>
    call('POST', '/users/login', { email, password, ...changes }, headers)
  const first = await signIn()
  const send = withToken(first.json.token)

  return {
    ...{ id, email, password, signIn, send },
    token: first.json.token as string,
    browser: { Cookie: first.headers.getSetCookie()[1].split(';')[0] },
    edit: (changes: object) => send('PATCH', `/users/${id}`, changes),
    stored: () => users.findById(id).lean(),
    store: (update: object) => users.updateOne({ _id: id }, update, { strict: false }),
    audited: async () =>
      (await records('audit-log', { record: id })).map(({ summary }) => summary.split(': ')[1]),

    /** Asks for a password link, and gives its token. */
    async link() {
      await call('POST', '/users/forgot-password', { email })
      const mails = await records('messages', { to: email })
      return /\/admin\/reset\/(\w+)/.exec(mails.at(-1).text)[1]
    },

    async addSecondFactor() {
      const started = await send('POST', '/users/second-factor/start', {
        currentPassword: password,
      })
      const { key, setUp } = started.json
      const finished = await send('POST', '/users/second-factor/finish', {
        setUp,
        code: codeOf(key),
      })
      /** Moves the clock on to a code that has not been used. */
      function nextCode() {
        passTime(30_000)
        return codeOf(key)
      }
      return { key, nextCode, recoveryCodes: finished.json.recoveryCodes as string[] }
    },
  }
}

export const codeOf = (secret: string, inMs = 0) =>
  new TOTP({ secret }).generate({ timestamp: now().getTime() + inMs })

export const statuses = async (replies: Promise<{ status: number }>[]) =>
  (await Promise.all(replies)).map(({ status }) => status).sort()

export const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index))
