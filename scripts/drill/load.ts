import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { LaunchError } from '../launcher/errors'
import { createRandom, type Random, times } from '../random'
import { prepareBank } from './bank'
import { prepareChanges } from './changes'
import { createClient, PAGES } from './client'
import { createEdits } from './edits'
import { DISCOUNT_CENTS, EXTRA_CENTS, prepareGoods, SEAT_CENTS } from './goods'
import { prepareQuotes } from './private-trips'
import type { Rig } from './rig'
import { BILLING, newVisitor, pay, type Provider, type Scene } from './scene'
import { prepareShares } from './shares'

export type Load = Awaited<ReturnType<typeof prepareLoad>>

type Act = (random: Random) => Promise<unknown>

/** Of the latest inquirers, this many may be without their mail before visitors hold back. */
const [LATEST, MOST_UNANSWERED] = [40, 8]

const CHECKOUT = { stripe: '/api/create-payment-intent', paypal: '/paypal/order' }

/**
 * Visitors who read, ask, book and pay in every way, and an owner who edits, quotes, amends,
 * invoices and refunds.
 */
export async function prepareLoad(rig: Rig, { seed, refunds }: { seed: number; refunds: boolean }) {
  const edits = createEdits()
  const client = createClient(edits)
  const apps = rig.instances.map(({ app }) => app)
  const login = await client.call(rig.first.app, '/api/users/login', { body: rig.owner })
  if (login.status !== 200) throw new LaunchError(`The owner's sign-in got ${login.status}.`)
  const asOwner = { Authorization: `JWT ${login.json.token}` }

  const send: Scene['send'] = async (random, path, options) => {
    for (let tries = 1; ; tries++) {
      const answer = await client.call(random.pick(apps), path, options)
      if (options.once || tries === 4 || (answer.status > 0 && answer.status < 500)) return answer
      await sleep(500 * tries)
    }
  }

  const acknowledged = {
    inquiries: [] as string[],
    bookings: [] as string[],
    /** The bookings that asked for a code and an extra, with the price of what they got. */
    offers: [] as { bookingId: string; priceCents: number }[],
    secrets: [login.json.token as string],
  }
  const scene = { rig, send, asOwner }
  const ownersChoices = createRandom(`${seed} owner`)
  const goods = await prepareGoods(scene, ownersChoices)
  const changes = prepareChanges(scene)
  const bank = prepareBank(scene, goods)
  const quotes = prepareQuotes(scene, acknowledged.inquiries)
  const shares = prepareShares(scene)
  let isRunning = false
  let workers: Promise<void>[] = []

  async function inquire(random: Random) {
    const { details, headers } = newVisitor()
    const body = { ...details, message: 'Is there room for the Beridze family?' }
    const path = random.pick(['/api/inquiries', '/api/contact'])
    if ((await send(random, path, { body, headers })).status === 201)
      acknowledged.inquiries.push(details.email)
  }

  const refund = (bookingId: string, random = ownersChoices) =>
    send(random, `/api/bookings/${bookingId}/refund`, {
      body: { amountCents: 5000, key: randomUUID(), reason: 'Goodwill' },
      headers: asOwner,
    })

  const book = (name: Provider) => async (random: Random) => {
    const visitor = newVisitor()
    const { headers } = visitor
    const plan = random.pick(['fee', 'instalments', 'instalments'])
    const wantsOffers = random.chance(0.4)
    const wish = { plan, ...(wantsOffers && { ...goods.offers(), billing: BILLING }) }
    const booked = await goods.checkOut(random, CHECKOUT[name], visitor, wish)
    if (!booked) return
    const { json, order, groupSize } = booked
    const { bookingId, id } = json
    acknowledged.bookings.push(bookingId)
    if (json.clientSecret) acknowledged.secrets.push(json.clientSecret)
    const added = (order.extras ? EXTRA_CENTS : 0) - (order.discountCode ? DISCOUNT_CENTS : 0)
    if (wantsOffers)
      acknowledged.offers.push({ bookingId, priceCents: groupSize * SEAT_CENTS + added })

    const outcome = random.chance(0.1) ? 'decline' : 'succeed'
    const isRefunded = refunds && random.chance(0.15)
    if (!(await pay(scene, random, { name, id, headers, outcome }))) return
    const payer = { bookingId, email: visitor.details.email, groupSize, headers }
    if (outcome === 'succeed' && !wantsOffers) changes.payers.push(payer)
    // A refund could come out of a traveller's share, and then hide a share that was not counted.
    else if (outcome === 'succeed' && groupSize > 1 && !isRefunded) shares.parties.push(payer)
    // The visitor returns from the provider. This URL holds a private link, which must not be
    // logged.
    await client.call(random.pick(apps), json.confirmationPath, { headers })
    if (isRefunded) await refund(bookingId, random)
  }

  const edit = (random: Random) =>
    client.call(random.pick(apps), `/api/users/${login.json.user.id}`, {
      method: 'PATCH',
      body: { name: `Owner ${random.int(1, 999)}` },
      headers: asOwner,
    })

  const read = (random: Random) => client.call(random.pick(apps), random.pick(PAGES))

  /** Twice, because the change stream reports the last edit again a moment later. */
  async function warmCache() {
    for (const pause of [500, 500]) {
      await sleep(pause)
      for (const app of apps) for (const page of PAGES) await client.call(app, page)
    }
  }

  const oneAfterAnother =
    (...acts: Act[]) =>
    async (random: Random) => {
      for (const act of acts) await act(random)
    }

  /**
   * At full speed visitors cause more mail than a busy server sends. Everyone who needs a mailed
   * link would then wait for minutes, and hardly any of them would meet a fault.
   */
  const unlessMailLags =
    (act: Act): Act =>
    async (random) => {
      const unanswered = acknowledged.inquiries
        .slice(-LATEST)
        .filter((email) => rig.instances.every(({ mail }) => !mail.sourcesTo(email).length))
      if (unanswered.length < MOST_UNANSWERED) await act(random)
    }

  async function keepDoing(act: Act, index: number) {
    const random = createRandom(`${seed} visitor ${index}`)
    while (isRunning) {
      await act(random)
      await sleep(random.between(100, 700))
    }
  }

  return {
    ...client,
    acknowledged,
    changes: changes.done,
    goods,
    bank,
    quotes: quotes.sent,
    shares: shares.paid,
    asOwner,
    refund,
    makesRefunds: refunds,
    /** A fault may have cut off an upload, so staff end the day with the bank's whole statement. */
    uploadWholeStatement: () => bank.upload(ownersChoices),
    pauseEdits: () => edits.pause(warmCache),
    resumeEdits: edits.resume,
    start() {
      isRunning = true
      const pair = () => [inquire, book('stripe'), book('paypal')].map(unlessMailLags)
      workers = [
        ...times(2, pair).flat(),
        ...[oneAfterAnother(edits.unlessPaused(goods.restock), edit), read, changes.act],
        ...[bank.act, oneAfterAnother(edits.unlessPaused(quotes.act), shares.act)],
      ].map(keepDoing)
    },
    async stop() {
      isRunning = false
      await Promise.all(workers)
    },
  }
}
