import type { Account, PaymentEvent, NewId } from './account'
import type { Reply, Request, Routes } from '../http'
import type { Payment, State, Verdict, Webhook } from './state'

export type Faults = {
  /** The API and the browser script answer 503. */
  down?: boolean
  /** The API carries out a request at once, but delays the response by this long. */
  delayMs?: number
  /** The next API request that writes anything takes effect, but is answered with 504. */
  loseNextAnswer?: boolean
  refunds?: 'succeed' | 'refuse' | 'pending'
}

export type World = { state: State; account: Account; faults: Faults; reads: number }

/** The parts of a simulator that differ between payment providers. */
export type Dialect = {
  /** The variables that point the site at this simulator. */
  settings(url: string): Record<string, string>
  script: URL
  newId: NewId
  api(world: World, request: Request): Reply
  /** The routes that the stand-in browser script calls. */
  browser(world: World): Routes
  isWrite(request: Request): boolean
  outage(message: string): unknown
  events(paymentEvent: PaymentEvent): { id: string }[]
  sign(webhook: Webhook): Record<string, string>
  /** What happens when the buyer pays. */
  pay(account: Account, payment: Payment, verdict: Verdict): void
  /** The fee of a payment, once it is paid and the provider shows it. */
  feeCents(payment: Payment): number | undefined
  /** The status that a pending payment gets when it fails. */
  afterBounce: 'open' | 'cancelled'
}
