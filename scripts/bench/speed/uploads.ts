import sharp from 'sharp'
import type { Variables } from '../../launcher/children'
import { LaunchError } from '../../launcher/errors'
import { median } from '../median'
import { atRate, roundRobin, PAGES, send } from './calls'
import { alternate, latency, round, secondsFor } from './figures'
import type { Rig } from './rig'
import { signIn } from './sign-in'

const [RUNS, PHOTOS, AT_ONCE] = [5, 30, 3]

/**
 * Makes a test photo from enlarged noise. Like a real photo, it keeps its detail when it is scaled
 * down.
 */
export async function photo() {
  const noise = { type: 'gaussian', mean: 128, sigma: 25 } as const
  const grain = await sharp({
    create: { width: 1500, height: 1000, channels: 3, background: 'grey', noise },
  })
    .png()
    .toBuffer()
  return sharp(grain).resize(6000, 4000).jpeg({ quality: 92 }).toBuffer()
}

export async function uploader(url: string, settings: Variables, file: Buffer) {
  const headers = await signIn(url, settings)
  const body = new FormData()
  body.set('file', new File([new Uint8Array(file)], 'bench.jpg', { type: 'image/jpeg' }))
  body.set('_payload', JSON.stringify({ alt: 'Grain' }))
  return async () => {
    const response = await fetch(`${url}/api/gallery-images`, {
      method: 'POST',
      headers,
      body,
    })
    const answer = await response.text()
    if (!response.ok) throw new LaunchError(`An upload gave ${response.status}: ${answer}`)
  }
}

async function compareWithReleased(rig: Rig, file: Buffer, ours: () => Promise<void>) {
  const theirs = await uploader((await rig.released()).url, rig.settings, file)
  const runs = [() => secondsFor(ours), () => secondsFor(theirs)] as const
  await alternate(1, ...runs)
  const { site, baseline } = await alternate(RUNS, ...runs)
  console.table({
    'One upload': {
      'site, s': round(median(site), 2),
      'released, s': round(median(baseline), 2),
      ratio: round(median(site) / median(baseline), 2),
    },
  })
}

export async function measureUploads(rig: Rig) {
  const { url } = rig.site
  const file = await photo()
  const upload = await uploader(url, rig.settings, file)
  const home = String(await send(url, { path: '/', headers: {} }))
  const picture = { path: /\/media\/[\w-]+\.webp/.exec(home)?.[0] ?? '/media/none' }
  const nextPage = roundRobin(PAGES.map((path) => ({ path })))
  const browse = (end: AbortSignal) =>
    Promise.all([atRate(url, 10, nextPage, end), atRate(url, 2, () => picture, end)])

  const [pagesAlone, picturesAlone] = await browse(AbortSignal.timeout(10_000))
  const [began, done] = [performance.now(), new AbortController()]
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    for (let sent = 0; sent < PHOTOS / AT_ONCE; sent++) await upload()
  })
  const [[pages, pictures]] = await Promise.all([
    browse(done.signal),
    Promise.all(lanes).finally(() => done.abort()),
  ])
  const seconds = round((performance.now() - began) / 1000)
  console.log(`${PHOTOS} photos of ${round(file.length / 1e6, 1)} MB took ${seconds} s`)
  console.table({
    'Page, quiet': latency(pagesAlone),
    'Page, during uploads': latency(pages),
    'Picture, quiet': latency(picturesAlone),
    'Picture, during uploads': latency(pictures),
  })
  console.table([await rig.memory()])
  await compareWithReleased(rig, file, upload)
}
