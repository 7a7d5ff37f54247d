import type { Typeface } from './pairings'

export const FONTS = '/media/fonts/'

export const fontPath = ({ id }: Typeface, folder = FONTS) => `${folder}${id}.woff2`

const SYSTEM = {
  sans: {
    stack: 'Helvetica,Arial,sans-serif',
    regular: ['Arial', 'Liberation Sans'],
    bold: ['Arial Bold', 'Liberation Sans Bold'],
  },
  serif: {
    stack: 'Georgia,serif',
    regular: ['Times New Roman', 'Liberation Serif'],
    bold: ['Times New Roman Bold', 'Liberation Serif Bold'],
  },
}

const percent = (share: number) => `${(share * 100).toFixed(1)}%`

export const fontFace = (face: Typeface, folder = FONTS) =>
  `@font-face{font-family:'${face.family}';src:url(${fontPath(face, folder)});font-weight:${face.weights};font-display:swap;size-adjust:${percent(face.scale)}}`

/** A font of the device, scaled to take the same room, so that nothing moves when the face arrives. */
export function fallbackFaces({ family, kind, width, scale, ascent, descent }: Typeface) {
  const rule = (names: string[], weight: number, size: number) =>
    `@font-face{font-family:'${family} Fallback';src:${names.map((name) => `local('${name}')`).join()};font-weight:${weight};size-adjust:${percent(size * scale)};ascent-override:${percent(ascent / size)};descent-override:${percent(descent / size)};line-gap-override:0%}`
  const { regular, bold } = SYSTEM[kind]
  return rule(regular, 400, width.regular) + (width.bold ? rule(bold, 600, width.bold) : '')
}

export const fontStack = ({ family, kind }: Typeface) =>
  `'${family}','${family} Fallback',${SYSTEM[kind].stack}`

export const mailFontStack = ({ family, kind }: Typeface) => `'${family}',${SYSTEM[kind].stack}`
