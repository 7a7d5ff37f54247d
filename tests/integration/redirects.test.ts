import { expect, onTestFinished, test } from 'vitest'
import { signIn, unique, visitor } from '../support/api'

const guest = visitor()

async function addRedirect(data: object) {
  const editor = await signIn('editor')
  const { id } = await editor.create('redirects', data)
  onTestFinished(async () => void (await editor.delete(`/api/redirects/${id}`)))
  return (changes: object) => editor.update('redirects', id, changes)
}

async function answerTo(url: string, sent = {}) {
  const { status, headers } = await guest.send('GET', url, undefined, sent)
  return [status, headers.get('location'), headers.get('cache-control')]
}

test('a redirect works on the very next request, with each visitor’s own query', async () => {
  const name = unique()
  const edit = await addRedirect({ from: `/café/${name}.html`, to: '/tours' })
  const url = `/Caf%E9/${name}.html/`
  expect(await answerTo(`${url}?gclid=1`)).toEqual([308, '/tours?gclid=1', 'no-store'])
  expect(await answerTo(url)).toEqual([308, '/tours', 'no-store'])
  await edit({ to: 'https://shop.example/a', isTemporary: true })
  expect(await answerTo(`${url}?a=b`)).toEqual([307, 'https://shop.example/a?a=b', 'no-store'])
  expect(await answerTo(`${url}?_rsc=1`, { RSC: '1' })).toEqual([200, null, 'no-store'])
})

test('a redirect by its query leaves the page at the same path alone', async () => {
  const name = unique()
  await addRedirect({ from: `/?p=${name}`, to: '/about' })
  expect((await guest.get('/?p=other')).status).toBe(200)
  expect(await answerTo(`/?utm_source=a&p=${name}`)).toEqual([
    308,
    '/about?utm_source=a',
    'no-store',
  ])
})

test('a request that gets the 404 is counted with its referring site', async () => {
  const path = `/gone/${unique().replace(/\d/g, 'z')}`
  const staff = await signIn('staff')
  onTestFinished(async () => void (await staff.post('/api/missing-addresses/dismiss', { path })))
  for (let times = 0; times < 20; times++)
    expect((await answerTo(`${path}?a=b`, { Referer: 'https://blog.example/a' }))[0]).toBe(404)
  expect((await staff.get('/api/missing-addresses')).json.addresses).toContainEqual(
    expect.objectContaining({ path, count: 20, site: 'blog.example' }),
  )
})
