// What the admin's map and the server that draws its ground agree on.
import { geoMercator } from 'd3-geo'
import type { Position } from './position'

/** At zoom 0 the world is 256 pixels wide, and each step doubles that. */
export type View = Position & { zoom: number }

export const ZOOMS = { min: 1, max: 16 }
export const MAX_LATITUDE = 80

/** The ground is drawn larger than the map, so that a drag does not reach its end at once. */
export const GROUND_SIZE = { width: 1400, height: 800 }

/** Mercator's, in which a drag or a zoom only shifts or scales what is already drawn. */
export const projectionOf = ({ latitude, longitude, zoom }: View) =>
  geoMercator()
    .rotate([-longitude, 0])
    .center([0, latitude])
    .scale((128 * 2 ** zoom) / Math.PI)
    .translate([0, 0])
