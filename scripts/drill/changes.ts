import { randomUUID } from 'node:crypto'
import type { Random } from '../random'
import { SEAT_CENTS } from './goods'
import { BILLING, pay, type Scene, takeMailed, type Visitor } from './scene'

type Payer = {
  bookingId: string
  email: string
  groupSize: number
  headers: Visitor['headers']
}

/** Each booking is amended once, so its price says how often the amendment was carried out. */
type Amendment = {
  bookingId: string
  bookedCents: number
  changeCents: number
  /** `sent` got no success as its answer, and may or may not have been stored. */
  state: 'previewed' | 'sent' | 'acknowledged'
}

/** Staff who invoice and amend confirmed bookings, and their travellers, who then pay by the private link. */
export function prepareChanges(scene: Scene) {
  const { rig, send, asOwner } = scene
  const payers: Payer[] = []
  const done = {
    amendments: [] as Amendment[],
    instalments: [] as string[],
    invoices: [] as { key: string; number: string; replace: boolean }[],
  }

  /** Replacing an invoice issues a credit note and a new invoice in one step. */
  async function invoice(random: Random, { bookingId }: Payer, replace: boolean) {
    const key = randomUUID()
    const { status, json } = await send(random, `/api/bookings/${bookingId}/invoice`, {
      body: { billing: BILLING, key, replace },
      headers: asOwner,
    })
    if (status === 200) done.invoices.push({ key, number: json.number, replace })
    return status === 200
  }

  async function amend(random: Random, { bookingId, groupSize }: Payer) {
    const call = (name: string, body?: object) =>
      send(random, `/api/bookings/${bookingId}/${name}`, { body, headers: asOwner })
    const travellerId = (await call('statement')).json?.travellers?.[1]?.id
    const [name, values, changeCents] = random.pick<[string, object, number]>([
      ['charge', { label: 'Flight for Beridze', amountCents: 25_000 }, 25_000],
      ['charge', { label: 'Friend of Beridze', amountCents: -5000 }, -5000],
      ['add-traveller', { name: 'Ana Beridze' }, SEAT_CENTS],
      travellerId ? ['cancel', { travellerId }, -SEAT_CENTS] : ['add-traveller', {}, SEAT_CENTS],
    ])
    const bookedCents = groupSize * SEAT_CENTS
    const amendment: Amendment = { bookingId, bookedCents, changeCents, state: 'previewed' }
    done.amendments.push(amendment)

    const body = { ...values, key: randomUUID() }
    const { status, json } = await call(name, { ...body, preview: true })
    // Some previews are only looked at.
    if (status !== 200 || random.chance(0.15)) return
    const { revision, shown } = json.preview
    const answer = await call(name, { ...body, revision, shown })
    amendment.state = answer.status === 200 ? 'acknowledged' : 'sent'
  }

  async function payInstalment(random: Random, { query, headers }: Payer & { query: string }) {
    const { status, json } = await send(random, `/api/my-booking/pay/stripe${query}`, {
      body: {},
      headers,
    })
    if (status === 200 && (await pay(scene, random, { name: 'stripe', id: json.id, headers })))
      done.instalments.push(json.id)
  }

  return {
    payers,
    done,
    async act(random: Random) {
      const payer = takeMailed(rig, payers, '/booking')
      if (!payer) return
      const isFirst = !done.invoices.some(({ replace }) => replace)
      const isInvoiced = (isFirst || random.chance(0.4)) && (await invoice(random, payer, false))
      if (isInvoiced && (isFirst || random.chance(0.3))) await invoice(random, payer, true)
      await amend(random, payer)
      await payInstalment(random, payer)
    },
  }
}
