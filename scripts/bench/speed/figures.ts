import { median } from '../median'

export const round = (value: number, digits = 0) => Number(value.toFixed(digits))

/**
 * Runs the site and the baseline alternately, so that other load on the machine affects both
 * equally.
 */
export async function alternate<T>(
  runs: number,
  site: () => Promise<T>,
  baseline: () => Promise<T>,
) {
  const results = { site: [] as T[], baseline: [] as T[] }
  for (let run = 0; run < runs; run++) {
    results.site.push(await site())
    results.baseline.push(await baseline())
  }
  return results
}

const withRange = (values: number[]) =>
  `${round(median(values))} (${round(Math.min(...values))} to ${round(Math.max(...values))})`

export const compareRates = (
  { site, baseline }: { site: number[]; baseline: number[] },
  other = 'baseline',
) => ({
  'site, a second': withRange(site),
  [`${other}, a second`]: withRange(baseline),
  ratio: round(median(site) / median(baseline), 2),
})

export async function secondsFor(work: () => Promise<unknown>) {
  const began = performance.now()
  await work()
  return (performance.now() - began) / 1000
}

export function latency(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b)
  return {
    calls: times.length,
    'median, ms': round(median(times), 1),
    '95%, ms': round(sorted[Math.ceil(times.length * 0.95) - 1] ?? NaN, 1),
    'longest, ms': round(sorted.at(-1) ?? NaN),
  }
}
