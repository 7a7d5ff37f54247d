import type { Random } from '../random'
import type { Call, createClient } from './client'
import type { Rig } from './rig'

export type Provider = 'stripe' | 'paypal'

export type Answer = Awaited<ReturnType<ReturnType<typeof createClient>['call']>>

export type Visitor = ReturnType<typeof newVisitor>

/** What each part of the load works with. */
export type Scene = {
  rig: Rig
  asOwner: Record<string, string>
  /** Retries a failed request through any instance, as a person would. */
  send: (random: Random, path: string, options: Call) => Promise<Answer>
}

/** Every visitor's details contain these, so that a leak into the log can be found. */
export const PERSONAL_DATA_MARKERS = ['Beridze', '@example.com', '555 0100', '198.18.', 'token=']

export const BILLING = { name: 'Beridze Ltd', address: '1 Beridze Street, Tbilisi' }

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

/**
 * Takes out the newest of those who wait whose mail has arrived, and gives the query of its link to
 * the page.
 */
export function takeMailed<T extends { email: string }>(rig: Rig, waiting: T[], page: string) {
  const link = new RegExp(`${page}(\\?token=[^"&\\s]+)`)
  for (const each of waiting.toReversed())
    for (const source of rig.instances.flatMap(({ mail }) => mail.sourcesTo(each.email))) {
      // The mail is quoted-printable.
      const query = link.exec(source.replaceAll('=\r\n', '').replaceAll('=3D', '='))?.[1]
      if (!query) continue
      waiting.splice(waiting.indexOf(each), 1)
      return { ...each, query }
    }
}

type Payment = { name: Provider; id: string; headers: Visitor['headers']; outcome?: string }

/** Pays as the buyer. Gives false if the provider is stopped, and so the buyer gives up. */
export async function pay({ rig, send }: Scene, random: Random, payment: Payment) {
  const { name, id, headers, outcome = 'succeed' } = payment
  try {
    await rig.providers[name].control('pay', id, { outcome })
  } catch {
    return false
  }
  if (name === 'paypal')
    await send(random, `/paypal/order/${id}/capture`, { method: 'POST', headers })
  return true
}
