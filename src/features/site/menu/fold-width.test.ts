import { expect, test } from 'vitest'
import { foldWidths } from './fold-width'

const widthFor = (...titles: string[]) =>
  foldWidths({ entries: titles.map((title) => ({ title, path: '/' })) }, 'High Paths', 40).close

test('a longer menu folds sooner, and one that no page can hold always does', () => {
  expect(widthFor('Home', 'Tours', 'About', 'Contact')).toBe(900)
  expect(widthFor(...Array(6).fill('Winter walks'))).toBeGreaterThan(1000)
  expect(widthFor(...Array(6).fill('Winter walks'))).toBeLessThan(1440)
  expect(widthFor(...Array(12).fill('Winter walks in the Alps'))).toBeGreaterThan(10_000)
})

test('wide scripts count for more', () => {
  expect(widthFor(...Array(6).fill('山の散歩と旅行の案内'))).toBeGreaterThan(
    widthFor(...Array(6).fill('Long walks')),
  )
})

test('seven entries and a button close up to fit a laptop', () => {
  const titles = 'Home,Our walks,About us,Contact,Dates and prices,Good to know,Your booking'
  const entries = titles.split(',').map((title) => ({ title, path: '/' }))
  const button = { title: 'Get the kit list', path: '/' }
  const { close, roomy } = foldWidths({ entries, button }, 'High Larch Walking Tours', 40)
  expect(close).toBeLessThanOrEqual(1440)
  expect(roomy).toBeGreaterThan(close)
})
