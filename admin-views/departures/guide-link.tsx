import type { PayloadRequest } from 'payload'
import { liveLinkOf, whyNoLink } from '@/features/trips/guide-link/links'
import { lastDayOfUse } from '@/features/trips/offline/last-day'
import { formatDay } from '@/lib/base/day'
import type { Departure } from '@/payload-types'
import { GuideLinkActions } from './guide-link-actions'

type Props = { req: PayloadRequest; departure: Departure }

export async function GuideLink({ req, departure }: Props) {
  if (whyNoLink(departure)) return null
  const link = await liveLinkOf(req, departure)
  const lastDay = formatDay(lastDayOfUse(departure))
  return (
    <section className="ct-stack" aria-label="The guide’s link">
      <h2>The guide’s link</h2>
      <p className="ct-muted">
        It shows the travellers with their allergies, medical notes and phone numbers, the rooms,
        the arrivals and the plan. It shows no money, needs no account, and works without signal
        once opened.
      </p>
      {link && (
        <p>
          The link works until {lastDay}, <b>{link.showsPassports ? 'with' : 'without'}</b> passport
          data.
        </p>
      )}
      <GuideLinkActions
        key={link?.linkId}
        departureId={departure.id}
        link={link && { linkId: link.linkId, showsPassports: link.showsPassports }}
      />
    </section>
  )
}
