import { LRUCache } from 'lru-cache'
import { nameCountries } from './country-names'
import { centredOn, frameAround, WIDE, type Frame } from './frames'
import { EARTH_KM, groundIn, type Ground } from './ground'
import { placeLabels, type Spot } from './labels'
import { boxAround, covers, overlaps, toPath, type Box, type Point } from './outlines'
import type { Position } from './position'
import { legsBetween, pointsOn, routePath } from './route-line'

export type MapPlace = Position & { name: string; day?: number }

/** Natural Earth's coast can be a kilometre off, which in a closer view puts streets in the sea. */
const LEAST_KM_WITH_GROUND = 70
const LOCATOR_KM = 1400
export const LOCATOR_SIZE = 120

/** The longest of 1, 2, 5, 10 and so on that is no longer than `most`. */
function roundLength(most: number) {
  const power = 10 ** Math.floor(Math.log10(most))
  return power * ([5, 2].find((digit) => digit * power <= most) ?? 1)
}

const formatKm = (km: number) =>
  km < 1 ? `${Math.round(km * 1000)} m` : `${km.toLocaleString('en-GB')} km`

function gridPath({ x, y, width, height }: Box, step: number) {
  const lines = (start: number) => {
    const count = Math.floor(-start / step)
    return Array.from({ length: count * 2 + 1 }, (_, index) => (index - count) * step)
  }
  // prettier-ignore
  return toPath([
    ...lines(x).map((left): Point[] => [[left, y], [left, y + height]]),
    ...lines(y).map((top): Point[] => [[x, top], [x + width, top]]),
  ])
}

async function drawLocator(centre: Point) {
  const projection = centredOn(centre, (LOCATOR_SIZE * EARTH_KM) / LOCATOR_KM)
  const { paths, countries } = await groundIn(projection, boxAround([0, 0], LOCATOR_SIZE), {
    visited: [[0, 0]],
    maxCharacters: 1800,
  })
  return { paths, country: countries.find(({ isVisited }) => isVisited)?.name }
}

/** The corner that hides the least. The scale bar has the bottom left one. */
function emptiestCorner({ width, height }: Box, size: number, points: Point[]) {
  // prettier-ignore
  const corners = ([[1, -1], [-1, -1], [1, 1]] as Point[]).map((side) => {
    const box = boxAround([(side[0] * (width - size)) / 2, (side[1] * (height - size)) / 2], size)
    const near = boxAround([box.x + size / 2, box.y + size / 2], size + 24)
    return { side, box, size, hides: points.filter((point) => covers(near, point)).length }
  })
  return corners.reduce((best, corner) => (corner.hides < best.hides ? corner : best))
}

type Scene = {
  spots: Spot[]
  isRoute: boolean
  countries: Ground['countries']
  barPixels: number
  hasLocator: boolean
}

/** What keeps its size on any screen: labels, the scale bar and the locator. */
function layOut(frame: Frame, scene: Scene) {
  const zoomed = ([x, y]: Point): Point => [x * frame.zoom, y * frame.zoom]
  const spots = scene.spots.map((spot) => ({ ...spot, at: zoomed(spot.at) }))
  const dots = spots.map(({ at }) => at)
  const route = scene.isRoute ? pointsOn(legsBetween(dots)) : []
  const barWidth = scene.barPixels * frame.zoom
  const bar = {
    x: frame.x,
    y: frame.y + frame.height - 38,
    width: Math.max(barWidth + 24, 80),
    height: 38,
  }
  const locatorSize = frame.width < WIDE.width ? 84 : LOCATOR_SIZE
  const corner = scene.hasLocator
    ? emptiestCorner(frame, locatorSize, [
        ...route,
        ...dots.flatMap((dot) => Array<Point>(50).fill(dot)),
      ])
    : undefined
  const reserved = corner ? [bar, corner.box] : [bar]
  const inner = boxAround([0, 0], frame.width - 8, frame.height - 8)
  const labels = placeLabels(spots, { frame: inner, route, reserved })
  const taken = [
    ...reserved,
    ...labels.flatMap(({ box }) => box ?? []),
    ...[...dots, ...route].map((point) => boxAround(point, 6)),
  ]
  const countries = nameCountries(
    scene.countries.map((each) => ({ ...each, rings: each.rings.map((ring) => ring.map(zoomed)) })),
    inner,
    (box) => !taken.some((other) => overlaps(box, other, 3)),
  )
  return { frame, labels, countries, barWidth, corner }
}

export type Layout = ReturnType<typeof layOut>

async function draw(places: MapPlace[], isRoute: boolean) {
  const onGlobe = places.map(({ longitude, latitude }): Point => [longitude, latitude])
  const { centre, scale, narrow, wide, drawn } = frameAround(onGlobe)
  const projection = centredOn(centre, scale)
  const dots = onGlobe.map((place) => projection(place) as Point)
  const widthKm = (wide.width * EARTH_KM) / scale
  const ground =
    widthKm < LEAST_KM_WITH_GROUND
      ? undefined
      : await groundIn(projection, drawn, { visited: dots, maxCharacters: 5000 })
  // Far inland or at sea, the ground is one rectangle or nothing.
  const isBlank = !ground || (ground.paths.land + ground.paths.borders).length < 150
  const hasLocator = widthKm < (isBlank ? LOCATOR_KM : 200)
  const barKm = roundLength(widthKm / 7)
  const barPixels = (barKm * scale) / EARTH_KM
  const spots = places.map(({ name, day }, index) => ({ name, day, at: dots[index] as Point }))
  const scene = { spots, isRoute, countries: ground?.countries ?? [], barPixels, hasLocator }
  return {
    drawn,
    ground: ground?.paths,
    grid: isBlank ? gridPath(drawn, barPixels) : undefined,
    route: isRoute ? routePath(legsBetween(dots)) : '',
    bar: formatKm(barKm),
    locator: hasLocator ? await drawLocator(centre) : undefined,
    narrow: layOut(narrow, scene),
    wide: layOut(wide, scene),
  }
}

export type Drawing = Awaited<ReturnType<typeof draw>>

// A page is rendered again every minute and after any edit, but its places seldom change.
const drawings = new LRUCache<string, Drawing>({
  max: 200,
  fetchMethod: (key) => draw(...(JSON.parse(key) as Parameters<typeof draw>)),
  ignoreFetchAbort: true,
})

export const drawMap = (places: MapPlace[], isRoute: boolean) =>
  drawings.forceFetch(JSON.stringify([places, isRoute]))
