import type { Composition, PaletteName, PictureSpec } from '../art'

export type PictureSet = 'georgia' | 'stefano' | 'moldova'

type Row = [
  name: `${PictureSet}-${string}`,
  composition: Composition,
  palette: PaletteName,
  orientation: PictureSpec['orientation'],
  seed: number,
  caption: string,
]

// In gallery order. A name is the picture's key in the ledger, so a renamed one is added again.
// prettier-ignore
const table = [
  ['georgia-01', 'stacked-slabs', 'georgia', 'landscape', 0, 'Slabs stacked crosswise'],
  ['georgia-02', 'arcade', 'georgia', 'portrait', 1, 'Arches of sunlight'],
  ['georgia-03', 'cable-car', 'georgia', 'landscape', 2, 'Cabin and pylon'],
  ['georgia-04', 'mosaic-panel', 'georgia', 'landscape', 3, 'Pavilion with a mosaic wall'],
  ['georgia-05', 'ribbed-towers', 'georgia', 'portrait', 4, 'Towers joined by a bridge'],
  ['georgia-06', 'cantilever', 'georgia', 'landscape', 5, 'Gallery over still water'],
  ['georgia-07', 'bus-shelter', 'georgia', 'landscape', 6, 'Shelter with one passenger'],
  ['georgia-08', 'monument-stairs', 'georgia', 'portrait', 7, 'Stairway to a monument'],
  ['georgia-09', 'round-hall', 'georgia', 'landscape', 8, 'Hall on leaning struts'],
  ['georgia-10', 'sawtooth-roof', 'georgia', 'portrait', 9, 'Factory roof and chimney'],
  ['georgia-11', 'balcony-grid', 'georgia', 'landscape', 10, 'Balconies in rows'],
  ['georgia-12', 'mountain-ridge', 'georgia', 'landscape', 11, 'Crag and far ridges'],
  ['georgia-13', 'stacked-slabs', 'georgia', 'portrait', 12, 'Cores and slabs'],
  ['georgia-14', 'arcade', 'georgia', 'landscape', 13, 'Arcade and coloured wall'],
  ['georgia-15', 'cable-car', 'georgia', 'portrait', 14, 'The crossing by cable'],
  ['georgia-16', 'round-hall', 'georgia', 'landscape', 15, 'Pleated roof'],
  ['georgia-17', 'ribbed-towers', 'georgia', 'landscape', 16, 'Ribs and shadows'],
  ['georgia-18', 'mosaic-panel', 'georgia', 'portrait', 17, 'Colour set in concrete'],
  ['georgia-19', 'cantilever', 'georgia', 'landscape', 18, 'The long overhang'],
  ['georgia-20', 'monument-stairs', 'georgia', 'landscape', 19, 'Terraces and steps'],
  ['georgia-21', 'bus-shelter', 'georgia', 'landscape', 20, 'Waiting for the bus'],
  ['georgia-22', 'balcony-grid', 'georgia', 'portrait', 21, 'Housing on stilts'],
  ['georgia-23', 'sawtooth-roof', 'georgia', 'landscape', 22, 'North lights'],
  ['georgia-24', 'mountain-ridge', 'georgia', 'landscape', 23, 'Outpost above a lake'],
  ['stefano-01', 'cantilever', 'armenia', 'landscape', 24, 'Cantilever at the water’s edge'],
  ['stefano-02', 'monument-stairs', 'armenia', 'portrait', 25, 'The long climb'],
  ['stefano-03', 'mountain-ridge', 'armenia', 'landscape', 26, 'Basalt, lake and mountains'],
  ['stefano-04', 'round-hall', 'armenia', 'landscape', 27, 'A ring of struts'],
  ['stefano-05', 'ribbed-towers', 'armenia', 'portrait', 28, 'Bridge between towers'],
  ['stefano-06', 'cable-car', 'georgia', 'landscape', 29, 'Ropeway above a lake'],
  ['stefano-07', 'arcade', 'georgia', 'portrait', 30, 'Light through an arcade'],
  ['stefano-08', 'stacked-slabs', 'armenia', 'landscape', 31, 'Storeys laid crosswise'],
  ['stefano-09', 'sawtooth-roof', 'armenia', 'landscape', 32, 'Works with a banded chimney'],
  ['stefano-10', 'monument-stairs', 'armenia', 'landscape', 33, 'Approach to a memorial'],
  ['moldova-01', 'bus-shelter', 'moldova', 'landscape', 34, 'Roadside shelter in concrete'],
  ['moldova-02', 'balcony-grid', 'moldova', 'portrait', 35, 'A grid of coloured balconies'],
  ['moldova-03', 'round-hall', 'moldova', 'landscape', 36, 'Round hall with a folded roof'],
  ['moldova-04', 'mosaic-panel', 'moldova', 'landscape', 37, 'Mosaic on a pavilion wall'],
  ['moldova-05', 'ribbed-towers', 'moldova', 'portrait', 38, 'Ribbed towers, linked high up'],
  ['moldova-06', 'sawtooth-roof', 'moldova', 'landscape', 39, 'Factory hall with a sawtooth roof'],
  ['moldova-07', 'monument-stairs', 'moldova', 'landscape', 40, 'Steps, terraces and a monument'],
  ['moldova-08', 'bus-shelter', 'moldova', 'portrait', 41, 'One passenger, waiting'],
  ['moldova-09', 'arcade', 'moldova', 'landscape', 42, 'Sunlight along an arcade'],
  ['moldova-10', 'balcony-grid', 'moldova', 'landscape', 43, 'Apartment block raised on stilts'],
  ['moldova-11', 'stacked-slabs', 'moldova', 'portrait', 44, 'Slabs carried on tall cores'],
] as const satisfies Row[]

export type PictureName = (typeof table)[number][0]

// A wide cover shows about half of a picture's height. These focal points keep the top of the
// building in view.
const focalY: Partial<Record<PictureName, number>> = { 'georgia-01': 32, 'stefano-01': 32 }

export const pictures = table.map(([name, composition, palette, orientation, seed, caption]) => ({
  name,
  caption,
  focus: { focalX: 50, focalY: focalY[name] ?? 50 },
  drawing: { composition, palette, orientation, seed },
}))
