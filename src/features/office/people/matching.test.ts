import { expect, test } from 'vitest'
import {
  closeness,
  hasWords,
  isSamePhone,
  phoneDigits,
  searchText,
  typedPhone,
  wordsOf,
} from './matching'

test.each([
  ['José Núñez', 'NUNEZ jose'],
  ['Jose Nunez', 'Núñez, José'],
  ['Łukasz Sørensen-Weiß', 'lukasz sorensen weiss'],
  ['Nguyễn Thị', 'nguyen'],
  ['Siobhán O’Brien', "o'brien"],
  ['Siobhán O’Brien', 'obrien'],
  ['ნინო', 'nino'],
  ['Ирина', 'ИРИНА'],
  ['李明', '李'],
  ['Ana ana@example.org', '"Ana" <ANA@example.org>,'],
  ['Ana ana@example.org', 'mailto:ana@example.org'],
])('%s is found by %s', (stored, query) => {
  expect(hasWords(searchText(stored), wordsOf(query))).toBe(true)
})

test.each(['ana bo', '.*', '\u0301', ',', '李'])('Ana Li is not found by %s', (query) => {
  expect(hasWords(searchText('Ana Li'), wordsOf(query))).toBe(false)
})

test('a whole word is closer than the start of one, and that than a part', () => {
  const names = ['Popa Ana', 'Anastasia', 'Diana']
  expect(names.map((name) => closeness(searchText(name), ['ana']))).toEqual([2, 1, 0])
})

const finds = (stored: string, query: string) => {
  const typed = typedPhone(query)
  return typed !== undefined && isSamePhone(phoneDigits(stored), typed)
}

test.each([
  ['+995 555 01 02 03', '00995555010203'],
  ['+995 555 01 02 03', '0555-010-203'],
  ['+995 555 01 02 03', '01 02 03'],
  ['020 7946 0958', '+44 (0)20 7946 0958'],
  ['+44 (0)20 7946 0958', 'tel:+442079460958'],
  ['8 (912) 345-67-89', '+7 912 3456789'],
  ['555 0100', '+1 (212) 555.0100'],
  ['0171/2345678 (evenings)', '\u202a+49\u00a0171 2345678\u202c'],
])('the number %s is found by %s', (stored, query) => {
  expect(finds(stored, query)).toBe(true)
})

test.each([
  ['+995 555 01 02 03', '+995 555 01 02 04'],
  ['+995 555 01 02 03', '555'],
  ['+995 555 01 02 03', 'room 5550'],
  ['03', '+995 555 01 02 03'],
  ['', '5550'],
])('the number %s is not found by %s', (stored, query) => {
  expect(finds(stored, query)).toBe(false)
})
