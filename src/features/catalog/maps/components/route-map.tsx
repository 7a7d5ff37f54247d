import type { CSSProperties } from 'react'
import { groupBy } from '@/lib/base/lists'
import { drawMap, type Drawing, type MapPlace } from '../draw-map'
import { formatPosition, hasPosition, type MaybePosition } from '../position'
import { GroundLayers, Lettering, percent, viewBoxOf } from './map-layers'
import { MapFigure } from './map-styles'

type Props = {
  /** Those without a position are left out. With none, there is no map. */
  places: (MaybePosition & { name?: string | null; day?: number })[]
  /** Joins the places with a line, in their order. */
  isRoute?: boolean
  caption?: string | null
  /** What the places' `day` counts. */
  counts?: 'Day' | 'Stop'
}

function inWords(places: MapPlace[], { route, locator }: Drawing, counts: Props['counts']) {
  const days = [...groupBy(places, ({ day }) => day)].map(([day, ofDay]) => {
    const names = ofDay.map((place) => place.name || formatPosition(place)).join(', ')
    return day ? `${counts} ${day}: ${names}.` : `${names}.`
  })
  const where = locator?.country ? `, in ${locator.country}` : ''
  return `${route ? 'Map of the route' : 'Map'}${where}. ${days.join(' ')}`
}

const sizesOf = (map: Drawing) =>
  Object.fromEntries(
    (['narrow', 'wide'] as const).flatMap((shape) => {
      const { width, height, zoom } = map[shape].frame
      return [
        [`--${shape}-shape`, `${width} / ${height}`],
        [`--${shape}-width`, percent((map.drawn.width * zoom) / width)],
      ]
    }),
  ) as CSSProperties

/** A map in the site's colours, drawn on the server. It fills the width that it is given. */
export async function RouteMap({ places, isRoute = true, caption, counts = 'Day' }: Props) {
  const shown = places.filter(hasPosition).map(({ name, latitude, longitude, day }) => ({
    name: name?.trim() ?? '',
    latitude,
    longitude,
    day,
  }))
  if (!shown.length) return null
  const map = await drawMap(shown, isRoute)
  const { drawn, ground, grid, route, locator } = map
  const notes = [
    caption,
    route && 'Lines show the order of places, not the roads.',
    grid && `Each square is ${map.bar} wide.`,
    locator?.country && `Inset: ${locator.country}.`,
  ].filter(Boolean)
  return (
    <MapFigure className="route-map">
      <div role="img" aria-label={inWords(shown, map, counts)} style={sizesOf(map)} translate="no">
        <svg className="drawing" viewBox={viewBoxOf(drawn)}>
          {ground && <GroundLayers paths={ground} box={drawn} />}
          {grid && <path className="grid" d={grid} />}
          {route && <path className="route" d={route} />}
        </svg>
        <Lettering map={map} shape="narrow" />
        <Lettering map={map} shape="wide" />
      </div>
      <figcaption className="small">
        <span>{notes.join(' ')}</span> <span>Made with Natural Earth</span>
      </figcaption>
    </MapFigure>
  )
}
