import { distance } from 'fastest-levenshtein'
import { slugFromTyped } from '@/features/catalog/content/slug-rules'

const MIN_LIKENESS = 0.45

const wordsOf = (slug: string) => slug.split(/[-/]/).filter(Boolean)

const likeness = (a: string, b: string) => 1 - distance(a, b) / Math.max(a.length, b.length, 1)

/**
 * Returns a function that finds the page which an old path most likely meant, if any is close. It
 * compares words, allows for a typing mistake, and gives a word less weight the more pages have it.
 */
export function closestPageAmong(paths: string[]) {
  const pages = paths.map((path) => ({ path, words: [...new Set(wordsOf(path))] }))
  const uses = new Map<string, number>()
  for (const word of pages.flatMap(({ words }) => words)) uses.set(word, (uses.get(word) ?? 0) + 1)
  const weightOf = (words: string[]) =>
    words.reduce((sum, word) => sum + word.length / (uses.get(word) ?? 1), 0)

  return (missing: string) => {
    const asked = wordsOf(slugFromTyped(missing))
    if (!asked.length) return '/'
    const isAsked = (word: string) => asked.some((each) => likeness(each, word) >= 0.7)
    const found = new Set([...uses.keys()].filter(isAsked))
    let best: { path: string; weight: number } | undefined
    for (const { path, words } of pages) {
      const shared = weightOf(words.filter((word) => found.has(word)))
      const share = shared / weightOf(words)
      if (share >= MIN_LIKENESS && shared * share > (best?.weight ?? 0))
        best = { path, weight: shared * share }
    }
    return best?.path
  }
}
