import type { Dispute, Payment, References, Refund, State, Verdict } from './state'

export type PaymentEvent = { payment: Payment } & (
  | { kind: 'approved' | 'declined' | 'pending' | 'paid' | 'failed' | 'cancelled' }
  | { kind: 'refund-made' | 'refund-changed'; refund: Refund }
  | { kind: 'dispute-opened' | 'dispute-closed'; dispute: Dispute }
)

export type NewId = (kind: 'payment' | 'charge' | 'refund' | 'dispute') => string

type RefundObstacle = 'unpaid' | 'disputed' | 'spent' | 'too-much'

export type Account = ReturnType<typeof openAccount>

const total = (items: { amountCents: number }[]) =>
  items.reduce((sum, { amountCents }) => sum + amountCents, 0)

export const booksOf = (payment: Payment) => ({
  chargedCents: payment.status === 'paid' ? (payment.charge?.amountCents ?? 0) : 0,
  refundedCents: total(payment.refunds.filter(({ status }) => status === 'done')),
  withdrawnCents: total(payment.disputes.filter(({ funds }) => funds === 'withdrawn')),
})

export const refundableCents = (payment: Payment) =>
  booksOf(payment).chargedCents - total(payment.refunds.filter(({ status }) => status !== 'failed'))

export function refundObstacle(payment: Payment, amountCents: number): RefundObstacle | undefined {
  if (payment.status !== 'paid') return 'unpaid'
  if (booksOf(payment).withdrawnCents > 0) return 'disputed'
  if (refundableCents(payment) === 0) return 'spent'
  return amountCents > refundableCents(payment) ? 'too-much' : undefined
}

/**
 * The changes to payments that both simulators share. The caller must check that a change is
 * allowed.
 */
export function openAccount(state: State, newId: NewId, announce: (what: PaymentEvent) => void) {
  const payments = () => Object.values(state.payments)

  return {
    payments,
    find: (id: string) => (Object.hasOwn(state.payments, id) ? state.payments[id] : undefined),
    findByCharge: (id: string) => payments().find(({ charge }) => charge?.id === id),

    findRefund: (id: string) =>
      payments()
        .flatMap((payment) => payment.refunds.map((refund) => ({ payment, refund })))
        .find(({ refund }) => refund.id === id),

    findDispute: (id: string) =>
      payments()
        .flatMap((payment) => payment.disputes.map((dispute) => ({ payment, dispute })))
        .find(({ dispute }) => dispute.id === id),

    create(
      fields: Pick<Payment, 'amountCents' | 'currency' | 'references' | 'description'>,
    ): Payment {
      const id = newId('payment')
      return (state.payments[id] = {
        id,
        ...fields,
        createdAt: new Date().toISOString(),
        status: 'open',
        refunds: [],
        disputes: [],
      })
    },

    approve(payment: Payment, approval: Verdict) {
      Object.assign(payment, { status: 'approved', declined: false, approval })
      announce({ kind: 'approved', payment })
    },

    charge(payment: Payment, verdict: Verdict) {
      const { outcome, amountCents = payment.amountCents, feeIsLate, settlement } = verdict
      payment.declined = outcome === 'decline'
      if (payment.declined) {
        payment.status = 'open'
        return announce({ kind: 'declined', payment })
      }
      const createdAt = new Date().toISOString()
      payment.charge = { id: newId('charge'), amountCents, createdAt, feeIsLate, settlement }
      payment.status = outcome === 'pending' ? 'pending' : 'paid'
      announce({ kind: payment.status, payment })
    },

    clear(payment: Payment) {
      payment.status = 'paid'
      announce({ kind: 'paid', payment })
    },

    bounce(payment: Payment, status: 'open' | 'cancelled') {
      Object.assign(payment, { status, declined: true })
      announce({ kind: 'failed', payment })
    },

    cancel(payment: Payment) {
      payment.status = 'cancelled'
      announce({ kind: 'cancelled', payment })
    },

    refund(payment: Payment, amountCents: number, references: References, pending = false) {
      const refund: Refund = {
        id: newId('refund'),
        amountCents,
        status: pending ? 'pending' : 'done',
        references,
        createdAt: new Date().toISOString(),
      }
      payment.refunds.push(refund)
      announce({ kind: 'refund-made', payment, refund })
      return refund
    },

    settleRefund(payment: Payment, refund: Refund, status: 'done' | 'failed') {
      refund.status = status
      announce({ kind: 'refund-changed', payment, refund })
    },

    openDispute(payment: Payment, amountCents: number, funds: 'untouched' | 'withdrawn') {
      const dispute: Dispute = {
        id: newId('dispute'),
        amountCents,
        status: 'open',
        funds,
        createdAt: new Date().toISOString(),
      }
      payment.disputes.push(dispute)
      announce({ kind: 'dispute-opened', payment, dispute })
      return dispute
    },

    closeDispute(payment: Payment, dispute: Dispute, status: 'won' | 'lost') {
      dispute.status = status
      if (status === 'lost') dispute.funds = 'withdrawn'
      else if (dispute.funds === 'withdrawn') dispute.funds = 'reinstated'
      announce({ kind: 'dispute-closed', payment, dispute })
    },
  }
}
