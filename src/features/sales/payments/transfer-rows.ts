import type { PayloadRequest } from 'payload'
import type { Rows } from '@/features/sales/statement/rows'
import { formatEuros } from '@/lib/base/money'
import type { Booking } from '@/payload-types'
import { bankAccount } from './methods'

export async function transferRows(
  req: PayloadRequest,
  { reference }: Booking,
  amountCents: number,
): Promise<Rows> {
  const bank = await bankAccount(req.payload, req)
  if (!bank) return []
  const rows = [
    ['Account holder', bank.accountHolder],
    ['IBAN', bank.iban],
    ['BIC', bank.bic],
    ['Amount', formatEuros(amountCents)],
    ['Payment reference', reference],
  ]
  return rows.filter((row): row is Rows[number] => Boolean(row[1]))
}
