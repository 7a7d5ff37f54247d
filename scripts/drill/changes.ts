import { randomUUID } from 'node:crypto'
import type { Random } from '../random'
import type { Call, createClient } from './client'
import type { Rig } from './rig'

export const SEAT_CENTS = 100_000

type Answer = Awaited<ReturnType<ReturnType<typeof createClient>['call']>>
type Send = (random: Random, path: string, options: Call) => Promise<Answer>

export type Payer = {
  bookingId: string
  email: string
  groupSize: number
  headers: Record<string, string>
}

/** Each booking is amended once, so its price says how often the amendment was carried out. */
type Amendment = {
  bookingId: string
  bookedCents: number
  changeCents: number
  /** `sent` got no success as its answer, and may or may not have been stored. */
  state: 'previewed' | 'sent' | 'acknowledged'
}

/** The mail is quoted-printable. */
const linkQueryIn = (source: string) =>
  /\/booking(\?token=[^"&\s]+)/.exec(source.replaceAll('=\r\n', '').replaceAll('=3D', '='))?.[1]

/** Staff who amend confirmed bookings, and their travellers, who then pay by the private link. */
export function prepareChanges(rig: Rig, send: Send, asOwner: Record<string, string>) {
  const payers: Payer[] = []
  const done = { amendments: [] as Amendment[], instalments: [] as string[] }

  /** The newest payer whose confirmation has arrived, with its private link. */
  function nextPayer() {
    for (const payer of payers.toReversed()) {
      for (const source of rig.instances.flatMap(({ mail }) => mail.sourcesTo(payer.email))) {
        const query = linkQueryIn(source)
        if (!query) continue
        payers.splice(payers.indexOf(payer), 1)
        return { ...payer, query }
      }
    }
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
    if (status !== 200) return
    try {
      await rig.providers.stripe.control('pay', json.id)
      done.instalments.push(json.id)
    } catch {
      // The provider is stopped, and this traveller gives up.
    }
  }

  return {
    payers,
    done,
    async change(random: Random) {
      const payer = nextPayer()
      if (!payer) return
      await amend(random, payer)
      await payInstalment(random, payer)
    },
  }
}
