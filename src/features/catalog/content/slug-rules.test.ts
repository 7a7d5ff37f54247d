import { expect, test } from 'vitest'
import { slugFromTyped } from './slug-rules'

test.each([
  ['baltic-tour', 'baltic-tour'],
  [' /Baltic\u2011Tour/ ', 'baltic-tour'],
  ['https://www.example.org/baltic-tour?utm_source=x#book', 'baltic-tour'],
  ['example.org/tours/baltic.html', 'baltic'],
  ['ｗｗｗ．example．org／baltic', 'baltic'],
  [`http://localhost:3000/${encodeURIComponent('თბილისი')}`, 'tbilisi'],
  ['st.petersburg/moscow', 'st-petersburg-moscow'],
  ['100% concrete', '100-concrete'],
  ['https://example.org/', ''],
])('%j typed as an address is %j', (typed, slug) => expect(slugFromTyped(typed)).toBe(slug))
