import { expect, test } from 'vitest'
import { withPhoneLinks } from './phones'

const dialledIn = (text: string, options?: { onlyInternational: boolean }) =>
  [...withPhoneLinks(text, options).markup.matchAll(/href="tel:(.*?)"/g)].map(([, tel]) => tel)

test.each([
  ['Ana, +995 555 01 02 03', ['+995555010203']],
  ['Mum +44 (0)20 7946 0018', ['+442079460018']],
  ['(212) 555-0142 (home)', ['2125550142']],
  ['(+39) 06.1234.5678', ['+390612345678']],
  ['Jörg 030/1234567', ['0301234567']],
  ['Claire 06.12.34.56.78', ['0612345678']],
  ['Bo +46\u00a070\u2011123 45 67', ['+46701234567']],
  ['555 0101 / 555 0102, or +1 555 010 3000', ['5550101', '5550102', '+15550103000']],
  ['Tel:+995555010203', ['+995555010203']],
  ['Tel+995555010203', ['+995555010203']],
  ['From 2027-11-12, or 12.11.2027 09:30, room 214', []],
  ['Flat 12, born 1980', []],
])('“%s” dials %j', (text, numbers) => expect(dialledIn(text)).toEqual(numbers))

test('a policy number is not taken for a phone number', () => {
  const text = 'Allianz 88123456, help line +49 89 6242 4245'
  expect(dialledIn(text, { onlyInternational: true })).toEqual(['+498962424245'])
})

test('the text around a number stays text', () => {
  expect(withPhoneLinks('<b>Ana</b> 5550101').markup).toBe(
    '&#60;b&#62;Ana&#60;/b&#62; <a class="phone" href="tel:5550101" translate="no">5550101</a>',
  )
})
