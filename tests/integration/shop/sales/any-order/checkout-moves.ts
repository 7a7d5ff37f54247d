import { expect } from 'vitest'
import { asOwner, call, passTime, records, shop, traveller } from '../../../../support/shop'
import { join, mailOffers, offerTokenOf } from '../../../../support/waiting'

export const PROVIDERS = ['stripe', 'paypal'] as const

/** A simulator refuses what cannot happen, such as paying a cancelled intent. */
export const ifPossible = (act: Promise<unknown>) =>
  act.catch((error) => {
    if (!/cannot be|not pending|is open/.test(error.message)) throw error
  })

export async function start({ guests, payments }, guest, { provider, size }) {
  if (!guests.includes(guest)) guests.push(guest)
  const reply = await guest.start(provider, { groupSize: size })
  if (reply.status === 200) payments.push({ provider, id: guest.paymentId, guest })
  return reply
}

export const pick = (list, index: number) => list.at(-1 - (index % list.length))

export const onPayment = (act) => (world, step) => {
  const payment = pick(world.payments, step.which)
  return payment && act(shop[payment.provider], payment, step)
}

/** What visitors, banks and the clock do around a checkout. */
export const checkoutMoves = {
  hold: (world, step) => start(world, traveller(world.departure), step),
  change: (world, step) =>
    world.guests.length && start(world, pick(world.guests, step.which), step),
  pay: onPayment(async (simulator, { id, guest, provider }, { outcome, returns }) => {
    await ifPossible(simulator.pay(id, { outcome }))
    if (returns) return provider === 'paypal' ? guest.capture(id) : simulator.releaseWebhooks()
  }),
  resolve: onPayment((simulator, { id }, { returns }) =>
    ifPossible(simulator.resolvePending(id, returns ? 'succeed' : 'fail')),
  ),
  expire: (_, { wait }) => passTime(wait),
  async repeat(_, { returns }) {
    const release = { times: 2, reversed: returns, atOnce: true }
    const answers = await Promise.all(PROVIDERS.map((name) => shop[name].releaseWebhooks(release)))
    expect(answers.flat().filter((status) => status !== 200)).toEqual([])
  },
  refund: onPayment((_, { guest }, { size }) => guest.refund(size * 15_000)),
  refundInDashboard: onPayment((simulator, { id }) =>
    ifPossible(simulator.refundInDashboard(id, 7000)),
  ),
  dispute: onPayment((simulator, { id }) => ifPossible(simulator.openDispute(id))),
  cancel: onPayment((_, { guest }) => guest.act('cancel')),
  join: ({ departure }, { size }) => join(departure, size),
  resize: ({ departure }, { size }) =>
    asOwner('PATCH', `/departures/${departure}`, { capacity: size + 2 }),
  async offer(world, step) {
    await mailOffers()
    const party = pick(
      await records('waiting-list', { departure: world.departure, status: 'offered' }),
      step.which,
    )
    if (!party) return
    const token = await offerTokenOf(party)
    if (!step.returns) return call('POST', `/waiting-list/decline?token=${token}`)
    const guest = traveller(world.departure)
    guest.body.offerToken = token
    return start(world, guest, { ...step, size: party.groupSize })
  },
}
