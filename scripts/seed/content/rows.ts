import { type Part, plain, richText } from './rich-text'

export const day = (title: string, description: string, startsPart?: string) => ({
  title,
  description: richText(description),
  startsPart,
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
