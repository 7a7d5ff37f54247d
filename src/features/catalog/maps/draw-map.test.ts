import { describe, expect, test } from 'vitest'
import { drawMap, type Drawing } from './draw-map'
import { fitsIn, overlaps } from './outlines'

type Stop = [name: string, latitude: number, longitude: number]

const draw = (...stops: Stop[]) =>
  drawMap(
    stops.map(([name, latitude, longitude], index) => ({
      name,
      latitude,
      longitude,
      day: index + 1,
    })),
    true,
  )

const countriesOf = ({ wide }: Drawing) => wide.countries.map(({ name }) => name)

describe('a map', { timeout: 60_000 }, () => {
  test('of three countries names them, labels every day apart, and stays small', async () => {
    // prettier-ignore
    const map = await draw(
      ['Tallinn', 59.44, 24.75], ['Narva', 59.38, 28.19], ['Tartu', 58.38, 26.72], ['Riga', 56.95, 24.11],
      ['Jūrmala', 56.97, 23.77], ['Kaunas', 54.9, 23.9], ['Vilnius', 54.69, 25.28], ['Riga', 56.95, 24.11],
    )
    expect(countriesOf(map)).toEqual(expect.arrayContaining(['Estonia', 'Latvia', 'Lithuania']))
    expect(Object.values(map.ground ?? {}).join('').length).toBeLessThanOrEqual(5000)
    expect(map.wide.labels.find(({ name }) => name === 'Riga')?.days).toBe('4, 8')
    for (const { labels, frame } of [map.narrow, map.wide]) {
      const boxes = labels.flatMap(({ box }) => box ?? [])
      expect(boxes).toHaveLength(labels.length)
      expect(boxes.every((box) => fitsIn(frame, box))).toBe(true)
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([])
    }
  })

  test('of one city has a grid, a true scale and a locator, and no coast', async () => {
    const map = await draw(['Alterlaa', 48.15, 16.35], ['Karl-Marx-Hof', 48.25, 16.35])
    expect(map).toMatchObject({ ground: undefined, bar: '2 km', locator: { country: 'Austria' } })
    expect(map.grid).toBeTruthy()
    const [a = 0, b = 0] = map.wide.labels.map(({ at }) => at[1])
    // A tenth of a degree of latitude is 11.12 km.
    expect((Math.abs(a - b) / map.wide.barWidth) * 2).toBeCloseTo(11.12, 1)
  })

  test('of a crowded walk keeps the number of every stop on a phone', async () => {
    // prettier-ignore
    const { narrow, wide } = await draw(
      ['Hansaviertel', 52.518, 13.341], ['Haus der Kulturen der Welt', 52.5186, 13.3647], ['Philharmonie', 52.51, 13.37],
      ['Neue Nationalgalerie', 52.507, 13.3676], ['Fernsehturm', 52.5208, 13.4094], ['Kino International', 52.5203, 13.4228],
    )
    expect(narrow.labels.flatMap(({ box, days }) => (box ? days : [])).sort()).toEqual([
      ...'123456',
    ])
    const [first, second] = ['1', '2'].map((stop) =>
      narrow.labels.find(({ days }) => days === stop),
    )
    // The second stop's number does not stand at the first stop's dot.
    expect(second?.box?.x).toBeGreaterThan((first?.at[0] ?? NaN) + 20)
    expect(wide.labels.map(({ name }) => name)).toContain('Haus der Kulturen der Welt')
  })

  test('of a town on a border does not guess its country', async () => {
    const map = await draw(['Castle', 59.375, 28.2], ['Town hall', 59.379, 28.198])
    expect(map.locator).toMatchObject({ country: undefined })
  })

  test('of one place shows the countries around it', async () => {
    const map = await draw(['Skopje', 42, 21.43], ['Skopje', 42, 21.43])
    expect(map).toMatchObject({ route: '', wide: { labels: [{ name: 'Skopje', days: '1–2' }] } })
    expect(countriesOf(map)).toContain('Albania')
  })

  test('crosses the 180th meridian the short way', async () => {
    const map = await draw(['Nadi', -17.8, 177.42], ['Lakeba', -18.2, -178.8])
    const x = (name: string) => map.wide.labels.find((label) => label.name === name)?.at[0] ?? NaN
    expect(x('Nadi')).toBeLessThan(x('Lakeba'))
    expect([map.bar, countriesOf(map)]).toEqual(['50 km', ['Fiji']])
  })

  test.each<Stop[]>([
    [
      ['Pole', 90, 0],
      ['Other pole', -90, 0],
    ],
    [
      ['Here', 0, 0],
      ['Antipode', 0, 180],
    ],
  ])('can be drawn from %s to %s', async (...stops) => {
    const { route, drawn, wide } = await draw(...stops)
    expect([route, drawn.width, wide.labels.map(({ at }) => at)].join()).not.toMatch(/NaN|Infinity/)
  })
})
