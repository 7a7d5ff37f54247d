import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { siteLink } from '@/features/platform/mail/letter'
import { countsHere } from '@/features/platform/trade-mode/rules'
import { isPastUse } from '@/features/trips/offline/last-day'
import { Refusal } from '@/lib/base/errors'
import { seal, unseal } from '@/lib/base/seal'
import { inTransaction } from '@/lib/db/transaction'
import type { Departure } from '@/payload-types'
import { findGuideLink, saveGuideLink, type GuideLink } from './store'

const PURPOSE = 'guide link'

/** Why no guide's link works for this departure, if none does. */
export function whyNoLink(departure: Departure) {
  if (departure.cancelledAt) return 'This departure is cancelled.'
  if (departure.isDemo && !countsHere('demo')) return 'This is a demo departure, on a live site.'
  return isPastUse(departure) ? 'This trip is over.' : undefined
}

export async function liveLinkOf(req: PayloadRequest, departure: Departure) {
  const link = whyNoLink(departure) ? null : await findGuideLink(req, departure.id)
  return link?.linkId ? { ...link, linkId: link.linkId } : undefined
}

/** The departure that a guide's token opens, if it still does. */
export async function openGuideLink(req: PayloadRequest, token: unknown) {
  const [id, linkId] = unseal<[string, string]>(req.payload, PURPOSE, token) ?? []
  const departure =
    id &&
    (await req.payload.findByID({ collection: 'departures', id, depth: 0, disableErrors: true }))
  if (!departure) return undefined
  const link = await liveLinkOf(req, departure)
  return link && link.linkId === linkId ? { departure, link } : undefined
}

const addressOf = (req: PayloadRequest, { _id, linkId }: Pick<GuideLink, '_id' | 'linkId'>) =>
  siteLink(`/guide?token=${seal(req.payload, PURPOSE, [_id, linkId])}`)

export const auditLink = (req: PayloadRequest, { id, name }: Departure, what: string) =>
  audit(req, { action: 'guide-link', summary: `The guide’s link of ${name}: ${what}`, record: id })

const passportWords = (showsPassports: boolean) =>
  `${showsPassports ? 'with' : 'without'} passport data`

/** Asked twice, it answers with the same link. */
export const makeGuideLink = (req: PayloadRequest, departure: Departure, showsPassports: boolean) =>
  inTransaction(req, async () => {
    const reason = whyNoLink(departure)
    if (reason) throw new Refusal(409, `${reason} It cannot have a guide’s link.`)
    const live = await liveLinkOf(req, departure)
    if (live && live.showsPassports !== showsPassports)
      throw new Refusal(
        409,
        `This departure has a guide’s link by now, ${passportWords(live.showsPassports)}.`,
      )
    const link = live ?? { _id: departure.id, linkId: randomUUID(), showsPassports }
    if (!live) await saveGuideLink(req, link)
    await auditLink(req, departure, `${live ? 'copied' : 'made'}, ${passportWords(showsPassports)}`)
    return { link: addressOf(req, link), linkId: link.linkId }
  })

/** `shownId` is the link that the screen showed. A program may leave it out. */
async function requireLink(req: PayloadRequest, departure: Departure, shownId: string) {
  const link = await liveLinkOf(req, departure)
  if (!link) throw new Refusal(409, 'This departure has no guide’s link now.')
  if (shownId && shownId !== link.linkId)
    throw new Refusal(409, 'Someone else has made a new link since. Nothing was changed.')
  return link
}

export const allowPassports = (
  req: PayloadRequest,
  departure: Departure,
  { linkId, showsPassports }: { linkId: string; showsPassports: boolean },
) =>
  inTransaction(req, async () => {
    const link = await requireLink(req, departure, linkId)
    if (link.showsPassports === showsPassports) return
    await saveGuideLink(req, { ...link, showsPassports })
    await auditLink(req, departure, `now ${passportWords(showsPassports)}`)
  })

export const endLink = (req: PayloadRequest, departureId: string) =>
  saveGuideLink(req, { _id: departureId, linkId: null, showsPassports: false })

export const revokeGuideLink = (req: PayloadRequest, departure: Departure, shownId: string) =>
  inTransaction(req, async () => {
    if (!(await liveLinkOf(req, departure))) return
    await requireLink(req, departure, shownId)
    await endLink(req, departure.id)
    await auditLink(req, departure, 'revoked')
  })

export async function copyGuideLink(req: PayloadRequest, departure: Departure, shownId: string) {
  const link = await requireLink(req, departure, shownId)
  await auditLink(req, departure, `copied, ${passportWords(link.showsPassports)}`)
  return { link: addressOf(req, link), linkId: link.linkId }
}
