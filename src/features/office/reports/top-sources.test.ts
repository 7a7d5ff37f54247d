import { expect, test } from 'vitest'
import { topSources } from './top-sources'

const sources = Object.entries({ google: 50, '(other)': 30, direct: 15, bing: 5 }).map(
  ([name, count]) => ({ name, count }),
)

test('the folded sources stand last, for everything that is not shown', () => {
  expect(topSources(sources, 3, 100)).toEqual([
    { name: 'google', count: 50 },
    { name: 'direct', count: 15 },
    { name: '(other)', count: 35, except: ['google', 'direct'] },
  ])
  expect(topSources(sources, 1, 100)).toEqual([{ name: 'google', count: 50 }])
})
