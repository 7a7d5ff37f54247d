import { expect, test } from 'vitest'
import { countryCode, countryName, countryNames } from './countries'

test.each([
  ['DE', 'Germany| deutschland |Allemagne|Германия|გერმანია|德国|de|DEU'],
  ['AT', 'Österreich|Oesterreich|OSTERREICH|AUT'],
  ['US', 'USA|U.S.A.|us|United States of America|Etats-Unis|США'],
  ['GB', 'UK|U.K.|GBR|England|Grossbritannien|Royaume-Uni'],
  ['NL', 'The Netherlands|Nederland|Holland'],
  ['KR', 'Korea, Republic of|대한민국'],
  ['LC', 'Saint Lucia|St Lucia'],
  ['BA', 'Bosnia and Herzegovina'],
  [undefined, 'N/A|-|123||Atlantis|constructor'],
])('%s is found under each spelling', (code, spellings) => {
  for (const spelling of spellings.split('|')) expect(countryCode(spelling), spelling).toBe(code)
})

test('no name in another language overrides an English name', () => {
  expect(countryNames().map((name) => countryName(countryCode(name)))).toEqual(countryNames())
})
