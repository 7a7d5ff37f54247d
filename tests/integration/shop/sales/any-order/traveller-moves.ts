import { resolveCancelledDepartures } from '@/features/sales/amendments/resolve-cancelled-departures'
import { uniqueEmail } from '../../../../support/api'
import { asStaff, DAY, HOUR, passTime, runJobs, shop, traveller } from '../../../../support/shop'
import { extrasOf, isConfirmed, newExtra, onBooking } from './change-moves'
import { ifPossible, PROVIDERS } from './checkout-moves'
import { byLink, previewAndCommit } from './world'

async function pay({ provider, id }, outcome: string) {
  await ifPossible(shop[provider].pay(id, { outcome }))
  await shop[provider].releaseWebhooks()
}

/** Most payments are made at once. The others stay open or pending while the booking changes. */
async function afterOpening(world, provider: string, booking: string, reply) {
  if (reply.status !== 200) return reply
  const payment = { provider, id: reply.json.id, booking }
  const outcome = world.random.pick(['succeed', 'succeed', 'succeed', 'pending', 'open'])
  world.payments.push(Object.assign(payment, { outcome }))
  if (outcome !== 'open') await pay(payment, outcome)
  return reply
}

const onPayment = (outcome: string, move) => async (world) => {
  const payment = world.random.pick(world.payments.filter((each) => each.outcome === outcome))
  if (!payment) return
  await move(shop[payment.provider], payment, world)
  await shop[payment.provider].releaseWebhooks()
  return { status: 200 }
}

export async function catchUp() {
  await resolveCancelledDepartures(shop.payload)
  await runJobs()
  for (const name of PROVIDERS) await shop[name].releaseWebhooks()
}

/** What travellers, their banks and the clock do. */
export const travellerMoves = {
  async checkout(world) {
    const { random, departures, extras, codes } = world
    const groupSize = random.int(1, 3)
    const details = { groupSize, singleRooms: random.int(0, 1) }
    const guest = traveller(random.pick([departures[0], ...departures]), details)
    Object.assign(guest.body, {
      plan: random.pick(['fee', 'instalments', 'instalments', 'full']),
      extras: extras.filter(() => random.chance(0.4)).map(({ id }) => ({ id })),
      discountCode: random.chance(0.5) ? random.pick(codes).code.toLowerCase() : undefined,
    })
    const provider = random.pick(PROVIDERS)
    const reply = await guest.start(provider)
    if (reply.status === 200) world.guests.push(guest)
    return afterOpening(world, provider, guest.id, reply)
  },
  async chooseAgain(world) {
    const guest = world.random.pick(world.guests.slice(-2))
    return guest?.hold({ groupSize: world.random.int(1, 3) })
  },
  enter: ({ random, departures }) =>
    asStaff('POST', '/bookings/enter', {
      departureId: random.pick(departures),
      name: 'Ion',
      email: uniqueEmail(),
      groupSize: 2,
      plan: 'instalments',
      holdDays: random.pick([1, 30]),
    }),
  payByLink: onBooking(
    ({ dueCents }) => dueCents > 0,
    async (booking, world) => {
      const provider = world.random.pick(PROVIDERS)
      const amountCents = world.random.pick([undefined, Math.max(1, booking.dueCents)])
      const reply = await byLink(booking, `pay/${provider}`, { amountCents })
      return afterOpening(world, provider, booking.id, reply)
    },
  ),
  payPart: onBooking(
    (booking) => isConfirmed(booking) && booking.dueCents > 20_000,
    async (booking, world) => {
      const reply = await byLink(booking, 'pay/stripe', { amountCents: 12_345 })
      return afterOpening(world, 'stripe', booking.id, reply)
    },
  ),
  addOwnExtra: onBooking(isConfirmed, (booking, world) =>
    previewAndCommit(booking, 'add-extra', newExtra(booking, world), true),
  ),
  removeOwnExtra: onBooking(
    (booking) => extrasOf(booking).some(({ byBooker }) => byBooker),
    (booking) => {
      const lineId = extrasOf(booking).findLast(({ byBooker }) => byBooker)?.id ?? 0
      return previewAndCommit(booking, 'remove-extra', { lineId }, true)
    },
  ),
  askToCancel: onBooking(isConfirmed, (booking) => byLink(booking, 'cancel')),
  payLate: onPayment('open', (_, payment) => pay(payment, (payment.outcome = 'succeed'))),
  endPending: onPayment('pending', (simulator, payment, { random }) => {
    payment.outcome = random.pick(['succeed', 'succeed', 'fail'])
    return ifPossible(simulator.resolvePending(payment.id, payment.outcome))
  }),
  dispute: onPayment('succeed', async (simulator, { id, booking }, world) => {
    const dispute = await ifPossible(simulator.openDispute(id))
    if (!dispute) return
    world.takenBack.add(booking)
    world.disputes.push({ simulator, dispute })
  }),
  async endDispute({ disputes, random }) {
    const { simulator, dispute } = disputes.shift() ?? {}
    if (!dispute) return
    await simulator.closeDispute(dispute, random.pick(['won', 'lost']))
    await simulator.releaseWebhooks()
    return { status: 200 }
  },
  refundInDashboard: onPayment('succeed', async (simulator, { id, booking }, world) => {
    if (await ifPossible(simulator.refundInDashboard(id, 7000))) world.takenBack.add(booking)
  }),
  wait({ random }) {
    passTime(random.pick([HOUR, HOUR, 2 * DAY, 35 * DAY]))
    return { status: 200 }
  },
  async jobs() {
    await catchUp()
    return { status: 200 }
  },
}
