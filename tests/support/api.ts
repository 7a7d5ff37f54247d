import { randomBytes, randomInt } from 'node:crypto'
import { site } from './site'

export const unique = (prefix = 'x') => `${prefix}-${randomBytes(5).toString('hex')}`
export const uniqueEmail = () => `${unique('guest')}@example.org`

/** A made-up IP address for the X-Forwarded-For header. Nothing is ever sent to it. */
export const uniqueAddress = () =>
  `2001:db8:${randomInt(65536).toString(16)}:${randomInt(65536).toString(16)}::1`

function client(headers: Record<string, string>) {
  async function send(method: string, path: string, body?, extraHeaders = {}) {
    const raw =
      body instanceof FormData || body instanceof URLSearchParams || typeof body === 'string'
    const response = await fetch(site.url + path, {
      method,
      redirect: 'manual',
      headers: {
        ...(body !== undefined && !raw && { 'Content-Type': 'application/json' }),
        ...headers,
        ...extraHeaders,
      },
      body: raw ? body : JSON.stringify(body),
    })
    const bytes = Buffer.from(await response.arrayBuffer())
    const text = bytes.toString()
    const json =
      text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined
    return { status: response.status, headers: response.headers, bytes, text, json }
  }

  async function succeed(method: string, path: string, body?) {
    const { status, text, json } = await send(method, path, body)
    if (status >= 300) throw new Error(`${method} ${path} gave ${status}: ${text}`)
    return json
  }

  return {
    send,
    get: (path: string) => send('GET', path),
    post: (path: string, body: unknown = {}) => send('POST', path, body),
    patch: (path: string, body) => send('PATCH', path, body),
    delete: (path: string) => send('DELETE', path),
    /** `create`, `update` and `find` return the records, and throw on an error status. */
    create: async (slug: string, data) => (await succeed('POST', `/api/${slug}?depth=0`, data)).doc,
    update: async (slug: string, id: string, data) =>
      (await succeed('PATCH', `/api/${slug}/${id}?depth=0`, data)).doc,
    find: async (slug: string, equal: Record<string, string> = {}) => {
      const where = Object.entries(equal).map(([field, value]) => [
        `where[${field}][equals]`,
        value,
      ])
      return (await succeed('GET', `/api/${slug}?depth=0&limit=0&${new URLSearchParams(where)}`))
        .docs
    },
  }
}

/** A signed-out client. It has its own IP address, and therefore its own rate limits. */
export const visitor = (address = uniqueAddress()) => client({ 'X-Forwarded-For': address })

export async function signInAs(credentials: { email: string; password: string }) {
  const { status, text, json } = await visitor().post('/api/users/login', credentials)
  if (status !== 200) throw new Error(`Signing in gave ${status}: ${text}`)
  const headers = { Authorization: `JWT ${json.token}`, 'X-Forwarded-For': uniqueAddress() }
  return { ...client(headers), ...credentials, id: json.user.id as string }
}

const sessions = new Map<string, ReturnType<typeof signInAs>>()

async function newAccount(role: string) {
  const credentials = { email: `${unique(role)}@example.com`, password: unique('password') }
  await (await owner()).create('users', { ...credentials, role })
  return signInAs(credentials)
}

/**
 * Returns a client that is signed in with this role. It also has the account's `email` and
 * `password`.
 */
export function signIn(role: 'editor' | 'staff' | 'owner') {
  const session = sessions.get(role) ?? (role === 'owner' ? signInAs(site.owner) : newAccount(role))
  sessions.set(role, session)
  return session
}

export const owner = () => signIn('owner')
