import { expect, onTestFinished, test, vi } from 'vitest'
import { issueDocument } from '@/features/sales/invoices/issue-document'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { done } from '../../../support/desk'
import { backUp, database, liftHold, start } from '../../../support/restoring'
import {
  asOwner,
  asStaff,
  newDeparture,
  newRequest,
  records,
  shop,
  traveller,
} from '../../../support/shop'
import { invoicesOf, on, onToday } from './scene'

const billing = { name: 'Studio Nino', address: 'Tbilisi' }

async function guests(count: number) {
  const all = []
  for (let index = 0; index < count; index++) all.push(await traveller(await newDeparture()).book())
  return all
}

const numberOf = async (guest) => (await done(guest, 'invoice', { billing })).number

const sequences = async (series: string) =>
  (await records('invoices', { series })).map(({ sequence }) => sequence).sort((a, b) => a - b)

const confirm = (series: string, last: number) =>
  asOwner('POST', '/invoices/confirm-last-number', { series, last })

export function invoiceNumbers() {
  test('have no gap or twin under parallel requests, and start again each year', async () => {
    on('2033-12-31')
    const [last, ...all] = await guests(7)
    await Promise.all([...all, ...all].map(numberOf))
    expect(await sequences('TRIAL-2033')).toEqual([1, 2, 3, 4, 5, 6])
    on('2034-01-01')
    expect(await numberOf(last)).toBe('TRIAL-2034-0001')
  })

  test('stay in order without the lock of one process, as on several servers', async () => {
    on('2035-03-01')
    const issue = async (guest) => {
      const req = await newRequest()
      const booking = { ...(await guest.booking()), billing }
      const planned = { lines: [{ label: 'Seat', amountCents: 100 }], follows: [] }
      return inTransaction(req, () => issueDocument(req, booking, planned))
    }
    await Promise.all((await guests(4)).map(issue))
    expect(await sequences('TRIAL-2035')).toEqual([1, 2, 3, 4])
  })

  test('a failure after the number was taken gives it back', async () => {
    on('2036-03-01')
    const [guest] = await guests(1)
    const create = shop.payload.create.bind(shop.payload)
    const failing = vi
      .spyOn(shop.payload, 'create')
      .mockImplementation((args) =>
        args.collection === 'messages' ? Promise.reject(new Error('Crash')) : create(args),
      )
    expect((await guest.act('invoice', { billing })).status).toBe(500)
    failing.mockRestore()
    expect(await invoicesOf(guest)).toEqual([])
    expect(await numberOf(guest)).toBe('TRIAL-2036-0001')
  })

  test('a restore keeps later invoices, and issues nothing until the owner confirms the last number', async () => {
    const [first, second, third] = await guests(3)
    onTestFinished(async () => void (await database().collection('restores').deleteMany({})))
    const series = (await numberOf(first)).slice(0, -5)
    const archive = await backUp()
    await numberOf(second)
    await archive.restore()
    expect(await sequences(series)).toEqual([1, 2])
    await liftHold()

    expect((await third.act('invoice', { billing })).json.code).toBe('confirm-last-number')
    await done(first, 'charge', { label: 'Visa', amountCents: 500 })
    expect(await invoicesOf(first)).toHaveLength(1)
    expect(await onToday('Invoices to issue', first.id)).toContain('confirm the last number')
    expect(
      (await asStaff('POST', '/invoices/confirm-last-number', { series, last: 2 })).status,
    ).toBe(403)
    expect((await confirm(series, 1)).json.message).toBe(`${series}-0002 has been used already.`)
    expect((await confirm(series, 2)).status).toBe(200)
    expect((await confirm(series, 9)).status).toBe(409)
    expect((await invoicesOf(first))[1].number).toBe(`${series}-0003`)
    expect(await numberOf(second)).toBe(`${series}-0002`)

    // On a new machine the later invoices are unknown, and the owner's word decides.
    await modelOf(shop.payload, 'invoices').collection.deleteMany({})
    await archive.load()
    await start()
    expect((await third.act('invoice', { billing })).status).toBe(409)
    await confirm(series, 3)
    expect(await numberOf(third)).toBe(`${series}-0004`)
  })
}
