import { once } from 'node:events'
import http from 'node:http'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { owner, signIn, unique, uniqueAddress, visitor } from '../support/api'
import { npmRun, removeCopies, seededCopy } from '../support/launcher'
import { site } from '../support/site'

const MB = 1024 * 1024
const JSON_TYPE = { 'Content-Type': 'application/json' }
const MULTIPART = { 'Content-Type': 'multipart/form-data; boundary=x' }

const emptyObjects = (bytes: number) => Buffer.from(`[${'{},'.repeat(bytes / 3)}{}]`)

function begin(origin: string, path: string, headers: object, method = 'POST') {
  const all = { 'X-Forwarded-For': uniqueAddress(), ...JSON_TYPE, ...headers }
  return http.request(origin, { path, method, headers: all, agent: false })
}

async function answerTo(request: http.ClientRequest) {
  const [response] = await once(request, 'response')
  return { status: response.statusCode, body: await text(response) }
}

/** Sends the whole body before it looks at the answer, as a browser does. */
async function send(request: http.ClientRequest, body: Buffer | string, chunked = false) {
  request.setHeader('Connection', 'keep-alive')
  if (!chunked) request.setHeader('Content-Length', Buffer.byteLength(body))
  const answered = once(request, 'response')
  await new Promise((sent) => request.write(body, sent))
  request.end()
  const [response] = await answered
  const answer = { status: response.statusCode, body: await text(response) }
  request.destroy()
  return answer
}

/** States a length and sends none of it, so an answer shows that nothing had to be read. */
async function announce(path: string, bytes: number, headers = {}, method = 'POST') {
  const request = begin(site.url, path, { 'Content-Length': bytes, ...headers }, method)
  request.flushHeaders()
  return answerTo(request).finally(() => request.destroy())
}

async function as(role: 'editor' | 'staff') {
  const { email, password } = await signIn(role)
  const { json } = await visitor().post('/api/users/login', { email, password })
  return { Authorization: `JWT ${json.token}` }
}

describe('a body', () => {
  test.each([
    ['POST', '/api/users/login', {}],
    ['POST', '/api/users/login', { Authorization: 'JWT a.b.c', Cookie: 'payload-token=a.b.c' }],
    ['PATCH', '/api/tours?where[id][exists]=true', {}],
    ['DELETE', '/api/faqs', {}],
    ['GET', '/api/faqs', {}],
    ['POST', '/api/faqs', { 'X-Payload-HTTP-Method-Override': 'GET' }],
    ['POST', '/admin/login', { 'Next-Action': 'a' }],
    ['POST', '/', {}],
    ['POST', '/paypal/order', {}],
    ['POST', '/%61pi/users/%6Cogin', {}],
    ['POST', '/api/webhooks/stripe/../../users/login', {}],
    ['POST', '/api/webhooks/..%2Fusers%2Flogin', {}],
    ['POST', '/%', {}],
  ])('of over 64 kB is refused unread at %s %s %j', async (method, path, headers) => {
    const { status, body } = await announce(path, 64 * 1024 + 1, headers, method)
    expect([status, body]).toEqual([413, expect.stringContaining('64 kB')])
  })

  test('with a file is refused unread unless the role may upload it', async () => {
    const [editor, staff] = [await as('editor'), await as('staff')]
    const statusOf = async (path, bytes, headers) =>
      (await announce(path, bytes, { ...MULTIPART, ...headers })).status
    expect(await statusOf('/api/gallery-images', MB, {})).toBe(403)
    expect(await statusOf('/api/gallery-images', MB, { Authorization: 'JWT a.b.c' })).toBe(403)
    expect(await statusOf('/api/subscribers/import', MB, {})).toBe(401)
    expect(await statusOf('/api/subscribers/import', MB, editor)).toBe(403)
    expect(await statusOf('/api/subscribers/import', 22 * MB, staff)).toBe(413)
    expect(await statusOf('/api/gallery-images', 62 * MB, editor)).toBe(413)
    expect(await statusOf('/api/tours', 5 * MB, editor)).toBe(413)
    expect((await announce('/api/gallery-images', 5 * MB, editor)).status).toBe(413)
  })

  test.each(['my-booking', 'my-seat'])(
    'with a file for /api/%s is refused unread without a real link',
    async (route) => {
      expect(await announce(`/api/${route}/file?token=made-up`, 5 * MB, MULTIPART)).toMatchObject({
        status: 404,
      })
    },
  )

  test('of a webhook may have 1 MB', async () => {
    const hook = () => begin(site.url, '/api/webhooks/stripe', {})
    expect((await send(hook(), ' '.repeat(MB))).status).toBe(400)
    expect((await send(hook(), ' '.repeat(MB + 1), true)).status).toBe(413)
  })

  test.each([false, true])(
    'of 3 MB from an editor arrives whole (chunked: %s)',
    async (chunked) => {
      const title = unique('Long tour')
      const request = begin(site.url, '/api/tours?draft=true', await as('editor'))
      const { status, body } = await send(
        request,
        `{${' '.repeat(3 * MB)}"title":"${title}"}`,
        chunked,
      )
      const { doc } = JSON.parse(body)
      expect([status, doc.title]).toEqual([201, title])
      await (await owner()).delete(`/api/tours/${doc.id}`)
    },
  )

  test('of 3 MB from the admin’s form is saved', async () => {
    const [title, form] = [unique('Long tour'), new FormData()]
    form.set('_payload', `{${' '.repeat(3 * MB)}"title":"${title}"}`)
    const { status, json } = await (await signIn('editor')).post('/api/tours?draft=true', form)
    expect([status, json.doc?.title]).toEqual([201, title])
    await (await owner()).delete(`/api/tours/${json.doc.id}`)
  })

  test('that is small may come in chunks, or be empty', async () => {
    const request = begin(site.url, '/api/users/login', {})
    for (const character of JSON.stringify(site.owner)) request.write(character)
    expect((await answerTo(request.end())).status).toBe(200)
    const empty = begin(site.url, '/api/verify-email', { 'Transfer-Encoding': 'chunked' })
    expect((await answerTo(empty.end())).status).toBe(400)
  })

  test('that was refused is cut off if it goes on and on', async () => {
    const request = begin(site.url, '/api/users/login', { Connection: 'keep-alive' })
    request.on('response', () => {}).on('error', () => {})
    const chunk = Buffer.alloc(MB, ' ')
    let sent = 0
    const closed = new Promise((resolve) => request.on('close', () => resolve(true)))
    const write = () => new Promise((resolve) => request.write(chunk, resolve))
    while (sent < 200 && !(await Promise.race([closed, write()]))) sent++
    request.destroy()
    expect(sent).toBeGreaterThan(60)
    expect(sent).toBeLessThan(200)
  })
})

describe('a site with a heap of 400 MB, behind an https address', { timeout: 180_000 }, () => {
  let origin: string

  beforeAll(async () => {
    const settings = await seededCopy()
    origin = `http://127.0.0.1:${settings.PORT}`
    const extra = { NODE_OPTIONS: '--max-old-space-size=400', SITE_URL: 'https://tours.example' }
    await npmRun('start', { ...settings, ...extra }).ready()
  }, 180_000)
  afterAll(removeCopies)

  test('serves on through 50 MB bodies from strangers', async () => {
    const body = emptyObjects(50 * MB)
    const targets = [
      ['/api/users/login', {}, 413],
      ['/api/faqs', { 'X-HTTP-Method-Override': 'GET' }, 413],
      ['/admin/login', { 'Next-Action': 'a' }, 413],
      ['/api/gallery-images', MULTIPART, 403],
    ] as const
    for (const chunked of [false, true]) {
      const answers = await Promise.all(
        targets.map(([path, headers]) => send(begin(origin, path, headers), body, chunked)),
      )
      expect(answers.map(({ status }) => status)).toEqual(targets.map(([, , status]) => status))
    }
    const packed = begin(origin, '/api/users/login', { 'Content-Encoding': 'gzip' })
    expect((await send(packed, gzipSync(body))).status).toBe(400)

    for (const path of ['/', '/api/availability', '/admin/login'])
      expect((await fetch(origin + path)).status).toBe(200)
  })

  test('tells visitors apart behind its proxy, with no TRUSTED_PROXIES', async () => {
    const ask = async (address: string) => {
      const request = begin(origin, '/api/no-such-call', { 'X-Forwarded-For': address }, 'GET')
      return (await answerTo(request.end())).status
    }
    for (let asked = 0; asked < 300; asked++) await ask('198.51.100.1')
    expect([await ask('198.51.100.1'), await ask('198.51.100.2')]).toEqual([429, 404])
  })
})
