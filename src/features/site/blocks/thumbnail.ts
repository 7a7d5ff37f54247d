// The drawings in the admin's block picker, on a sheet of 120 by 80.
const INK = '#1a1917'
const GREY = '#b9b2a5'
const SHEET = '#f3f0e9'

export const bar = (x: number, y: number, width: number, height = 4, fill = INK) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`

export const outline = (x: number, y: number, width: number, height: number) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="#fff" stroke="${GREY}" stroke-width=".7"/>`

export const stroke = (path: string, width = 1, colour = INK) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`

export const shape = (path: string, fill = INK) => `<path d="${path}" fill="${fill}"/>`

export const dot = (x: number, y: number, radius: number, fill = INK) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`

export const panel = (x: number, y: number, width: number, height: number) =>
  bar(x, y, width, height, '#d3cdc1')

/** A paragraph, whose last line is short. */
export const lines = (x: number, y: number, width: number, count: number) =>
  Array.from({ length: count }, (_, line) =>
    bar(x, y + line * 5, line && line === count - 1 ? width * 0.6 : width, 1.6, GREY),
  ).join('')

export const photo = (x: number, y: number, width: number, height: number) =>
  `<svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="0 0 30 20" preserveAspectRatio="xMidYMid slice">${
    panel(0, 0, 30, 20) + dot(18, 6, 2, SHEET) + shape('M0 20v-4l11-8 7 7 4-3 8 5v3z', '#857e72')
  }</svg>`

export const thumbnail = (parts: string[]) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="320" viewBox="0 0 120 80">${bar(0, 0, 120, 80, SHEET)}${parts.join('')}</svg>`,
  )}`
