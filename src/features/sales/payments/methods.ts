import type { Payload, PayloadRequest } from 'payload'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { countsHere, siteMode } from '@/features/platform/trade-mode/rules'
import { Refusal } from '@/lib/base/errors'
import { isLoopback } from '@/lib/base/origins'
import {
  paymentProvider,
  type PaymentProvider,
  type ProviderMode,
  type ProviderName,
} from '@/providers/payments'

type ProviderChoice = Pick<PaymentProvider, 'browser' | 'mode'>

/** What a checkout can offer. Nothing in it is secret. */
export type PaymentMethods = {
  mode: ProviderMode
  transfer: boolean
  walletLabel: string
} & Partial<Record<ProviderName, ProviderChoice>>

/** A live site does not offer a provider that is still in test mode. */
function offeredProvider(name: ProviderName) {
  const provider = paymentProvider(name)
  return provider && countsHere(provider.mode) ? provider : undefined
}

/** The account for transfers. A live site needs mail for them too, since the booker confirms their address by it. */
export async function bankAccount(payload: Payload, req?: PayloadRequest) {
  const { accountHolder, iban, bic } =
    (await payload.findGlobal({ slug: 'payment-settings', req })).bank ?? {}
  return accountHolder && iban && (isMailSetUp() || siteMode() !== 'live')
    ? { accountHolder, iban, bic }
    : undefined
}

/** Returns undefined if there is no way to pay. */
export async function paymentMethods(payload: Payload): Promise<PaymentMethods | undefined> {
  const [stripe, paypal] = (['stripe', 'paypal'] as const)
    .map(offeredProvider)
    .map((provider) => provider && { browser: provider.browser, mode: provider.mode })
  const transfer = Boolean(await bankAccount(payload))
  if (!stripe && !paypal && !transfer) return undefined
  const { name, words } = await payload.findGlobal({ slug: 'site', depth: 0 })
  return { mode: siteMode(), stripe, paypal, transfer, walletLabel: words?.wallet?.trim() || name }
}

/**
 * A local site that has been made public through a proxy must not sell seats for simulated
 * payments.
 */
export function refuseSimulationInPublic(req: PayloadRequest, mode: ProviderMode) {
  const hosts = ['host', 'x-forwarded-host'].flatMap(
    (name) => req.headers.get(name)?.split(',') ?? [],
  )
  if (mode !== 'simulated' || hosts.every((host) => isLoopback(host.trim().replace(/:\d+$/, ''))))
    return
  throw new Refusal(
    403,
    'Payments are simulated here, and work only on this machine. Set SITE_URL and the provider’s keys.',
  )
}

export function requireProvider(req: PayloadRequest, name: ProviderName): PaymentProvider {
  const provider = offeredProvider(name)
  if (!provider)
    throw new Refusal(
      503,
      'This way of paying is not set up. Please choose another, or send us an inquiry.',
    )
  refuseSimulationInPublic(req, provider.mode)
  return provider
}
