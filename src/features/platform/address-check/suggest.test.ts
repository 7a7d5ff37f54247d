import { expect, test } from 'vitest'
import { suggestAddress } from './suggest'

test.each([
  ['gmial.com', 'gmail.com'],
  ['gmai.com', 'gmail.com'],
  ['gnail.con', 'gmail.com'],
  ['gmail.co', 'gmail.com'],
  ['gmail', 'gmail.com'],
  ['hotmial.com', 'hotmail.com'],
  ['hotmal.co.uk', 'hotmail.co.uk'],
  ['yaho.fr', 'yahoo.fr'],
  ['outlok.de', 'outlook.de'],
  ['iclod.com', 'icloud.com'],
  ['studio.cmo', 'studio.com'],
])('%s is a slip for %s', (typed, meant) => {
  expect(suggestAddress(`nino@${typed}`)).toBe(`nino@${meant}`)
})

test.each(
  `gmail.com libero.it virgilio.it email.it live.it mail.ge posta.ge mail.ru mail.md mail.am mail.de
  mail.com email.cz inbox.lv mail.ee gmx.de gmx.at web.de t-online.de orange.fr free.fr wp.pl ukr.net
  hotmail.co.uk hotmail.it yahoo.co.jp yahoo.com.au ymail.com outlook.de yandex.ru protonmail.ch
  proton.me me.com foxmail.com studio.co`.split(/\s+/),
)('%s is left alone', (domain) => {
  expect(suggestAddress(`nino@${domain}`)).toBeUndefined()
})

test.each(['', 'nino', 'nino@'])('"%s" has no domain to correct', (typed) => {
  expect(suggestAddress(typed)).toBeUndefined()
})
