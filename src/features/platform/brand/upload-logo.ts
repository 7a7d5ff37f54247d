import { createHash } from 'node:crypto'
import type { Payload } from 'payload'
import { logoId } from './brand'
import { versionsOf } from './logo-versions'
import { readLogo } from './read-logo'
import { storeLogo } from './store'

export type UploadedLogo = { logo: string; isWide: boolean; warning?: string }

/** Stores a logo beside the others. The site shows it only once the brand is saved with its id. */
export async function uploadLogo(payload: Payload, file: Buffer): Promise<UploadedLogo> {
  const { pixels, warning } = await readLogo(file)
  const { light, dark, icon } = await versionsOf(pixels)
  const hash = createHash('sha256').update(light.png).update(dark.png).digest('hex').slice(0, 16)
  const logo = logoId(hash, light, dark)
  const files = {
    light: light.png.toString('base64'),
    dark: dark.png.toString('base64'),
    icon: icon.toString('base64'),
  }
  const saved = await payload.findGlobal({ slug: 'brand', depth: 0 })
  await storeLogo(payload, logo, files, saved.logo)
  return { logo, isWide: pixels.width > pixels.height * 2.5, warning }
}
