/** An index that runs past either end comes back in at the other. */
export const wrap = (index: number, length: number) => ((index % length) + length) % length

/** A random order of `length` places, in which the first can be made to stay first. */
export function shuffledOrder(length: number, pinFirst: boolean, random = Math.random): number[] {
  return Array.from({ length }, (_, index) => ({
    index,
    rank: pinFirst && index === 0 ? -1 : random(),
  }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ index }) => index)
}
