const LENGTH = 6

/** A reference as `referencesIn` looks it up: in lower case, without its dash. */
export const bareReference = (reference: string) => reference.replace('-', '').toLowerCase()

/**
 * Finds the known references in a line's words, however they are split. One that is run together
 * with other letters counts only if none stands alone. One of figures only must stand alone, or any
 * long number could hold it.
 */
export function referencesIn<Found>(words: string[], known: Map<string, Found>): Found[] {
  const text = words.join('')
  const edges = new Set([0])
  let length = 0
  for (const word of words) edges.add((length += word.length))
  const alone = new Set<Found>()
  const joined = new Set<Found>()
  for (let at = 0; at + LENGTH <= text.length; at++) {
    const letters = text.slice(at, at + LENGTH)
    const found = known.get(letters)
    if (found === undefined) continue
    if (edges.has(at) && edges.has(at + LENGTH)) alone.add(found)
    else if (/[a-z]/.test(letters)) joined.add(found)
  }
  return [...(alone.size ? alone : joined)]
}
