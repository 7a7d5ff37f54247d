import { geoArea, geoDistance, type GeoProjection } from 'd3-geo'
import type { MultiPolygon } from 'geojson'
import { feature, merge, mesh } from 'topojson-client'
import { countriesIn, type Bounds, type Detail } from './atlas'
import { isInside, outlinesOf, simplified, toPath, type Box, type Point } from './outlines'

export const EARTH_KM = 6371

const degrees = (radians: number) => (radians * 180) / Math.PI

/** What lies within an angle of a point on the globe. */
function boundsAround([longitude, latitude]: Point, radius: number): Bounds {
  const reach = degrees(radius)
  const hasPole = Math.abs(latitude) + reach >= 90
  const across = hasPole
    ? 180
    : degrees(Math.asin(Math.sin(radius) / Math.cos((latitude * Math.PI) / 180)))
  return [longitude - across, latitude - reach, longitude + across, latitude + reach]
}

function detailFor(kmPerPixel: number): Detail {
  if (kmPerPixel < 2.5) return '10m'
  return kmPerPixel < 15 ? '50m' : '110m'
}

/** A few islets of the atlas are wound the wrong way, which would mean all the rest of the globe. */
const withoutInverted = ({ type, coordinates }: MultiPolygon): MultiPolygon => ({
  type,
  coordinates: coordinates.filter(
    (rings) =>
      (rings[0]?.length ?? 0) > 50 ||
      geoArea({ type: 'Polygon', coordinates: rings }) < 2 * Math.PI,
  ),
})

/** The middle of a box on the globe, and the angle from there to its farthest corner. */
function reachOf(projection: GeoProjection, { x, y, width, height }: Box) {
  const centre = projection.invert?.([x + width / 2, y + height / 2]) as Point
  if (Math.hypot(width, height) / 2 / projection.scale() > Math.PI / 2)
    return { centre, radius: Math.PI }
  const corners = [x, x + width].flatMap((cornerX) =>
    [y, y + height].map((cornerY) => projection.invert?.([cornerX, cornerY]) as Point),
  )
  return { centre, radius: Math.max(...corners.map((corner) => geoDistance(centre, corner))) }
}

/** How far a border or a coast of the atlas may be from the real one. */
const DOUBT_KM = { '10m': 2.5, '50m': 6, '110m': 30 }

/** A harbour counts for its coast. A town on a border counts for neither side. */
function countryAt<Country extends { rings: Point[][] }>(
  countries: Country[],
  [x, y]: Point,
  doubt: number,
) {
  // prettier-ignore
  const around: Point[] = [[x, y], [x - doubt, y], [x + doubt, y], [x, y - doubt], [x, y + doubt]]
  const found = countries.filter(({ rings }) => around.some((point) => isInside(rings, point)))
  return found.length === 1 ? found[0] : undefined
}

type Options = {
  /** The countries in which these lie are drawn apart. */
  visited?: Point[]
  /** The coast is drawn more roughly until the paths are this short. */
  maxCharacters: number
}

/** The land, the borders and the countries that a projection shows in a box. */
export async function groundIn(projection: GeoProjection, box: Box, options: Options) {
  const { centre, radius } = reachOf(projection, box)
  const detail = detailFor((radius * EARTH_KM) / (Math.hypot(box.width, box.height) / 2))
  const { world, near } = await countriesIn(boundsAround(centre, radius), detail)
  // The cut lies outside the box, so that it is not taken for a coast.
  projection.clipExtent([
    [box.x - 4, box.y - 4],
    [box.x + box.width + 4, box.y + box.height + 4],
  ])
  const shapes = near.map(({ shape }) => shape)
  const ringsOf = (area: MultiPolygon) => outlinesOf(projection, withoutInverted(area))
  const inView = near
    .map(({ name, shape }) => ({ name, rings: ringsOf(feature(world, shape).geometry) }))
    .filter(({ rings }) => rings.length)
  const doubt = (DOUBT_KM[detail] * projection.scale()) / EARTH_KM
  const visitedOnes = options.visited?.map((point) => countryAt(inView, point, doubt))
  const countries = inView.map((country) => ({
    name: country.name,
    rings: simplified(country.rings, 0.5),
    isVisited: Boolean(visitedOnes?.includes(country)),
  }))
  const inner = mesh(world, { type: 'GeometryCollection', geometries: shapes }, (a, b) => a !== b)
  const layers = [
    simplified(ringsOf(merge(world, shapes)), 0.5),
    countries.filter(({ isVisited }) => isVisited).flatMap(({ rings }) => rings),
    simplified(outlinesOf(projection, inner), 0.5),
  ]
  for (let tolerance = 0.5; ; tolerance *= 1.25) {
    const [land = '', visited = '', borders = ''] = layers.map((lines) =>
      toPath(simplified(lines, tolerance)),
    )
    if ((land + visited + borders).length <= options.maxCharacters || tolerance > 6)
      return { paths: { land, visited, borders }, countries }
  }
}

export type Ground = Awaited<ReturnType<typeof groundIn>>
