import { expect, it } from 'vitest'
import * as resources from './resources'
import { toDispute } from './translate'

const amount = { currency_code: 'EUR', value: '10.00' }
const debit = { affected_party: 'SELLER', type: 'DEBIT', reason: 'DISPUTE_SETTLEMENT' }

const dispute = (money_movements: object[]) =>
  resources.dispute.parse({
    dispute_id: 'D1',
    status: 'UNDER_REVIEW',
    create_time: '2027-03-02T00:00:00Z',
    dispute_amount: amount,
    money_movements,
  })

const refundOn = (create_time: string) =>
  resources.refund.parse({ id: 'R1', status: 'COMPLETED', amount, create_time })

it("counts neither fees nor the buyer's side as a withdrawal", () => {
  const others = [
    { ...debit, reason: 'CHARGEBACK_FEE' },
    { ...debit, affected_party: 'BUYER' },
  ]
  expect(toDispute(dispute(others), []).funds).toBe('untouched')
  expect(toDispute(dispute([...others, debit]), []).funds).toBe('withdrawn')
})

it('counts a claim that was settled by a refund once', () => {
  expect(toDispute(dispute([debit]), [refundOn('2027-03-03T00:00:00Z')]).funds).toBe('reinstated')
  expect(toDispute(dispute([debit]), [refundOn('2027-03-01T00:00:00Z')]).funds).toBe('withdrawn')
})
