import { expect, onTestFinished } from 'vitest'
import { textOfPdf } from './pdf'
import { answer, asOwner, shop } from './shop'

export async function pdfAt(path: string, headers = { Authorization: `JWT ${shop.staffToken}` }) {
  const response = await answer('GET', `/api${path}`, undefined, headers)
  expect(response.headers.get('Content-Type')).toBe('application/pdf')
  return Buffer.from(await response.arrayBuffer())
}

export const readPdf = async (path: string, headers?) => textOfPdf(await pdfAt(path, headers))

export const COMPANY = {
  legalName: 'Beton Reisen GmbH',
  address: 'Ringstraße 4\n1010 Wien',
  vatNumber: 'ATU11111111',
  registrationNumber: 'FN 1a',
  licence: 'GISA 22',
  phone: '+43 1 000',
  emergencyPhone: '+43 660 000',
  insurer: 'Sicher AG',
  insurerContact: 'Kai 9, Wien\nclaims@sicher.example',
  contractNotes: 'We answer for every service.',
}

/** Saves a global, and puts back what it had when the test ends. */
export async function setGlobal(slug: string, values: object) {
  const path = `/globals/${slug}`
  const before = (await asOwner('GET', path)).json
  const blank = (group: object) =>
    Object.fromEntries(Object.keys(group).map((name) => [name, null]))
  const restored = Object.entries(values).map(([name, value]) => [
    name,
    value && typeof value === 'object'
      ? { ...blank(value), ...before[name] }
      : (before[name] ?? null),
  ])
  const { status, text } = await asOwner('POST', path, values)
  expect(status, text).toBe(200)
  onTestFinished(async () => void (await asOwner('POST', path, Object.fromEntries(restored))))
}
