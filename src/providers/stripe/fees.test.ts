import { expect, test } from 'vitest'
import { feeIn } from './fees'

const payment = { amount: 30_000, currency: 'eur' }

test('yen have no cents', () => {
  const transaction = { amount: 48_000, currency: 'jpy', exchange_rate: 1.6, fee: 1728 }
  expect(feeIn(payment, [transaction])).toEqual({
    amountCents: 1080,
    charged: { amount: 1728, currency: 'jpy' },
  })
})

test('without a rate, the amounts of the transaction give it', () => {
  const withdrawal = { amount: -24_000, currency: 'gbp', exchange_rate: null, fee: 2000 }
  expect(feeIn(payment, [withdrawal]).amountCents).toBe(2500)
  expect(feeIn(payment, [{ ...withdrawal, amount: 0 }]).amountCents).toBeUndefined()
})

test('a fee that is given back is negative', () => {
  const reversal = { amount: 30_000, currency: 'eur', exchange_rate: null, fee: -1500 }
  expect(feeIn(payment, [reversal])).toEqual({ amountCents: -1500 })
})
