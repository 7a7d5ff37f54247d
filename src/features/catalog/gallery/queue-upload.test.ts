import { setImmediate as settled } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { queueUpload } from './queue-upload'

const upload = (body, length = 1_000_000) =>
  new Request('http://localhost/api/gallery-images', {
    method: 'POST',
    headers: { 'Content-Length': String(length) },
    body,
    duplex: 'half',
  })

const echo = async (request) => new Response(await request.text())

test('photos are worked on one at a time, and a failure does not stop the next', async () => {
  let busy = 0
  let most = 0
  const work = async (request) => {
    most = Math.max(most, ++busy)
    const text = await request.text()
    await settled()
    busy--
    if (text === 'bad') throw new Error(text)
    return text
  }
  const results = await Promise.allSettled(
    ['a', 'bad', 'c'].map((body) => queueUpload(upload(body), work)),
  )
  expect([most, ...results.map(({ value }) => value)]).toEqual([1, 'a', undefined, 'c'])
})

test('an upload that is still arriving holds up no other', async () => {
  void queueUpload(upload(new ReadableStream()), echo)
  expect(await (await queueUpload(upload('next'), echo)).text()).toBe('next')
})

test('an edit without a file does not wait for a photo', async () => {
  const edit = () => queueUpload(upload('caption', 7), echo)
  expect(await (await queueUpload(upload('photo'), edit)).text()).toBe('caption')
})
