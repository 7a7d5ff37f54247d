import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { LaunchError } from '../launcher/errors'
import { createRandom, type Random, times } from '../random'
import { prepareChanges } from './changes'
import { type Call, createClient, PAGES } from './client'
import type { Rig } from './rig'

/** Every visitor's details contain these, so that a leak into the log can be found. */
export const PERSONAL_DATA_MARKERS = ['Beridze', '@example.com', '555 0100', '198.18.', 'token=']

export type Load = Awaited<ReturnType<typeof prepareLoad>>

let visitors = 0

export function newVisitor() {
  const number = ++visitors
  return {
    details: {
      name: 'Nino Beridze',
      email: `visitor${number}@example.com`,
      phone: '+995 555 0100',
    },
    headers: { 'X-Forwarded-For': `198.18.${number >> 8}.${number & 255}` },
  }
}

/** Visitors who read, ask, book and pay, and an owner who edits, amends and refunds. */
export async function prepareLoad(rig: Rig, { seed, refunds }: { seed: number; refunds: boolean }) {
  const client = createClient()
  const apps = rig.instances.map(({ app }) => app)
  const login = await client.call(rig.first.app, '/api/users/login', { body: rig.owner })
  if (login.status !== 200) throw new LaunchError(`The owner's sign-in got ${login.status}.`)
  const asOwner = { Authorization: `JWT ${login.json.token}` }
  const { departures } = (await client.call(rig.first.app, '/api/availability')).json
  let onSale: string[] = departures.map(({ id }: { id: string }) => id)

  const acknowledged = {
    inquiries: [] as string[],
    bookings: [] as string[],
    secrets: [login.json.token as string],
  }
  let isRunning = false
  let workers: Promise<void>[] = []

  /** Retries a failed request through any instance, as a person would. */
  async function callWithRetries(random: Random, path: string, options: Call) {
    for (let tries = 1; ; tries++) {
      const answer = await client.call(random.pick(apps), path, options)
      if (tries === 4 || (answer.status > 0 && answer.status < 500)) return answer
      await sleep(500 * tries)
    }
  }

  const { payers, done: changes, change } = prepareChanges(rig, callWithRetries, asOwner)

  async function inquire(random: Random) {
    const { details, headers } = newVisitor()
    const body = { ...details, message: 'Is there room for the Beridze family?' }
    const path = random.pick(['/api/inquiries', '/api/contact'])
    if ((await callWithRetries(random, path, { body, headers })).status === 201)
      acknowledged.inquiries.push(details.email)
  }

  const book = (name: 'stripe' | 'paypal') => async (random: Random) => {
    if (!onSale.length) return
    const { details, headers } = newVisitor()
    const departureId = random.pick(onSale.slice(0, 2))
    const customerInfo = { ...details, groupSize: random.int(1, 3) }
    const plan = random.pick(['fee', 'instalments', 'instalments'])
    const body = { departureId, customerInfo, plan, acceptTerms: true, checkoutKey: randomUUID() }
    const path = name === 'stripe' ? '/api/create-payment-intent' : '/paypal/order'
    const { status, json } = await callWithRetries(random, path, { body, headers })
    if (status === 409 && 'seatsLeft' in json) onSale = onSale.filter((id) => id !== departureId)
    if (status !== 200) return
    acknowledged.bookings.push(json.bookingId)
    if (json.clientSecret) acknowledged.secrets.push(json.clientSecret)

    const outcome = random.chance(0.1) ? 'decline' : 'succeed'
    try {
      await rig.providers[name].control('pay', json.id, { outcome })
    } catch {
      // The provider is stopped, and this visitor gives up.
      return
    }
    if (outcome === 'succeed') payers.push({ ...customerInfo, bookingId: json.bookingId, headers })
    if (name === 'paypal')
      await callWithRetries(random, `/paypal/order/${json.id}/capture`, { method: 'POST', headers })
    // The visitor returns from the provider. This URL holds a private link, which must not be
    // logged.
    await client.call(random.pick(apps), json.confirmationPath, { headers })

    if (!refunds || !random.chance(0.15)) return
    const refund = { amountCents: 5000, key: randomUUID(), reason: 'Goodwill' }
    await callWithRetries(random, `/api/bookings/${json.bookingId}/refund`, {
      body: refund,
      headers: asOwner,
    })
  }

  const edit = (random: Random) =>
    client.call(random.pick(apps), `/api/users/${login.json.user.id}`, {
      method: 'PATCH',
      body: { name: `Owner ${random.int(1, 999)}` },
      headers: asOwner,
    })

  const read = (random: Random) => client.call(random.pick(apps), random.pick(PAGES))

  async function keepDoing(act: (random: Random) => Promise<unknown>, index: number) {
    const random = createRandom(`${seed} visitor ${index}`)
    while (isRunning) {
      await act(random)
      await sleep(random.between(100, 700))
    }
  }

  return {
    ...client,
    acknowledged,
    changes,
    asOwner,
    makesRefunds: refunds,
    /** Removes one departure from those that the load books, and returns its id. */
    takeDeparture: () => onSale.pop(),
    start() {
      isRunning = true
      const pair = () => [inquire, book('stripe'), book('paypal')]
      workers = [...times(2, pair).flat(), edit, read, change].map(keepDoing)
    },
    async stop() {
      isRunning = false
      await Promise.all(workers)
    },
  }
}
