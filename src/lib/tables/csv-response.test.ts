import fc from 'fast-check'
import { expect, test } from 'vitest'
import { escapeFormula, restoreFormula } from './csv-formula'
import { csvResponse } from './csv-response'

const written = async (cells: (string | number | null)[]) => {
  const response = csvResponse('list.csv', { Value: (cell) => cell, Next: () => 'x' }, cells)
  return Buffer.from(await response.arrayBuffer()).toString()
}

test('a file has a byte-order mark, Windows line ends and quotes where needed', async () => {
  expect(await written(['Zoë', 'a,"b"\nc', null, -5])).toBe(
    '\uFEFFValue,Next\r\nZoë,x\r\n"a,""b""\nc",x\r\n,x\r\n-5,x\r\n',
  )
})

test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '＝1'])('%j stays text', async (cell) => {
  expect(await written([cell])).toContain(`'${cell}`)
})

test('no formula appears where Excel splits on semicolons', async () => {
  expect(await written(['a;=1+1'])).toContain(`"a;'=1+1"`)
})

test('escaping a formula can always be undone', () => {
  const text = fc.string({ unit: fc.constantFrom(...`'";=-@ a\t`) })
  fc.assert(
    fc.property(text, (cell) => {
      expect(restoreFormula(escapeFormula(cell))).toBe(cell)
    }),
  )
})

test('rows are not read ahead of the client, and reading stops when the client disconnects', async () => {
  let read = 0
  let closed = false
  async function* endless() {
    try {
      for (;;) yield ++read
    } finally {
      closed = true
    }
  }
  const reader = csvResponse('list.csv', { Row: (row) => row }, endless()).body.getReader()
  await reader.read()
  await reader.read()
  await reader.cancel()
  expect(read).toBeLessThan(2000)
  expect(closed).toBe(true)
})
