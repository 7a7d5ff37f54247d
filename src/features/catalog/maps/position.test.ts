import { expect, test } from 'vitest'
import { readPosition, whyNoPosition } from './position'

const GOOGLE = 'https://www.google.com/maps'

test.each([
  '42.27, -42.7',
  '42.27 -42.70',
  ' (42.27;−42.7) ',
  '42,27 -42,7',
  '42,27, -42,70',
  '42,27,-42,70',
  '42.27° N, 42.7° W',
  '42°16\'12.0"N 42°42\'00.0"W',
  '42° 16′ 12″ N, 42° 42′ W',
  'N 42° 16,2′ W 42° 42′',
  '42 42 w 42 16 12 n',
  "42°16.2', -42°42'",
  `${GOOGLE}/place/Bazaar/@41.1,44.1,12z/data=!3m1!4b1!4m6!3m5!1s0x1:0x2!8m2!3d42.27!4d-42.7!16s`,
  `${GOOGLE}/place/42%C2%B016'12.0%22N+42%C2%B042'00.0%22W/@41.1,44.1,17z`,
  `${GOOGLE}/search/42.27,+-42.7?entry=tts`,
  `${GOOGLE}/search/?api=1&query=42.27%2C-42.7`,
  `${GOOGLE}/@42.27,-42.7,15z`,
  `${GOOGLE}/dir/A/B/@41,44,9z/data=!1m5!2m2!1d44.8!2d41.7!1m5!2m2!1d-42.7!2d42.27`,
  `<iframe src="${GOOGLE}/embed?pb=!1m3!1d2950.1!2d-42.7!3d42.27!2m3" width="600">`,
  'maps.google.co.uk/?ll=41.1,44.1&q=loc:42.27,-42.7',
  'Bazaar https://maps.apple.com/?ll=42.27,-42.7&q=Bazaar',
  'https://maps.apple.com/place?coordinate=42.27%2C-42.7&center=41.1,44.1',
  'https://www.openstreetmap.org/?mlat=42.27&mlon=-42.7#map=9/41.1/44.1',
  'https://www.openstreetmap.org/way/1#map=17/42.27/-42.7&layers=N',
  'geo:42.27,-42.7,120;u=35',
  'geo:0,0?q=42.27,-42.7(Bazaar)',
])('reads %s', (typed) => {
  expect(readPosition(typed)).toEqual({ latitude: 42.27, longitude: -42.7 })
})

test('two whole numbers are a latitude and a longitude', () => {
  expect(readPosition('42,27')).toEqual({ latitude: 42, longitude: 27 })
})

test.each([
  ['https://maps.app.goo.gl/AbCd123', 'This short link'],
  ['https://maps.apple/p/AbCd', 'This short link'],
  [`${GOOGLE}/place/Kutaisi`, 'This link holds no'],
  ['geo:0,0?q=Kutaisi', 'This link holds no'],
  // This map puts the longitude first.
  ['https://yandex.com/maps/?ll=42.7,42.27', 'Paste a link from'],
  ['91, 10', 'Enter a latitude'],
  ['42.27', 'Enter a latitude'],
  ['42°61′N 42°E', 'Enter a latitude'],
  ['42 N 43 S', 'Enter a latitude'],
  ['Kutaisi', 'Enter a latitude'],
])('refuses %s, and says why', (typed, why) => {
  expect(readPosition(typed)).toBeUndefined()
  expect(whyNoPosition(typed)).toContain(why)
})
