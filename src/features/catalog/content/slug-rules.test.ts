import { expect, test } from 'vitest'
import { slugFromTyped, slugProblem } from './slug-rules'

test.each([
  ['baltic-tour', 'baltic-tour'],
  [' /Baltic\u2011Tour/ ', 'baltic-tour'],
  ['https://www.example.org/baltic-tour?utm_source=x#book', 'baltic-tour'],
  ['example.org/tours/baltic.html', 'tours/baltic'],
  ['https://example.org/About/Team/index.php?id=3', 'about/team'],
  [' Tours / Balkans 2027// ', 'tours/balkans-2027'],
  ['/a/../b%2Fc', 'a/b-c'],
  ['ｗｗｗ．example．org／baltic', 'baltic'],
  [`http://localhost:3000/${encodeURIComponent('თბილისი')}`, 'tbilisi'],
  ['st.petersburg/moscow', 'st-petersburg/moscow'],
  ['100% concrete', '100-concrete'],
  ['https://example.org/', ''],
])('%j typed as an address is %j', (typed, slug) => expect(slugFromTyped(typed)).toBe(slug))

test.each(['https://example.org/journal/2027/kyiv', 'journal/2027/kyiv', '2027/kyiv'])(
  'below a prefix, %j does not repeat it',
  (typed) => expect(slugFromTyped(typed, '/journal/')).toBe('2027/kyiv'),
)

test.each(['admin/x', 'api/tours', 'booking/form', 'media/a', 'legal/terms', 'a//b', 'a/', 'a/-b'])(
  'no page can be at %s',
  (slug) => expect(slugProblem(slug)).toBeDefined(),
)
