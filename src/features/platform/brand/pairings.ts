export type Typeface = {
  family: string
  /** Its package in `@fontsource`, and the name of its file on the site. */
  id: string
  /** The web font, below `node_modules`. */
  file: string
  /** Bolder text is set in the last of these. */
  weights: string
  kind: 'serif' | 'sans'
  /** Evens out how large the text faces look at one size. */
  scale: number
  /** In ems. */
  ascent: number
  descent: number
  /** The width of a line, as a multiple of that line in Arial or Times New Roman. */
  width: { regular: number; bold?: number }
}

export type Pairing = {
  label: string
  display: Typeface
  text: Typeface
  headingWeight: number
  /** Multiplies the negative tracking of large type. */
  tight: number
}

const variable = (id: string, axes: string) => ({
  id,
  file: `@fontsource-variable/${id}/files/${id}-latin-${axes}-normal.woff2`,
})

const regular = (id: string) => ({
  id,
  file: `@fontsource/${id}/files/${id}-latin-400-normal.woff2`,
  weights: '400',
})

export const pairings = {
  archivo: {
    label: 'Archivo and Source Serif',
    headingWeight: 700,
    tight: 1,
    display: {
      family: 'Archivo',
      ...variable('archivo', 'wght'),
      weights: '100 900',
      kind: 'sans',
      scale: 1,
      ascent: 0.878,
      descent: 0.21,
      width: { regular: 0.975, bold: 0.973 },
    },
    text: {
      family: 'Source Serif 4',
      ...regular('source-serif-4'),
      kind: 'serif',
      scale: 1,
      ascent: 1.036,
      descent: 0.335,
      width: { regular: 1.179 },
    },
  },
  fraunces: {
    label: 'Fraunces and Source Sans',
    headingWeight: 500,
    tight: 0.25,
    display: {
      family: 'Fraunces',
      ...variable('fraunces', 'opsz'),
      weights: '100 600',
      kind: 'serif',
      scale: 1,
      ascent: 0.978,
      descent: 0.255,
      width: { regular: 1.153, bold: 1.12 },
    },
    text: {
      family: 'Source Sans 3',
      ...regular('source-sans-3'),
      kind: 'sans',
      scale: 1.05,
      ascent: 1.024,
      descent: 0.4,
      width: { regular: 0.929 },
    },
  },
  'space-grotesk': {
    label: 'Space Grotesk and Literata',
    headingWeight: 600,
    tight: 1.1,
    display: {
      family: 'Space Grotesk',
      ...variable('space-grotesk', 'wght'),
      weights: '300 700',
      kind: 'sans',
      scale: 0.97,
      ascent: 0.984,
      descent: 0.292,
      width: { regular: 1.084, bold: 1.011 },
    },
    text: {
      family: 'Literata',
      ...regular('literata'),
      kind: 'serif',
      scale: 0.97,
      ascent: 1.177,
      descent: 0.308,
      width: { regular: 1.164 },
    },
  },
} satisfies Record<string, Pairing>

export type PairingName = keyof typeof pairings

export const facesOf = (name: PairingName): Typeface[] => [
  pairings[name].display,
  pairings[name].text,
]

export const allFaces = Object.values(pairings).flatMap(({ display, text }): Typeface[] => [
  display,
  text,
])
