// A map is drawn once, around the point 0,0, and is cropped by two frames: a phone's and a wide one.
import { geoAzimuthalEquidistant, geoCentroid } from 'd3-geo'
import { EARTH_KM } from './ground'
import { boxAround, type Box, type Point } from './outlines'

/** `zoom` is the frame's pixels for each pixel of the drawing. */
export type Frame = Box & { zoom: number }

/** Each frame's least width on screen. Labels that fit there have more room at any other. */
const NARROW = { width: 320, heights: [280, 420], margin: [44, 52] } as const
export const WIDE = { width: 680, heights: [380, 520], margin: [96, 60] } as const

const ONE_PLACE_KM = 700
const LEAST_KM = 1

/** A route through a region gets more around it, so that a coast or a border says where it is. */
const REGION = { fromKm: 100, frameKm: 540, leastShare: 0.42 }

/** North is up, and distances from the middle are true, on either side of the 180th meridian. */
export const centredOn = ([longitude, latitude]: Point, scale: number) =>
  geoAzimuthalEquidistant().rotate([-longitude, -latitude]).translate([0, 0]).scale(scale)

function extentAround(centre: Point, places: Point[]) {
  const points = places.map((place) => centredOn(centre, 1)(place) as Point)
  const span = (axis: 0 | 1) => {
    const values = points.map((point) => point[axis])
    const [least, most] = [Math.min(...values), Math.max(...values)]
    return { middle: (least + most) / 2, reach: Math.max(-least, most) }
  }
  return [span(0), span(1)] as const
}

export function frameAround(places: Point[]) {
  const mean = geoCentroid({ type: 'MultiPoint', coordinates: places })
  // Two places on opposite sides of the globe have no mean.
  const guess = Number.isNaN(mean[0]) ? (places[0] as Point) : mean
  const middle = extentAround(guess, places).map((span) => span.middle) as Point
  const centre = centredOn(guess, 1).invert?.(middle) as Point
  const [across, down] = extentAround(centre, places).map(({ reach }) => reach * 2) as Point
  const isOnePlace = Math.max(across, down) * EARTH_KM < 0.02

  function fit({ width, heights: [least, most], margin }: typeof NARROW | typeof WIDE) {
    const hasRegion = width === WIDE.width && Math.max(across, down) * EARTH_KM > REGION.fromKm
    const scale = Math.min(
      hasRegion
        ? width / Math.min(REGION.frameKm / EARTH_KM, Math.max(across, down) / REGION.leastShare)
        : Infinity,
      (width * EARTH_KM) / (isOnePlace ? ONE_PLACE_KM : LEAST_KM),
      (width - 2 * margin[0]) / across,
      (most - 2 * margin[1]) / down,
    )
    const height = Math.round(Math.max(least, down * scale + 2 * margin[1]))
    return { scale, box: boxAround([0, 0], width, height) }
  }

  const { scale } = fit(WIDE)
  const [narrow, wide] = [fit(NARROW), fit(WIDE)].map((each) => ({
    ...each.box,
    zoom: each.scale / scale,
  })) as [Frame, Frame]
  const needed = (side: 'width' | 'height') =>
    Math.ceil(Math.max(wide[side], narrow[side] / narrow.zoom))
  return {
    centre,
    scale,
    narrow,
    wide,
    drawn: boxAround([0, 0], needed('width'), needed('height')),
  }
}
