import { expect, test } from 'vitest'
import { sunTimes } from './sun-times'

const minutes = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5))

test('at the equinox on the equator the sun is up from about six to six, in local time', () => {
  // 60° east is the meridian of Tbilisi's zone.
  const times = Object.fromEntries(
    sunTimes('2027-03-20', { latitude: 0, longitude: 60 }, 'Asia/Tbilisi', true),
  )
  expect(Math.abs(minutes(times.Sunrise) - 6 * 60)).toBeLessThan(15)
  expect(Math.abs(minutes(times.Sunset) - 18 * 60)).toBeLessThan(15)
  expect(times['Evening golden hour']).toMatch(new RegExp(`^17:\\d\\d–${times.Sunset}$`))
})

test('a polar night and a day without coordinates have no times', () => {
  expect(sunTimes('2027-12-21', { latitude: 78.2, longitude: 15.6 }, 'Europe/Oslo', true)).toEqual(
    [],
  )
  expect(sunTimes('2027-12-21', { latitude: 42 }, 'Asia/Tbilisi', true)).toEqual([])
})

test('golden hours are left out unless the operator wants them', () => {
  const times = sunTimes('2027-03-20', { latitude: 0, longitude: 60 }, 'Asia/Tbilisi', false)
  expect(times.map(([label]) => label)).toEqual(['Sunrise', 'Sunset'])
})
