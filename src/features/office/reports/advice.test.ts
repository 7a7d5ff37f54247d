import { expect, test } from 'vitest'
import { geographicFocus, marketingAdvice } from './advice'

const facts = (tours: Record<string, number>, countries: Record<string, number>, verified = 0) => ({
  totalInquiries: 20,
  verifiedEmails: verified,
  tours: Object.entries(tours).map(([title, count]) => ({ id: title, slug: title, title, count })),
  countries: Object.entries(countries).map(([name, count]) => ({ name: name || null, count })),
})

test('advice names what the figures say', () => {
  const known = facts(
    { Baltics: 3, Armenia: 9 },
    { '': 8, Italy: 5, Peru: 3, Chad: 2, Fiji: 2 },
    15,
  )
  expect(marketingAdvice(known)).toEqual([
    { title: 'Armenia Campaign', text: expect.stringMatching(/9 of the 12 .*\(75%\)/) },
    { title: 'Email Verification Drive', text: expect.stringMatching(/^5 inquiries .*\(25%\)/) },
    { title: 'Geographic Expansion', text: expect.stringContaining('Fiji, with 2 inquiries') },
  ])
  expect(geographicFocus(known).text).toContain('Italy, Peru and Chad: 83%')
})

test('nine inquiries are too few, and those without a country do not help', () => {
  const few = facts({ Armenia: 9 }, { '': 11, Italy: 9 })
  const [tour, , expansion] = marketingAdvice(few)
  for (const advice of [tour, expansion, geographicFocus(few)])
    expect(advice?.text).toMatch(/^Too little data.* 9 of the 10 /)
})

test('it says so when there is nothing to do, or nothing at all', () => {
  const [, drive, expansion] = marketingAdvice(facts({}, { Italy: 20 }, 20))
  expect(drive?.text).toContain('nothing to do')
  expect(expansion?.text).toContain('Nothing points to another market')
  for (const { text } of marketingAdvice({ ...facts({}, {}), totalInquiries: 0 }))
    expect(text).toMatch(/^Too little data/)
})
