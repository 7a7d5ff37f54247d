import { expect, test } from 'vitest'
import { captureFee, disputeFee, refundFee } from './fees'
import * as resources from './resources'

const money = (value: string, currency_code = 'EUR') => ({ value, currency_code })
const completed = { id: '1', status: 'COMPLETED', amount: money('300.00') }

test('a fee that is charged only in the account’s currency is converted at PayPal’s rate', () => {
  const seller_receivable_breakdown = {
    paypal_fee_in_receivable_currency: money('72.00', 'CNY'),
    exchange_rate: { value: '7.5' },
  }
  expect(
    captureFee(resources.capture.parse({ ...completed, seller_receivable_breakdown })),
  ).toEqual({ amountCents: 960, charged: { amount: 72, currency: 'cny' }, isFinal: true })
})

test('a breakdown that cannot be read leaves the payment readable, and its fee unknown', () => {
  const seller_receivable_breakdown = { paypal_fee: { value: 'n/a' } }
  const capture = resources.capture.parse({ ...completed, seller_receivable_breakdown })
  expect(captureFee(capture)).toEqual({ isFinal: false })
})

test('the fee that a refund gives back is taken again if the refund fails', () => {
  const seller_payable_breakdown = { paypal_fee: money('8.97') }
  const refund = resources.refund.parse({ ...completed, seller_payable_breakdown })
  expect(refundFee(refund, 'refund').amountCents).toBe(-897)
  expect(refundFee(refund, 'refund-failed').amountCents).toBe(897)
})

test('each of the seller’s fees in a dispute counts once, also if both lists have it', () => {
  const movements = [
    ['SELLER', 'DEBIT', 'DISPUTE_SETTLEMENT', '300.00'],
    ['SELLER', 'DEBIT', 'CHARGEBACK_FEE', '16.00'],
    ['SELLER', 'CREDIT', 'REVERSED_TRANSACTION_FEE', '8.97'],
    ['PAYMENT_PROCESSOR', 'CREDIT', 'CHARGEBACK_FEE', '16.00'],
  ].map(([party, type, reason, value = '']) => ({ party, type, reason, amount: money(value) }))
  const dispute = resources.dispute.parse({
    ...{ dispute_id: 'D', status: 'RESOLVED', create_time: '', dispute_amount: money('300.00') },
    ...{ fund_movements: movements, money_movements: movements },
  })
  const steps = ['dispute-opened', 'dispute', 'dispute-reversed'] as const
  expect(steps.map((kind) => disputeFee(dispute, kind).amountCents)).toEqual([1600, -897, 0])
})
