import { expect, test } from 'vitest'
import {
  formatAmount,
  landingLink,
  lengthOf,
  problemsOf,
  returnOnSpend,
  shortened,
  type Design,
} from './rules'

const design: Design = {
  name: 'Spring',
  platform: 'google',
  objective: 'traffic',
  callToAction: 'Learn More',
  dailyCents: 100,
  totalCents: 100,
  ageMin: 18,
  ageMax: 65,
  landingPath: '/georgia-tour',
  audiences: [],
  locations: ['Italy'],
  headlines: ['One', 'Two', 'x'.repeat(30)],
  descriptions: ['First', 'x'.repeat(90)],
  keywords: ['photo tour'],
}

test('a design at every limit has no problem', () => expect(problemsOf(design)).toEqual({}))

test.each<[Partial<Design>, keyof Design, string]>([
  [{ dailyCents: 99 }, 'dailyCents', 'at least 1'],
  [{ dailyCents: NaN }, 'dailyCents', 'must be an amount'],
  [{ totalCents: 99 }, 'totalCents', 'at least the daily'],
  [{ totalCents: NaN }, 'totalCents', 'must be an amount'],
  [{ ageMin: 17 }, 'ageMin', '18 to 65'],
  [{ ageMax: 66 }, 'ageMin', '18 to 65'],
  [{ ageMin: 40, ageMax: 39 }, 'ageMin', 'lower one first'],
  [{ locations: [] }, 'locations', 'one country'],
  [{ landingPath: '//tours' }, 'landingPath', 'path of this site'],
  [{ landingPath: '/tours?a=b' }, 'landingPath', 'path of this site'],
  [{ headlines: ['One', 'Two'] }, 'headlines', 'at least 3 headlines'],
  [{ headlines: ['One', 'Two', 'ONE'] }, 'headlines', 'must be different'],
  [{ headlines: ['One', 'Two', 'x'.repeat(31)] }, 'headlines', 'has 31 characters'],
  [{ descriptions: [...'abcde'] }, 'descriptions', 'at most 4 descriptions'],
  [{ keywords: ['tours!'] }, 'keywords', 'without punctuation'],
  [{ keywords: [[...'abcdefghijk'].join(' ')] }, 'keywords', 'up to 10 words'],
])('%j is a problem of %s alone', (changes, field, words) => {
  expect(problemsOf({ ...design, ...changes })).toEqual({ [field]: expect.stringContaining(words) })
})

test('Facebook takes one longer headline and no keywords, and needs a picture', () => {
  const ad: Design = { ...design, platform: 'facebook', headlines: ['x'.repeat(40)], keywords: [] }
  expect(Object.keys(problemsOf(ad))).toEqual(['picture'])
  expect(problemsOf({ ...ad, picture: 'a' })).toEqual({})
})

test('a character counts once, and a wide one twice', () => {
  expect(['თბილისი', '𝔸b', '建築 tour'].map(lengthOf)).toEqual([7, 2, 9])
})

test('ad text is shortened only at a punctuation mark', () => {
  expect(shortened('Slabs and towers', 16)).toBe('Slabs and towers')
  expect(shortened('Slabs and towers, in the hills', 17)).toBe('Slabs and towers.')
  expect(shortened('The boldest concrete in the hills', 25)).toBeUndefined()
})

test('the landing link carries the tags', () => {
  expect(landingLink('https://tours.example', { ...design, tag: 'spring-1' })).toBe(
    'https://tours.example/georgia-tour?utm_source=google&utm_medium=cpc&utm_campaign=spring-1',
  )
})

test('return on spend is calculated only for spend in euros', () => {
  expect(returnOnSpend(500, 200, 'EUR')).toBe(2.5)
  expect(returnOnSpend(0, 200, 'EUR')).toBe(0)
  expect(returnOnSpend(500, 0, 'EUR')).toBeNull()
  expect(returnOnSpend(500, 200, 'USD')).toBeNull()
})

test('an amount is in its own currency, or in none', () => {
  expect([formatAmount(20, 'EUR'), formatAmount(1200.5, 'GBP'), formatAmount(20, null)]).toEqual([
    '€20',
    '£1,200.50',
    '20',
  ])
})
