import { booksOf, refundableCents, refundObstacle } from './account'
import type { Dialect, Faults, World } from './dialect'
import { refusal } from '../http'
import type { Verdict } from './state'
import type { Release, WebhookBehaviour, Webhooks } from './webhooks'

export type Controls = ReturnType<typeof controls>

function found<T>(value: T | undefined, id: string): T {
  if (!value) throw refusal(404, `The simulator has no ${id}.`)
  return value
}

function check(condition: boolean, message: string) {
  if (!condition) throw refusal(409, message)
}

const checkAmount = (cents: number) =>
  check(Number.isInteger(cents) && cents > 0, `${cents} is not an amount in cents.`)

/**
 * Controls for tests. They stand for actions by buyers and banks, edits in the provider's
 * dashboard, and network faults.
 */
export function controls(world: World, dialect: Dialect, webhooks: Webhooks) {
  const { account, state } = world
  const paymentOf = (id: string) => found(account.find(id), id)

  return {
    /**
     * Pays as the buyer. At PayPal this only approves the order, and the verdict applies when the
     * order is captured.
     */
    pay(paymentId: string, verdict: Verdict = { outcome: 'succeed' }) {
      const payment = paymentOf(paymentId)
      const { status } = payment
      check(status === 'open' || status === 'approved', `A ${status} payment cannot be paid.`)
      checkAmount(verdict.amountCents ?? payment.amountCents)
      dialect.pay(account, payment, verdict)
    },

    resolvePending(paymentId: string, outcome: 'succeed' | 'fail') {
      const payment = paymentOf(paymentId)
      check(payment.status === 'pending', `The payment is ${payment.status}, not pending.`)
      if (outcome === 'succeed') account.clear(payment)
      else account.bounce(payment, dialect.afterBounce)
    },

    /**
     * Simulates expiry: an unpaid payment is cancelled, and PayPal forgets the order whether or not
     * it was paid.
     */
    expire(paymentId: string) {
      const payment = paymentOf(paymentId)
      payment.forgotten = true
      if (payment.status === 'open' || payment.status === 'approved') account.cancel(payment)
    },

    /** Shows the fee of a payment that was paid with `feeIsLate`. */
    postFee(paymentId: string) {
      found(paymentOf(paymentId).charge, `charge of ${paymentId}`).feeIsLate = false
    },

    forgetIdempotencyKeys() {
      state.answers = {}
    },

    /** Returns the refund's id. Without an amount, everything that is left is refunded. */
    refundInDashboard(paymentId: string, amountCents?: number) {
      const payment = paymentOf(paymentId)
      const cents = amountCents ?? refundableCents(payment)
      const obstacle = refundObstacle(payment, cents)
      check(!obstacle, `The payment cannot be refunded: ${obstacle}.`)
      checkAmount(cents)
      return account.refund(payment, cents, {}).id
    },

    completeRefund(refundId: string) {
      const { payment, refund } = found(account.findRefund(refundId), refundId)
      check(refund.status === 'pending', `The refund is ${refund.status}, not pending.`)
      account.settleRefund(payment, refund, 'done')
    },

    /** Fails a refund, even one that had succeeded. */
    failRefund(refundId: string) {
      const { payment, refund } = found(account.findRefund(refundId), refundId)
      check(refund.status !== 'failed', 'The refund has already failed.')
      account.settleRefund(payment, refund, 'failed')
    },

    /**
     * Returns the dispute's id. The money is withdrawn at once, unless the dispute is only an
     * inquiry.
     */
    openDispute(paymentId: string, options: { amountCents?: number; inquiry?: boolean } = {}) {
      const payment = paymentOf(paymentId)
      const cents = options.amountCents ?? refundableCents(payment)
      const obstacle = refundObstacle(payment, cents)
      check(!obstacle, `The payment cannot be disputed: ${obstacle}.`)
      check(!payment.disputes.some(({ status }) => status === 'open'), 'A dispute is open.')
      checkAmount(cents)
      return account.openDispute(payment, cents, options.inquiry ? 'untouched' : 'withdrawn').id
    },

    closeDispute(disputeId: string, result: 'won' | 'lost') {
      const { payment, dispute } = found(account.findDispute(disputeId), disputeId)
      check(dispute.status === 'open', `The dispute is already ${dispute.status}.`)
      account.closeDispute(payment, dispute, result)
    },

    /** Replaces the active faults. Pass `{}` to clear them. */
    setFaults(faults: Faults) {
      world.faults = faults
    },

    /** `drop` also discards the queued webhooks, and `deliver` sends them. */
    setWebhooks(behaviour: WebhookBehaviour) {
      webhooks.behave(behaviour)
    },

    /**
     * Sends the webhooks that are held or waiting for a retry, and returns the status that the site
     * answered to each.
     */
    releaseWebhooks: (release: Release = {}) => webhooks.release(release),

    /**
     * The amounts charged, refunded and withdrawn, by payment id. Pending charges and refunds are
     * not counted.
     */
    books: () =>
      Object.fromEntries(account.payments().map((payment) => [payment.id, booksOf(payment)])),

    /** What each payment has cost in fees, apart from its disputes, by payment id. */
    fees: () =>
      Object.fromEntries(
        account.payments().map((payment) => [payment.id, dialect.feeCents(payment) ?? 0]),
      ),

    /** How many GET requests the API has received since the start. */
    reads: () => world.reads,

    /** Clears faults and discards queued webhooks. Payments are kept. */
    reset() {
      world.faults = {}
      webhooks.behave('drop')
      webhooks.behave('deliver')
    },
  }
}
