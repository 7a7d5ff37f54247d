import sharp from 'sharp'
import { expect, test } from 'vitest'
import { picturePath } from '@/features/platform/brand/pictures'
import { loadBrand } from '@/features/platform/brand/queries'
import { serveBrandPicture } from '@/features/platform/brand/serve-picture'
import { logoExists } from '@/features/platform/brand/store'
import { writeMail } from '@/features/platform/mail/write-mail'
import { catalogue } from '@/features/platform/mail/catalogue'
import { uniqueAddress } from '../../../support/api'
import { done } from '../../../support/desk'
import { wordmark } from '../../../support/logos'
import { guideLink } from '../../../support/on-the-trip'
import { pdfAt, setGlobal } from '../../../support/papers'
import { textOfPdf } from '../../../support/pdf'
import {
  answer,
  asOwner,
  newDeparture,
  newRequest,
  passTime,
  shop,
  traveller,
} from '../../../support/shop'

async function upload(content: Buffer) {
  const form = new FormData()
  form.set('file', new Blob([content]), 'logo.svg')
  const headers = { Authorization: `JWT ${shop.ownerToken}`, 'X-Forwarded-For': uniqueAddress() }
  const response = await answer('POST', '/api/brand/logo', form, headers)
  return { status: response.status, json: await response.json() }
}

async function rebrand() {
  const { logo } = (await upload(wordmark())).json
  const look = { showsName: false, accent: ' 1F6B3C ', pairing: 'fraunces', paper: 'dark' }
  await setGlobal('brand', { logo, ...look })
  return logo
}

const picture = (path: string) =>
  serveBrandPicture(async () => shop.payload, path.split('/').at(-1))
const bytesOf = async (path: string) => Buffer.from(await (await picture(path)).arrayBuffer())

export function brand() {
  test('a site that never chose one has the sample’s', async () => {
    expect(await loadBrand(shop.payload)).toMatchObject({
      logo: 'sample',
      showsName: true,
      accent: '#f4ab1f',
      pairing: 'archivo',
      paper: 'light',
    })
  })

  test('an uploaded SVG is served as a PNG, and gives new icons and a link preview', async () => {
    const earlier = picturePath(await loadBrand(shop.payload), 'icon')
    const sample = await bytesOf('icon.current.png')
    const logo = await rebrand()
    const now = await loadBrand(shop.payload)
    expect(now.logo).not.toBe('sample')
    expect(picturePath(now, 'icon')).not.toBe(earlier)
    expect((await bytesOf('icon.current.png')).equals(sample)).toBe(false)
    expect((await picture('icon.current.png')).headers.get('Cache-Control')).toBe('no-cache')
    expect(String(await bytesOf('icon.current.svg'))).not.toContain('alert')
    const about = async (path: string) => sharp(await bytesOf(path)).metadata()
    expect(await about(`light.${logo}.png`)).toMatchObject({ format: 'png', hasAlpha: true })
    expect(await about(picturePath(now, 'preview'))).toMatchObject({ width: 1200, height: 630 })
    expect((await picture('light.unknown.png')).status).toBe(404)
  })

  test('without a logo the name is printed, and nothing of the sample’s mark is drawn', async () => {
    await setGlobal('brand', { logo: 'none', showsName: false, accent: '#124' })
    expect((await loadBrand(shop.payload)).showsName).toBe(true)
    for (const name of ['icon.current.svg', 'preview.current.svg']) {
      const drawing = String(await bytesOf(name))
      expect(drawing).toMatch(/#112244.*<path /)
      expect(drawing).not.toMatch(/<circle|f4ab1f/)
    }
  })

  test('a refused file or setting leaves the saved logo whole', async () => {
    const logo = await rebrand()
    expect((await upload(Buffer.from('<svg'))).status).toBe(400)
    expect((await upload(Buffer.alloc(5 * 1024 * 1024 + 1))).status).toBe(413)
    for (const wrong of [{ logo: 'abc-1x1-1x1' }, { accent: 'red;}' }, { pairing: 'other' }])
      expect((await asOwner('POST', '/globals/brand', wrong)).status).toBe(400)
    expect(await loadBrand(shop.payload)).toMatchObject({ logo: { id: logo }, accent: '#1f6b3c' })
    expect((await picture(`dark.${logo}.png`)).status).toBe(200)
  })

  test('old uploads make way, but never the logo in use', async () => {
    const inUse = await rebrand()
    const tried = []
    for (let shade = 0; shade < 21; shade++) {
      passTime(1000)
      const background = { r: shade, g: 90, b: 200 }
      const square = sharp({ create: { width: 32, height: 32, channels: 3, background } })
      tried.push((await upload(await square.png().toBuffer())).json.logo)
    }
    const kept = [inUse, tried[0], tried[1]].map((id) => logoExists(shop.payload, id))
    expect(await Promise.all(kept)).toEqual([true, false, true])
  })

  test('mail has the logo, the accent and the type, and typed words stay as typed', async () => {
    const logo = await rebrand()
    const name = 'x style="var(--accent)"'
    const values = { ...catalogue.bookingConfirmed.sample, name }
    const { html, text } = await writeMail(await newRequest(), 'bookingConfirmed', values)
    expect(html).toContain(`/media/brand/light.${logo}.png`)
    expect(html).toContain('background:#1f6b3c;color:#ffffff')
    expect(html).toContain("font-family:'Fraunces',Georgia,serif")
    expect(html).not.toMatch(/f4ab1f|undefined|:var\(/)
    expect(text).toContain(name)
  })

  test('an issued invoice takes the new look and keeps its words', async () => {
    const guest = await traveller(await newDeparture()).book()
    const { id } = await done(guest, 'invoice', { billing: { name: 'ნინო', address: 'Tbilisi' } })
    const before = await pdfAt(`/invoices/${id}/pdf`)
    await setGlobal('brand', { logo: (await upload(wordmark())).json.logo, pairing: 'fraunces' })
    const after = await pdfAt(`/invoices/${id}/pdf`)
    expect(after.toString('latin1')).toMatch(/Fraunces/)
    expect(after.toString('latin1')).toMatch(/Subtype \/Image/)
    expect(await textOfPdf(after)).toBe(await textOfPdf(before))
  })

  test('a sheet holds its logo, and stores the chosen fonts', async () => {
    await rebrand()
    const { html, about } = await (await guideLink(await newDeparture())).open()
    expect(html).toContain('<img src="data:image/png;base64,')
    expect(html).toContain('color-scheme:dark')
    expect(about.files).toEqual([
      '/offline/fonts/fraunces.woff2',
      '/offline/fonts/source-sans-3.woff2',
    ])
  })
}
