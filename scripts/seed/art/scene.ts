import type { Point, Vec } from './geometry'
import type { Colourway } from './palettes'
import type { Random } from '../../random'
import type { Face } from './solids'

export type Brief = {
  random: Random
  inks: Colourway
  portrait: boolean
  /** This follows the seed, so that consecutive seeds never get the same design. */
  variant: number
}

export type View = {
  /** How many degrees the camera stands to the right of a frontal view. */
  turn: number
  distance: number
  eyeHeight: number
  /** Above 1, the subject may extend past the sides of the picture. */
  spread?: number
  /**
   * How many degrees the sun stands to the left of the front. Deep façades need fewer, to let the
   * light in.
   */
  sunBearing?: number
  /** The camera positions that may be chosen besides the default, a full view from the street. */
  shots?: ('raised' | 'close')[]
}

/**
 * A scene is built as seen from the right, with the sun on the left. Half of the pictures are then
 * mirrored.
 */
export type Scene = {
  subject: string
  view: View
  /** What the camera frames. */
  building: Face[]
  /** Shapes that may extend outside the picture. */
  surroundings?: Face[]
  paving?: Face[]
  pool?: Point[]
  people: Vec[]
  cypresses?: { at: Vec; height: number }[]
  skyline: 'hills' | 'mountains' | 'high-peaks'
}
