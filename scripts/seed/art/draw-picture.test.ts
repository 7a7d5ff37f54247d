import sharp from 'sharp'
import { describe, expect, it } from 'vitest'
import type { PictureSpec } from './index'
import { drawPicture } from './index'

const spec: PictureSpec = {
  composition: 'cantilever',
  palette: 'georgia',
  orientation: 'landscape',
  seed: 1,
}

describe('drawPicture', { timeout: 20_000 }, () => {
  it('draws the same picture from the same seed', async () => {
    const [first, second] = await Promise.all([drawPicture(spec), drawPicture(spec)])
    expect(first.jpeg.equals(second.jpeg)).toBe(true)
  })

  it('changes the picture and its description with the seed', async () => {
    const [first, second] = await Promise.all([
      drawPicture(spec),
      drawPicture({ ...spec, seed: 2 }),
    ])
    expect(first.jpeg.equals(second.jpeg)).toBe(false)
    expect(first.alt).toMatch(/^Illustration of /)
    expect(first.alt).not.toBe(second.alt)
  })

  it.each([
    ['landscape', 1920, 1280],
    ['portrait', 1280, 1600],
  ] as const)('prints a %s JPEG at %i by %i', async (orientation, width, height) => {
    const { jpeg } = await drawPicture({ ...spec, orientation })
    expect(await sharp(jpeg).metadata()).toMatchObject({ format: 'jpeg', width, height })
  })

  it('stays under 50 kB as a 1200 px WebP', async () => {
    const { jpeg } = await drawPicture(spec)
    const webp = await sharp(jpeg).resize(1200).webp({ quality: 72 }).toBuffer()
    expect(webp.length).toBeLessThan(50_000)
  })
})
