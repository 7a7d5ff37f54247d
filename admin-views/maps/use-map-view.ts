import { useState } from 'react'
import type { Point } from '@/features/catalog/maps/outlines'
import { MAX_LATITUDE, projectionOf, ZOOMS, type View } from '@/features/catalog/maps/picker-view'
import type { Position } from '@/features/catalog/maps/position'

const within = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value))

const viewAt = ({ latitude, longitude }: Position, zoom: number): View => ({
  latitude: within(latitude, -MAX_LATITUDE, MAX_LATITUDE),
  longitude,
  zoom: within(zoom, ZOOMS.min, ZOOMS.max),
})

export const pixelOf = (view: View, { latitude, longitude }: Position) =>
  projectionOf(view)([longitude, within(latitude, -89, 89)]) as Point

/** The position under a pixel, with no more decimals than a click at this zoom can mean. */
export function positionAt(view: View, pixel: Point): Position {
  const [longitude = 0, latitude = 0] = projectionOf(view).invert?.(pixel) ?? []
  const rounded = (degrees: number) => Number(degrees.toFixed(Math.ceil(view.zoom / 3) + 1))
  return { latitude: rounded(latitude), longitude: rounded(((longitude + 540) % 360) - 180) }
}

/** Opens on the place, or else on the others, as close as still shows them all. */
function firstView(chosen: Position | undefined, others: Position[]) {
  const centre = chosen ?? others.at(-1)
  if (!centre) return viewAt({ latitude: 30, longitude: 10 }, 2)
  const showsAll = (view: View) =>
    others.every((other) => {
      const [x, y] = pixelOf(view, other)
      return Math.abs(x) < 280 && Math.abs(y) < 170
    })
  const isAlone = others.every((other) => other === centre)
  let view = viewAt(centre, isAlone ? 6 : 13)
  while (view.zoom > 5 && !showsAll(view)) view = viewAt(centre, view.zoom - 1)
  return view
}

export function useMapView(chosen: Position | undefined, others: Position[]) {
  const [view, setView] = useState(() => firstView(chosen, others))
  return {
    view,
    centreOn: (position: Position) => setView(viewAt(position, view.zoom)),
    /** Moves the middle by some pixels from where it is in `from`. */
    pan: (by: Point, from = view) => setView(viewAt(positionAt(from, by), from.zoom)),
    zoomBy: (steps: number) => setView(viewAt(view, view.zoom + steps)),
  }
}
