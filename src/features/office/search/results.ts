export type Result = { title: string; detail: string; href: string }

export type Group = { heading: string; results: Result[]; hasMore: boolean }

export const MAX_IN_GROUP = 5

export const group = (heading: string, results: Result[]): Group => ({
  heading,
  results: results.slice(0, MAX_IN_GROUP),
  hasMore: results.length > MAX_IN_GROUP,
})

export const details = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' · ')
