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

function demand(condition: boolean, message: string) {
  if (!condition) throw refusal(409, message)
}

const demandAmount = (cents: number) =>
  demand(Number.isInteger(cents) && cents > 0, `${cents} is not an amount in cents.`)

/** What buyers, banks and the provider's own dashboard and network can do. */
export function controls(world: World, dialect: Dialect, webhooks: Webhooks) {
  const { account, state } = world
  const paymentOf = (id: string) => found(account.find(id), id)

  return {
    /** At PayPal this approves the order, and the verdict is what its capture will do. */
    pay(paymentId: string, verdict: Verdict = { outcome: 'succeed' }) {
      const payment = paymentOf(paymentId)
      const { status } = payment
      demand(status === 'open' || status === 'approved', `A ${status} payment cannot be paid.`)
      demandAmount(verdict.amountCents ?? payment.amountCents)
      dialect.pay(account, payment, verdict)
    },

    resolvePending(paymentId: string, outcome: 'succeed' | 'fail') {
      const payment = paymentOf(paymentId)
      demand(payment.status === 'pending', `The payment is ${payment.status}, not pending.`)
      if (outcome === 'succeed') account.clear(payment)
      else account.bounce(payment, dialect.afterBounce)
    },

    /** Time passes: an unpaid payment is cancelled, and PayPal forgets the order, paid or not. */
    expire(paymentId: string) {
      const payment = paymentOf(paymentId)
      payment.forgotten = true
      if (payment.status === 'open' || payment.status === 'approved') account.cancel(payment)
    },

    forgetIdempotencyKeys() {
      state.answers = {}
    },

    /** Gives the refund's id. Without an amount, all that is left is refunded. */
    refundInDashboard(paymentId: string, amountCents?: number) {
      const payment = paymentOf(paymentId)
      const cents = amountCents ?? refundableCents(payment)
      const obstacle = refundObstacle(payment, cents)
      demand(!obstacle, `The payment cannot be refunded: ${obstacle}.`)
      demandAmount(cents)
      return account.refund(payment, cents, {}).id
    },

    completeRefund(refundId: string) {
      const { payment, refund } = found(account.findRefund(refundId), refundId)
      demand(refund.status === 'pending', `The refund is ${refund.status}, not pending.`)
      account.settleRefund(payment, refund, 'done')
    },

    /** Also one that had succeeded. */
    failRefund(refundId: string) {
      const { payment, refund } = found(account.findRefund(refundId), refundId)
      demand(refund.status !== 'failed', 'The refund has already failed.')
      account.settleRefund(payment, refund, 'failed')
    },

    /** Gives the dispute's id. The money is withdrawn at once, unless it is only an inquiry. */
    openDispute(paymentId: string, options: { amountCents?: number; inquiry?: boolean } = {}) {
      const payment = paymentOf(paymentId)
      const cents = options.amountCents ?? refundableCents(payment)
      const obstacle = refundObstacle(payment, cents)
      demand(!obstacle, `The payment cannot be disputed: ${obstacle}.`)
      demand(!payment.disputes.some(({ status }) => status === 'open'), 'A dispute is open.')
      demandAmount(cents)
      return account.openDispute(payment, cents, options.inquiry ? 'untouched' : 'withdrawn').id
    },

    closeDispute(disputeId: string, result: 'won' | 'lost') {
      const { payment, dispute } = found(account.findDispute(disputeId), disputeId)
      demand(dispute.status === 'open', `The dispute is already ${dispute.status}.`)
      account.closeDispute(payment, dispute, result)
    },

    /** Replaces the faults in force, so `{}` ends them. */
    setFaults(faults: Faults) {
      world.faults = faults
    },

    /** `drop` also discards what is waiting, and `deliver` sends it. */
    setWebhooks(behaviour: WebhookBehaviour) {
      webhooks.behave(behaviour)
    },

    /** Sends what is held or awaits a retry, waits for the site, and gives its statuses. */
    releaseWebhooks: (release: Release = {}) => webhooks.release(release),

    /** By payment id. A pending charge or refund does not count yet. */
    books: () =>
      Object.fromEntries(account.payments().map((payment) => [payment.id, booksOf(payment)])),

    /** How often the API has been read since the start. */
    reads: () => world.reads,

    /** Ends faults and discards waiting webhooks. Payments stay. */
    reset() {
      world.faults = {}
      webhooks.behave('drop')
      webhooks.behave('deliver')
    },
  }
}
