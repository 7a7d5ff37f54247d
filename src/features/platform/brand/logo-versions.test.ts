import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import path from 'node:path'
import sharp from 'sharp'
import { expect, onTestFinished, test } from 'vitest'
import { versionsOf } from './logo-versions'
import { readLogo } from './read-logo'

const svg = (content: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 20">${content}</svg>`)

const bar = (x: number, width: number, fill: string) =>
  `<rect x="${x}" y="5" width="${width}" height="10" fill="${fill}"/>`

const versions = async (file: Buffer) => versionsOf((await readLogo(file)).pixels)

/** The colour half-way down, at this share of the width. */
async function colourAt(png: Buffer, share: number) {
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true })
  const at = (Math.floor(info.height / 2) * info.width + Math.floor(info.width * share)) * 4
  return data[at + 3] ? `#${data.subarray(at, at + 3).toString('hex')}` : 'clear'
}

const across = (png: Buffer, shares = [0.05, 0.2, 0.6]) =>
  Promise.all(shares.map((share) => colourAt(png, share)))

test('the margins go, the transparency stays, and black lettering turns light on dark', async () => {
  const { light, dark } = await versions(svg(bar(10, 10, '#ff5500') + bar(30, 50, '#000')))
  expect(light.width / light.height).toBeCloseTo(7, 1)
  expect(await across(light.png)).toEqual(['#ff5500', 'clear', '#000000'])
  expect(await across(dark.png)).toEqual(['#ff5500', 'clear', '#faf8f3'])
})

test('a white logo turns dark on light paper', async () => {
  const { light, dark } = await versions(svg(bar(10, 70, '#fff')))
  expect([await colourAt(light.png, 0.5), await colourAt(dark.png, 0.5)]).toEqual([
    '#1a1917',
    '#ffffff',
  ])
})

test('colours that touch are kept as they are, on a plate', async () => {
  const { dark } = await versions(
    svg(bar(10, 70, '#001040') + bar(20, 10, '#ff5500') + bar(85, 5, '#001040')),
  )
  expect(await across(dark.png, [0.005, 0.2, 0.6])).toEqual(['#faf8f3', '#ff5500', '#001040'])
})

test('a JPEG loses its white background', async () => {
  const drawn = sharp(svg(bar(10, 10, '#000') + bar(30, 50, '#000'))).resize(800)
  const { dark } = await versions(await drawn.flatten({ background: '#fff' }).jpeg().toBuffer())
  expect(await across(dark.png)).toEqual(['#faf8f3', 'clear', '#faf8f3'])
})

test('the icon of a wide logo is its leading symbol', async () => {
  const { icon } = await versions(svg(bar(10, 10, '#ff5500') + bar(30, 50, '#000')))
  expect(await across(icon, [0.02, 0.2, 0.8])).toEqual(['#faf8f3', '#ff5500', '#ff5500'])
})

test('an SVG loads nothing from the disk or the network', async () => {
  const red = await sharp(svg(bar(0, 100, 'red')))
    .png()
    .toBuffer()
  const folder = await mkdtemp(path.join(tmpdir(), 'logo-'))
  const file = path.join(folder, 'red.png')
  await writeFile(file, red)
  let requests = 0
  const server = createServer((_, response) => {
    requests++
    response.end(red)
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(async () => {
    server.close()
    await rm(folder, { recursive: true })
  })
  const linking = (href: string) => readLogo(svg(`<image href="${href}" width="100" height="20"/>`))

  const { port } = server.address() as AddressInfo
  for (const href of [file, `file://${file}`, `http://127.0.0.1:${port}/red.png`])
    await expect(linking(href)).rejects.toThrow('The logo is blank. It links to a picture')
  expect(requests).toBe(0)
  await expect(linking(`data:image/png;base64,${red.toString('base64')}`)).resolves.toBeDefined()
})

const plain = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#123' } })

test.each([
  ['must be an SVG, PNG, WebP or JPEG', async () => Buffer.from('Our logo')],
  ['must be an SVG, PNG, WebP or JPEG', () => plain(64, 64).gif().toBuffer()],
  ['could not be read', async () => Buffer.from('<svg><rect')],
  ['smaller than 32 pixels', () => plain(16, 16).png().toBuffer()],
  ['more than 25 megapixels', () => plain(5100, 5000).jpeg().toBuffer()],
])('a bad file is refused: %s', async (message, make) => {
  await expect(readLogo(await make())).rejects.toThrow(message)
})
