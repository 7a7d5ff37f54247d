import { randomUUID } from 'node:crypto'
import type { Random } from '../random'
import { dayIn, SEAT_CENTS } from './goods'
import { newVisitor, pay, type Provider, type Scene, takeMailed } from './scene'

/** `bookingId` is set once the site has answered the acceptance. */
type SentQuote = { id: string; inquiryId: string; bookingId?: string; isPaid?: boolean }

const PARTY = 2
export const QUOTE_CENTS = PARTY * SEAT_CENTS

/** Staff who answer an inquiry with a quote, and its client, who accepts and pays. */
export function prepareQuotes(scene: Scene, inquirers: string[]) {
  const { rig, send, asOwner } = scene
  const sent: SentQuote[] = []
  const waiting: { email: string; quote: SentQuote }[] = []
  let lastQuoted: string | undefined

  async function write(random: Random) {
    const email = inquirers.at(-1)
    if (!email || email === lastQuoted) return
    lastQuoted = email
    const call = (path: string, body?: object) => send(random, path, { body, headers: asOwner })
    const found = await call(`/api/inquiries?depth=0&where[email][equals]=${email}`)
    const inquiryId = found.json?.docs?.[0]?.id
    if (!inquiryId) return
    const draft = await call(`/api/inquiries/${inquiryId}/quote`, {
      ...{ title: 'A trip for the Beridze family', days: [{ title: 'Tbilisi' }] },
      ...{ startDate: dayIn(100), endDate: dayIn(100), acceptBy: dayIn(10) },
      ...{ groupSize: PARTY, priceCents: SEAT_CENTS, key: randomUUID() },
    })
    if (draft.status !== 200) return
    const quote = { id: draft.json.id, inquiryId }
    sent.push(quote)
    if ((await call(`/api/quotes/${quote.id}/send`, {})).status === 200)
      waiting.push({ email, quote })
  }

  async function accept(random: Random, quote: SentQuote, query: string) {
    const { details, headers } = newVisitor()
    const name = random.pick<Provider>(['stripe', 'paypal'])
    const body = { name: details.name, phone: details.phone, acceptTerms: true }
    const call = (step: string) => send(random, `/api/my-quote/${step}${query}`, { body, headers })
    quote.bookingId = (await call('accept')).json?.bookingId
    const { status, json } = await call(`pay/${name}`)
    quote.isPaid = status === 200 && (await pay(scene, random, { name, id: json.id, headers }))
  }

  return {
    sent,
    async act(random: Random) {
      const client = takeMailed(rig, waiting, '/quote')
      if (client) await accept(random, client.quote, client.query)
      else if (!waiting.length) await write(random)
    },
  }
}
