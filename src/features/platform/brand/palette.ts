import {
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode,
  wcagContrast,
} from 'culori/fn'
import { SAMPLE_SETTINGS, type Tone } from './brand'

// Not a React hook, whatever its name says.
const register = useMode
register(modeRgb)
register(modeLrgb)
const oklch = register(modeOklch)

/** WCAG 2.2, level AA. */
export const CONTRAST = { text: 4.5, edge: 3 }

const INK = '#1a1917'

const light = {
  ground: '#faf8f3',
  'concrete-100': '#efebe3',
  text: INK,
  muted: '#5a554d',
  hairline: '#d3cdc1',
  edge: '#857e72',
  field: '#ffffff',
  'on-field': INK,
  error: '#a82a16',
  success: '#1f6b3c',
  warning: '#7d5a00',
}

export type Surface = typeof light

const ink: Surface = {
  ...light,
  ground: INK,
  'concrete-100': '#2a2825',
  text: light.ground,
  muted: '#b9b2a5',
  hairline: '#45423c',
  error: '#ffb4a5',
  success: '#62b985',
  warning: '#e8c170',
}

// Light text glares on a whole page, so it is dimmed. Fields are wells, and sections are raised.
const dark: Surface = {
  ...ink,
  ground: '#151412',
  'concrete-100': '#211f1c',
  text: '#ece7dd',
  muted: '#b0a99c',
  hairline: '#3a3732',
  edge: '#8a8376',
  field: '#0e0d0c',
  'on-field': '#ece7dd',
}

const raised: Surface = {
  ...dark,
  ground: '#262420',
  'concrete-100': '#312e29',
  hairline: '#48443d',
}

/** The colours of a page, and of its dark sections, such as the footer. */
export const papers: Record<Tone, { page: Surface; section: Surface }> = {
  light: { page: light, section: ink },
  dark: { page: dark, section: raised },
}

const lightnessOf = (colour: string) => oklch(colour)?.l ?? 0

/** The same hue at another lightness, as vivid as a screen can show it. */
function withLightness(colour: string, l: number, maxChroma = Infinity) {
  const { c = 0, h } = oklch(colour) ?? {}
  const wanted = { l: Math.min(1, Math.max(0, l)), c: Math.min(c, maxChroma), h }
  return formatHex(clampChroma({ mode: 'oklch', ...wanted }, 'oklch'))
}

const holds = (colour: string, grounds: string[], ratio: number) =>
  grounds.every((ground) => wcagContrast(colour, ground) >= ratio)

/** The nearest shade or tint of a colour that has this contrast with all the grounds. */
function standingOut(colour: string, grounds: string[], ratio: number, step: number) {
  let found = colour
  for (let l = lightnessOf(colour); !holds(found, grounds, ratio) && l > -1 && l < 2; l += step)
    found = withLightness(colour, l)
  return found
}

/** Either black or white holds on every colour. */
const textOn = (fill: string) =>
  [INK, '#ffffff'].find((text) => holds(text, [fill], CONTRAST.text)) ?? '#000000'

function hoverOf(fill: string) {
  const l = lightnessOf(fill)
  const shades = [l - 0.07, l + 0.07].map((each) => withLightness(fill, each))
  // Nobody sees a near-black get darker.
  if (l < 0.35) shades.reverse()
  return shades.find((shade) => holds(textOn(fill), [shade], CONTRAST.text)) ?? fill
}

/** Every colour token of a surface. The accent stays as chosen, and the rest is fitted to it. */
export function paletteOf(accent: string, surface: Surface) {
  const isLight = lightnessOf(surface.ground) > 0.5
  const step = isLight ? -0.01 : 0.01
  const grounds = [surface.ground, surface['concrete-100']]
  const wash = withLightness(accent, isLight ? 0.955 : 0.3, 0.04)
  // The sample's amber is drawn without an edge. Its buttons are known by their dark text.
  const isSample = accent === SAMPLE_SETTINGS.accent
  const line = isSample ? accent : standingOut(accent, grounds, CONTRAST.edge, step)
  return {
    ...surface,
    accent,
    'on-accent': textOn(accent),
    'accent-hover': hoverOf(accent),
    'accent-wash': wash,
    'accent-text': standingOut(accent, [...grounds, wash], CONTRAST.text, step),
    'accent-line': line,
    'accent-edge': line === accent ? 'transparent' : line,
  }
}

/** Mail and PDFs are always on light paper, because they get printed. */
export const printPalette = (accent: string) => paletteOf(accent, light)
