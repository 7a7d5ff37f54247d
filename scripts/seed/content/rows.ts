import { type Part, plain, richText } from './rich-text'

/** Latitude and longitude, near enough for the time of sunrise. */
const places: Record<string, [number, number]> = {
  Kutaisi: [42.27, 42.7],
  Tskaltubo: [42.33, 42.6],
  Chiatura: [42.29, 43.29],
  Tbilisi: [41.72, 44.79],
  Debed: [41.09, 44.66],
  Sevan: [40.56, 45.01],
  Yerevan: [40.18, 44.51],
  Aragats: [40.35, 44.24],
  Zvartnots: [40.16, 44.34],
  Chisinau: [47.02, 28.84],
  Balti: [47.76, 27.93],
  Gagauzia: [46.3, 28.66],
}

function placeIn(title: string) {
  const [latitude, longitude] =
    Object.entries(places).find(([name]) => title.includes(name))?.[1] ?? []
  return { latitude, longitude }
}

export const day = (title: string, description: string, startsPart?: string) => ({
  title,
  description: richText(description),
  startsPart,
  ...placeIn(title),
})

export const items = (...texts: string[]) => texts.map((item) => ({ item }))

export const review = (trade: string, quote: string, stars = 5) => ({
  author: `Sample guest, ${trade}`,
  quote: plain(quote),
  stars,
  isSample: true,
})

export const section = (heading: string, ...parts: Part[]) => ({
  heading,
  body: richText(...parts),
})
