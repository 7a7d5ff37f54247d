import { expect, test } from 'vitest'
import { routeOf, stopsOf } from './days'

const position = { latitude: 42.27, longitude: 42.7 }

test('a day that has only coordinates is named on the map by the start of its title', () => {
  const route = routeOf([
    { title: 'Kutaisi: market, river and dome', ...position },
    { title: 'Rustavi, and a last walk', placeName: ' ', ...position },
    { title: 'Ivano-Frankivsk – Lviv', ...position },
    { title: 'Into the hills', placeName: 'Mestia', ...position },
  ])
  expect(route.map(({ name }) => name)).toEqual(['Kutaisi', 'Rustavi', 'Ivano-Frankivsk', 'Mestia'])
})

test('the stops of one day are numbered from the first that is given', () => {
  const morePlaces = [{ name: 'Market' }, { name: 'Bridge', ...position }]
  expect(stopsOf({ title: 'A walk', morePlaces })).toMatchObject([
    { name: 'Market', day: 1 },
    { name: 'Bridge', day: 2 },
  ])
})
