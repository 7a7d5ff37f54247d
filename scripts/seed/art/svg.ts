import type { Point } from './geometry'

export const outline = (points: Point[]) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}Z`

/** The hairline stroke closes the seams that anti-aliasing leaves between neighbouring shapes. */
export const fill = (shapes: Point[][], colour: string, spread = 1) =>
  shapes.length
    ? `<path d="${shapes.map(outline).join('')}" fill="${colour}" stroke="${colour}" stroke-width="${spread}"/>`
    : ''

export const fade = (id: string, top: string, bottom: string) =>
  `<linearGradient id="${id}" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`
