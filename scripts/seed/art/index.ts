import sharp from 'sharp'
import { arcade } from './compositions/arcade'
import { balconyGrid } from './compositions/balcony-grid'
import { busShelter } from './compositions/bus-shelter'
import { cableCar } from './compositions/cable-car'
import { cantilever } from './compositions/cantilever'
import { monumentStairs } from './compositions/monument-stairs'
import { mosaicPanel } from './compositions/mosaic-panel'
import { mountainRidge } from './compositions/mountain-ridge'
import { ribbedTowers } from './compositions/ribbed-towers'
import { roundHall } from './compositions/round-hall'
import { sawtoothRoof } from './compositions/sawtooth-roof'
import { stackedSlabs } from './compositions/stacked-slabs'
import type { PaletteName } from './palettes'
import { palettes } from './palettes'
import { createRandom, cycle, times } from '../../random'
import { renderScene } from './render'

const compositions = {
  'stacked-slabs': stackedSlabs,
  cantilever,
  'sawtooth-roof': sawtoothRoof,
  'ribbed-towers': ribbedTowers,
  arcade,
  'mosaic-panel': mosaicPanel,
  'bus-shelter': busShelter,
  'cable-car': cableCar,
  'mountain-ridge': mountainRidge,
  'round-hall': roundHall,
  'monument-stairs': monumentStairs,
  'balcony-grid': balconyGrid,
}

export type { PaletteName }
export type Composition = keyof typeof compositions
export type PictureSpec = {
  composition: Composition
  palette: PaletteName
  orientation: 'landscape' | 'portrait'
  seed: number
}

const sizes = { landscape: { width: 2100, height: 1400 }, portrait: { width: 1280, height: 1600 } }

/** The width of a photo's second largest size. A wider print would need one more file. */
const PRINT_WIDTH = 1920

/**
 * Makes single-pixel grain. It shows at full size, and averages out in the small copies, which
 * keeps their files small.
 */
function grain() {
  const side = 192
  const random = createRandom('grain')
  const specks = times(side * side, () => {
    const tone = random.chance(0.5) ? 255 : 0
    return [tone, tone, tone, random.int(0, 8)]
  })
  return {
    input: Buffer.from(specks.flat()),
    raw: { width: side, height: side, channels: 4 as const },
    tile: true,
  }
}

const GRAIN = grain()

export async function drawPicture({
  composition,
  palette,
  orientation,
  seed,
}: PictureSpec): Promise<{ jpeg: Buffer; alt: string }> {
  // Consecutive seeds use consecutive colour schemes, and every twelfth skips one. A gallery that
  // cycles through all twelve compositions then does not repeat a design in the same colours.
  const step = seed + Math.floor(seed / 12)
  const inks = cycle(palettes[palette], step + createRandom(composition).int(0, 29))
  const random = createRandom(`${composition} ${palette} ${seed}`)
  const brief = { random, inks, portrait: orientation === 'portrait', variant: step }
  const scene = compositions[composition](brief)
  const jpeg = await sharp(Buffer.from(renderScene(scene, brief, sizes[orientation])))
    .resize({ width: PRINT_WIDTH, withoutEnlargement: true })
    .composite([GRAIN])
    .jpeg({ quality: 92, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer()
  return { jpeg, alt: `Illustration of ${scene.subject}, ${inks.mood}` }
}
