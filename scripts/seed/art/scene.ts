import type { Point, Vec } from './geometry'
import type { Colourway } from './palettes'
import type { Random } from '../../random'
import type { Face } from './solids'

export type Brief = {
  random: Random
  inks: Colourway
  portrait: boolean
  /** Steps with the seed, so that neighbouring seeds never share a design. */
  variant: number
}

export type View = {
  /** Degrees to the right of square-on. */
  turn: number
  distance: number
  eyeHeight: number
  /** Above 1, the subject may run off the sides. */
  spread?: number
  /** Degrees the sun stands left of square-on. Deep façades need less, to let the light in. */
  sunBearing?: number
  /** Other ways the subject can be taken besides whole and from the street. */
  shots?: ('raised' | 'close')[]
}

/** Built as seen from the right with the sun on the left; half the pictures are then mirrored. */
export type Scene = {
  subject: string
  view: View
  /** What the camera frames. */
  building: Face[]
  /** Free to run out of the picture. */
  surroundings?: Face[]
  paving?: Face[]
  pool?: Point[]
  people: Vec[]
  cypresses?: { at: Vec; height: number }[]
  skyline: 'hills' | 'mountains' | 'high-peaks'
}
