import type { Random } from '../random'
import { newVisitor, pay, type Provider, type Scene, takeMailed } from './scene'

/** Travellers who get a link of their own, and pay their share through it. */
export function prepareShares(scene: Scene) {
  const { rig, send, asOwner } = scene
  const parties: { bookingId: string; email: string }[] = []
  const paid: { bookingId: string; travellerId: string; paymentId: string }[] = []

  async function act(random: Random) {
    const party = takeMailed(rig, parties, '/booking')
    if (!party) return
    const { bookingId } = party
    const call = (name: string, body?: object) =>
      send(random, `/api/bookings/${bookingId}/${name}`, { body, headers: asOwner })
    const travellerId = (await call('statement')).json?.travellers?.[1]?.id
    const link = travellerId && (await call('copy-traveller-link', { travellerId })).json?.link
    if (!link) return

    const { headers } = newVisitor()
    const name = random.pick<Provider>(['stripe', 'paypal'])
    const path = `/api/my-seat/pay/${name}${new URL(link).search}`
    const { status, json } = await send(random, path, { body: {}, headers })
    if (status === 200 && (await pay(scene, random, { name, id: json.id, headers })))
      paid.push({ bookingId, travellerId, paymentId: json.id })
  }
  return { parties, paid, act }
}
