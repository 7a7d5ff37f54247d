import type { PayloadRequest } from 'payload'
import { now } from '@/lib/base/clock'
import { ADVERTISING_WORDING } from './wording'

export async function findConsent(req: PayloadRequest, email: string) {
  const { docs } = await req.payload.find({
    collection: 'consents',
    where: { email: { equals: email } },
    pagination: false,
    req,
  })
  return docs[0]
}

/**
 * Records that the advertising box was ticked, and returns whether the consent awaits confirmation.
 * Anyone can type any address, so it counts only once the address's owner follows the link that we
 * mail.
 */
export async function noteConsent(
  req: PayloadRequest,
  email: string,
  source: string,
): Promise<boolean> {
  const consent = await findConsent(req, email)
  if (consent?.status === 'confirmed') return false
  const data = {
    email,
    source,
    status: 'pending',
    wording: ADVERTISING_WORDING,
    givenAt: now().toISOString(),
    confirmedAt: null,
  } as const
  if (consent) await req.payload.update({ collection: 'consents', id: consent.id, data, req })
  else await req.payload.create({ collection: 'consents', data, req })
  return true
}

export async function confirmConsent(req: PayloadRequest, email: string) {
  const consent = await findConsent(req, email)
  if (consent?.status !== 'pending') return
  await req.payload.update({
    collection: 'consents',
    id: consent.id,
    data: { status: 'confirmed', confirmedAt: now().toISOString() },
    req,
  })
}

export async function withdrawConsent(req: PayloadRequest, email: string) {
  const consent = await findConsent(req, email)
  if (!consent || consent.status === 'withdrawn') return
  await req.payload.update({
    collection: 'consents',
    id: consent.id,
    data: { status: 'withdrawn', withdrawnAt: now().toISOString() },
    req,
  })
}
