import { createHash } from 'node:crypto'

export type Random = ReturnType<typeof createRandom>

export function createRandom(key: string) {
  let state = createHash('sha256').update(key).digest().readUInt32LE() || 1
  const between = (low: number, high: number) => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return low + ((state >>> 0) / 2 ** 32) * (high - low)
  }
  const int = (low: number, high: number) => Math.floor(between(low, high + 1))
  return {
    between,
    int,
    chance: (odds: number) => between(0, 1) < odds,
    pick: <T>(items: readonly T[]) => cycle(items, int(0, items.length - 1)),
  }
}

/** The item at `index`, wrapping round at both ends. */
export function cycle<T>(items: readonly T[], index: number): T {
  const item = items.at(index % items.length)
  if (item === undefined) throw new Error(`No item ${index} in a list of ${items.length}`)
  return item
}

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index))

/** Picks one choice at random, with a probability proportional to its weight. */
export function weighted<T>(random: Random, choices: readonly (readonly [weight: number, T])[]): T {
  let rest = random.between(
    0,
    choices.reduce((sum, [weight]) => sum + weight, 0),
  )
  const [, choice] = choices.find(([weight]) => (rest -= weight) < 0) ?? choices[0] ?? []
  return choice as T
}
