/** Wraps an index around at both ends. */
export const wrap = (index: number, length: number) => ((index % length) + length) % length

/** The indexes 0 to `length - 1` in random order. With `pinFirst`, 0 stays first. */
export function shuffledOrder(length: number, pinFirst: boolean, random = Math.random): number[] {
  return Array.from({ length }, (_, index) => ({
    index,
    rank: pinFirst && index === 0 ? -1 : random(),
  }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ index }) => index)
}
