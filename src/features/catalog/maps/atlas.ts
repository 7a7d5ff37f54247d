// Natural Earth's countries, from the world-atlas package. The files are read from disk so that no
// bundle holds them, and are forgotten when no map has been drawn for a minute.
import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { LRUCache } from 'lru-cache'
import type { GeometryCollection, MultiPolygon, Topology } from 'topojson-specification'
import { processWide } from '@/lib/base/process-wide.mjs'

export type Detail = '10m' | '50m' | '110m'

/** West, south, east and north. West may be below −180, and east above 180. */
export type Bounds = [number, number, number, number]

type World = Topology<{ countries: GeometryCollection<{ name: string }> }>
type Country = { name: string; polygons: { arcs: number[][]; bounds: Bounds }[] }

const NOWHERE: Bounds = [Infinity, Infinity, -Infinity, -Infinity]

const around = (a: Bounds, b: Bounds = a): Bounds => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
]

function boundsOfArcs({ arcs, transform }: World) {
  const { scale = [1, 1], translate = [0, 0] } = transform ?? {}
  return arcs.map((steps) => {
    let [x = 0, y = 0] = translate
    let bounds = NOWHERE
    for (const [dx = 0, dy = 0] of steps) {
      x += dx * scale[0]
      y += dy * scale[1]
      bounds = around(bounds, [x, y, x, y])
    }
    return bounds
  })
}

/** The atlas shortens these names, or has an older one. */
const NAMES: Record<string, string> = {
  'Bosnia and Herz.': 'Bosnia and Herzegovina',
  'Central African Rep.': 'Central African Republic',
  'Dem. Rep. Congo': 'DR Congo',
  'Dominican Rep.': 'Dominican Republic',
  'Eq. Guinea': 'Equatorial Guinea',
  'Faeroe Is.': 'Faroe Islands',
  Macedonia: 'North Macedonia',
  'S. Sudan': 'South Sudan',
  'United States of America': 'United States',
  'W. Sahara': 'Western Sahara',
}

async function readAtlas(detail: Detail) {
  const folder = path.join(/* turbopackIgnore: true */ 'node_modules', 'world-atlas')
  const file = path.join(/* turbopackIgnore: true */ folder, `countries-${detail}.json`)
  const world = JSON.parse(await readFile(file, 'utf8')) as World
  const ofArcs = boundsOfArcs(world)
  const countries = world.objects.countries.geometries.flatMap((shape): Country[] => {
    if (shape.type !== 'Polygon' && shape.type !== 'MultiPolygon') return []
    const { name } = shape.properties as { name: string }
    const polygons = (shape.type === 'Polygon' ? [shape.arcs] : shape.arcs).map((arcs) => {
      const outline = arcs.flat().map((arc) => ofArcs[arc < 0 ? ~arc : arc])
      // Antarctica's coast goes round the pole without reaching it.
      const pole: Bounds = name === 'Antarctica' ? [0, -90, 0, -90] : NOWHERE
      return { arcs, bounds: outline.reduce<Bounds>((all, each) => around(all, each), pole) }
    })
    return [{ name: NAMES[name] ?? name, polygons }]
  })
  return { world, countries }
}

const atlases = processWide(
  'atlases',
  new LRUCache({
    max: 3,
    ttl: 60_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    fetchMethod: readAtlas,
  }),
)

const overlap = (view: Bounds, [west, south, east, north]: Bounds) =>
  south <= view[3] &&
  north >= view[1] &&
  [-360, 0, 360].some((turn) => west + turn <= view[2] && east + turn >= view[0])

/** The countries near a view, without their islands that are far from it. */
export async function countriesIn(view: Bounds, detail: Detail) {
  const { world, countries } = await atlases.forceFetch(detail)
  const near = countries.flatMap(({ name, polygons }) => {
    const arcs = polygons.filter(({ bounds }) => overlap(view, bounds)).map((each) => each.arcs)
    const shape: MultiPolygon = { type: 'MultiPolygon', arcs }
    return arcs.length ? [{ name, shape }] : []
  })
  return { world, near }
}
