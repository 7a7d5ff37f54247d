import { expect, test } from 'vitest'
import { slugify } from './slug'

test.each([
  ['Łódź, Straße & København’s Chișinău', 'lodz-strasse-kobenhavns-chisinau'],
  ['თბილისი 2027', 'tbilisi-2027'],
  ['Київ Modernism', 'kyiv-modernism'],
  ['Харків і Одеса', 'kharkiv-i-odesa'],
  ['Тбилиси: вокзалы и Тирасполь', 'tbilisi-vokzaly-i-tiraspol'],
  ['Αθήνα', 'athina'],
  ['Երևան', 'erevan'],
  ['北京 2027', 'beijing-2027'],
  ['서울', 'seoul'],
  ['Bakı şəhəri', 'baki-seheri'],
  ['Ｂａｌｔｉｃ　ｔｏｕｒ ٢٠٢٧', 'baltic-tour-2027'],
  ['Bru\u00adtal\u200bist oﬃces – €5 🏔', 'brutalist-offices-5'],
  ['Old \u0441ity', 'old-city'],
  ['🏔 !', ''],
])('%j gets the slug %s', (title, slug) => expect(slugify(title)).toBe(slug))
