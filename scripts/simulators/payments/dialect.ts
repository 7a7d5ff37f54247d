import type { Account, Happening, NewId } from './account'
import type { Reply, Request, Routes } from '../http'
import type { Payment, State, Verdict, Webhook } from './state'

export type Faults = {
  /** The API and the browser script answer 503. */
  down?: boolean
  /** The API acts at once and answers this much later. */
  delayMs?: number
  /** The next API call that moves or opens a payment takes effect, and is answered 504. */
  loseNextAnswer?: boolean
  refunds?: 'succeed' | 'refuse' | 'pending'
}

export type World = { state: State; account: Account; faults: Faults; reads: number }

/** All that sets one provider's simulator apart from the other's. */
export type Dialect = {
  /** The variables that point the site at this simulator. */
  settings(url: string): Record<string, string>
  script: URL
  newId: NewId
  api(world: World, request: Request): Reply
  /** What the stand-in script calls. */
  browser(world: World): Routes
  isWrite(request: Request): boolean
  outage(message: string): unknown
  events(happening: Happening): { id: string }[]
  sign(webhook: Webhook): Record<string, string>
  /** What the buyer's act does. */
  pay(account: Account, payment: Payment, verdict: Verdict): void
  /** Where a pending payment goes when it fails. */
  afterBounce: 'open' | 'cancelled'
}
