export type PaletteName = 'georgia' | 'moldova' | 'armenia'

/** The colours of one material in sunlight and in shade. */
export type Ink = readonly [lit: string, shade: string]

export type Colourway = {
  mood: string
  sky: readonly [high: string, low: string]
  disc: string
  hills: string
  dark: string
  ground: Ink
  concrete: Ink
  accent: Ink
  second: Ink
}

export function mix(from: string, to: string, amount: number) {
  const channel = (at: number) => {
    const a = parseInt(from.slice(at, at + 2), 16)
    const b = parseInt(to.slice(at, at + 2), 16)
    return Math.round(a + (b - a) * amount)
      .toString(16)
      .padStart(2, '0')
  }
  return `#${channel(1)}${channel(3)}${channel(5)}`
}

export const glass = ({ dark, second }: Colourway): Ink => [mix(dark, second[1], 0.55), dark]

export const palettes: Record<PaletteName, Colourway[]> = {
  georgia: [
    {
      mood: 'under a deep teal sky',
      sky: ['#0f4f58', '#5c9f98'],
      disc: '#f2b84b',
      hills: '#2b6c6e',
      dark: '#10262c',
      ground: ['#d99a43', '#6b4a35'],
      concrete: ['#f8e6c2', '#8a6a58'],
      accent: ['#d4572e', '#7c2f24'],
      second: ['#2f8583', '#174a50'],
    },
    {
      mood: 'against an ochre sky',
      sky: ['#e09a2f', '#f5d48a'],
      disc: '#fdf2d6',
      hills: '#bf6f3c',
      dark: '#12292f',
      ground: ['#c25a33', '#5a2c28'],
      concrete: ['#fcefd4', '#3f6d6e'],
      accent: ['#d65a2f', '#77302a'],
      second: ['#2c807e', '#16464d'],
    },
    {
      mood: 'against a terracotta sunset',
      sky: ['#b53f27', '#f0a257'],
      disc: '#fbdf9c',
      hills: '#8e3b2d',
      dark: '#11252b',
      ground: ['#276667', '#123740'],
      concrete: ['#f9d9a4', '#35585d'],
      accent: ['#e8a032', '#8c5229'],
      second: ['#2f8280', '#17444b'],
    },
    {
      mood: 'in pale morning light',
      sky: ['#c5cfb4', '#f5dca6'],
      disc: '#ec8a3a',
      hills: '#6fa097',
      dark: '#13292f',
      ground: ['#e2ac56', '#2f5c5d'],
      concrete: ['#fff4dc', '#b0623c'],
      accent: ['#c84e2b', '#6c2922'],
      second: ['#24757a', '#14434a'],
    },
    {
      mood: 'at nightfall',
      sky: ['#0a212b', '#1d5a62'],
      disc: '#f7e5b9',
      hills: '#16454e',
      dark: '#081a20',
      ground: ['#a9502f', '#3a2426'],
      concrete: ['#f6d29a', '#47706f'],
      accent: ['#e0662f', '#6f2c24'],
      second: ['#3c918b', '#17444b'],
    },
    {
      mood: 'in clear afternoon light',
      sky: ['#5ba5a3', '#e9e2bd'],
      disc: '#fff6dc',
      hills: '#54878a',
      dark: '#14292e',
      ground: ['#cc6b3c', '#64332c'],
      concrete: ['#fbeacb', '#a26a4c'],
      accent: ['#e5a232', '#94582a'],
      second: ['#1f6f75', '#123f47'],
    },
  ],
  armenia: [
    {
      mood: 'under an indigo sky',
      sky: ['#262a62', '#8a6a9e'],
      disc: '#f9be7c',
      hills: '#54467f',
      dark: '#1b1735',
      ground: ['#d98a78', '#5a3558'],
      concrete: ['#f8c4ac', '#8c4f6e'],
      accent: ['#ee8a45', '#96403f'],
      second: ['#5558a0', '#2b2a5e'],
    },
    {
      mood: 'against an apricot sky',
      sky: ['#ef9455', '#fcd9a6'],
      disc: '#fff3dc',
      hills: '#bb6a78',
      dark: '#221838',
      ground: ['#7d3c60', '#3b2148'],
      concrete: ['#fbd5c0', '#92506f'],
      accent: ['#d65f58', '#7d2f4a'],
      second: ['#4c5099', '#292859'],
    },
    {
      mood: 'in pale morning light',
      sky: ['#e9b9b0', '#fcebd6'],
      disc: '#ef8446',
      hills: '#9a7aa6',
      dark: '#221a3c',
      ground: ['#f3c08f', '#6a4570'],
      concrete: ['#f0a48f', '#7b3d62'],
      accent: ['#b9485f', '#63284b'],
      second: ['#45498f', '#272657'],
    },
    {
      mood: 'against a plum dusk',
      sky: ['#54234f', '#e5806c'],
      disc: '#fdd9a0',
      hills: '#793a64',
      dark: '#1a1430',
      ground: ['#3d3a78', '#1e1b45'],
      concrete: ['#f9bd9c', '#6c3e6c'],
      accent: ['#f29548', '#9c4544'],
      second: ['#6064ab', '#2e2c64'],
    },
    {
      mood: 'in clear highland light',
      sky: ['#5665a8', '#f3cdbd'],
      disc: '#fff1dc',
      hills: '#76699f',
      dark: '#1f1a3a',
      ground: ['#eda868', '#7b4258'],
      concrete: ['#f5b7a2', '#88486a'],
      accent: ['#a83f62', '#5a2348'],
      second: ['#414690', '#242455'],
    },
  ],
  moldova: [
    {
      mood: 'under a faded blue sky',
      sky: ['#5e8fab', '#d5e1d6'],
      disc: '#fcf3d4',
      hills: '#5f8c78',
      dark: '#182c29',
      ground: ['#dfbb62', '#5d6a43'],
      concrete: ['#faf0d5', '#6c8790'],
      accent: ['#bd4f34', '#6e2f2a'],
      second: ['#4f8559', '#274b3b'],
    },
    {
      mood: 'against a wheat-coloured sky',
      sky: ['#e6be62', '#f8eac0'],
      disc: '#fffaea',
      hills: '#86a06a',
      dark: '#192d27',
      ground: ['#648a4e', '#274837'],
      concrete: ['#fdf4db', '#61807a'],
      accent: ['#bf5236', '#6d302a'],
      second: ['#5d8eab', '#30526a'],
    },
    {
      mood: 'in a blue evening',
      sky: ['#24465f', '#8fb0b2'],
      disc: '#f6dc92',
      hills: '#3c6869',
      dark: '#12231f',
      ground: ['#557c49', '#1f3b33'],
      concrete: ['#f4dda2', '#4b6970'],
      accent: ['#c95a38', '#6a2e29'],
      second: ['#6e9fb8', '#335670'],
    },
    {
      mood: 'against a brick-red sunset',
      sky: ['#b44a32', '#f0c27a'],
      disc: '#fdf0c8',
      hills: '#7c7247',
      dark: '#16281f',
      ground: ['#cfa650', '#474f33'],
      concrete: ['#fbebc4', '#4f6d65'],
      accent: ['#b9482f', '#652a25'],
      second: ['#4c7f9b', '#29495e'],
    },
    {
      mood: 'in soft morning light',
      sky: ['#a5c3c2', '#f5eecd'],
      disc: '#f0bd55',
      hills: '#709878',
      dark: '#172b26',
      ground: ['#91a659', '#365942'],
      concrete: ['#fdf3d8', '#7c8f88'],
      accent: ['#b94b31', '#692d28'],
      second: ['#47799a', '#29495f'],
    },
  ],
}
