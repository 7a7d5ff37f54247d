import { expect, test } from 'vitest'
import { placesIn } from './places'

test.each([
  ['Georgia and Armenia', ['Georgia', 'Armenia']],
  ['Estonia, Latvia, and Lithuania.', ['Estonia', 'Latvia', 'Lithuania']],
  ['Croatia & Bosnia & Herzegovina', ['Croatia', 'Bosnia and Herzegovina']],
  ['From Riga to the Curonian Spit', ['Riga', 'Curonian Spit']],
  ['Northern and Central Italy', ['Northern Italy', 'Central Italy']],
  ['Svaneti (Georgia)', ['Svaneti', 'Georgia']],
  ['Baden-Württemberg / The Hague', ['Baden-Württemberg', 'The Hague']],
  [' ', []],
])('%s names %j', (text, names) => {
  expect(placesIn(text).map(({ label }) => label)).toEqual(names)
})

test('spellings of one place share a value', () => {
  const values = placesIn('Chișinău, chisinau, The Alps and the Alps').map(({ value }) => value)
  expect(values).toEqual(['chisinau', 'chisinau', 'alps', 'alps'])
})
