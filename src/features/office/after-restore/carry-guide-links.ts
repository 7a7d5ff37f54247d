import type { PayloadRequest } from 'payload'
import type { Replaced } from '@/features/platform/backup/replaced-data'
import { endLink, whyNoLink } from '@/features/trips/guide-link/links'
import { allGuideLinks, saveGuideLink, type GuideLink } from '@/features/trips/guide-link/store'

/**
 * A guide's link goes on working only as the replaced data had it. Where that data is missing or
 * older than the archive, the link may have been revoked since the backup, so it is revoked now.
 */
export async function carryGuideLinks(req: PayloadRequest, replaced: Replaced) {
  const [archive, later] = [
    await allGuideLinks(req.payload),
    await replaced<GuideLink>('guide-links'),
  ]
  const report: string[] = []
  for (const id of new Set([...archive, ...later].map(({ _id }) => _id))) {
    const [archived, latest] = [archive, later].map((links) => links.find(({ _id }) => _id === id))
    const departure = await req.payload.findByID({
      collection: 'departures',
      id,
      depth: 0,
      disableErrors: true,
    })
    if (!departure) continue
    const isKnown = latest && (!archived || latest.changedAt >= archived.changedAt)
    if (isKnown) await saveGuideLink(req, latest, latest.changedAt)
    else if (archived?.linkId) await endLink(req, id)

    if (!archived?.linkId || whyNoLink(departure)) continue
    if (!isKnown)
      report.push(
        `The guide’s link of ${departure.name} is revoked, in case it had been since the backup. Make a new one.`,
      )
    else if (latest.linkId !== archived.linkId)
      report.push(`The old guide’s link of ${departure.name} stays revoked.`)
  }
  return report
}
