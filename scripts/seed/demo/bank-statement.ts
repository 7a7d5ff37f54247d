import { stringify } from 'csv-stringify/sync'
import type { Payload } from 'payload'
import { statementOf } from '@/features/sales/statement/statement'
import { operatorDay } from '@/lib/env/operator-day'

const BANK_CHARGE_CENTS = 1500

/**
 * A made-up statement to upload: balances that demo bookings owe, the first of them short by a
 * bank's charge, then a transfer without a reference and a payment going out.
 */
export async function demoBankStatement(payload: Payload) {
  const { docs } = await payload.find({
    collection: 'bookings',
    where: { mode: { equals: 'demo' }, status: { equals: 'confirmed' } },
    sort: '-createdAt',
    depth: 0,
    limit: 5,
  })
  const balances = docs
    .map((booking) => ({ ...booking, cents: statementOf(booking).dueCents }))
    .filter(({ cents }) => cents > BANK_CHARGE_CENTS)
    .map(({ name, reference, cents }, index) => ({
      name,
      text: `Balance ${reference}`,
      cents: index ? cents : cents - BANK_CHARGE_CENTS,
    }))
  const lines = [
    ...balances,
    { name: 'Demo Payer', text: 'For the tour', cents: 20_000 },
    { name: 'Demo Hotel', text: 'Deposit for rooms', cents: -60_000 },
  ]
  return stringify([
    ['Date', 'Name', 'Reference', 'Amount'],
    ...lines.map(({ name, text, cents }) => [operatorDay(), name, text, (cents / 100).toFixed(2)]),
  ])
}
