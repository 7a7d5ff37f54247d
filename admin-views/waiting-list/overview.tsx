import type { UIFieldServerProps } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { count } from '@/lib/base/words'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { idOf } from '@/lib/cms/relation'
import type { WaitingParty } from '@/payload-types'
import { FollowSaves } from '../bookings/follow-saves'
import { WaitingActions } from '../bookings/waiting-actions'
import { Panel } from '../panels/panel'
import { PersonLink } from '../people/link'
import { contactLink, KnownFacts, momentOf, recordLink, Standing } from '../records/parts'
import { StatusBadge, TrialBadge } from '../records/status-badge'

const nextSteps = (party: WaitingParty): Record<WaitingParty['status'], string> => ({
  unconfirmed: 'They are not on the list yet.',
  waiting: `They wait for ${count(party.groupSize, 'seat')}.`,
  offered: party.offerUnseen
    ? 'Seats are kept for them.'
    : `Seats are kept for them until ${momentOf(party.offerUntil)}.`,
  accepted: 'They took the offer. Carry on at their booking.',
  declined: 'They turned the offer down.',
  lapsed: 'They did not take the offer in time.',
  replaced: 'A later entry has taken the place of this one.',
})

export async function WaitingOverview(props: UIFieldServerProps) {
  const { id, req } = props
  if (!id) return null
  const party = await findOrRefuse(req, 'waiting-list', id)
  const departureId = idOf(party.departure)
  const trip = await describeDeparture(req, departureId)
  return (
    <div className="ct-stack ct-record ct-narrow">
      <FollowSaves renderedAt={party.updatedAt} />
      <Standing
        badges={
          <>
            <StatusBadge req={req} slug="waiting-list" status={party.status} />
            <TrialBadge req={req} mode={party.mode} />
          </>
        }
        next={nextSteps(party)[party.status]}
      >
        <WaitingActions {...props} />
      </Standing>
      <Panel title="Details">
        {party.message && <p className="ct-words">{party.message}</p>}
        <KnownFacts
          facts={{
            Trip: recordLink('departures', departureId, `${trip.title}, ${trip.dates}`),
            Party: count(party.groupSize, 'traveller'),
            Email: contactLink('mailto:', party.email),
            Phone: contactLink('tel:', party.phone),
            Joined: momentOf(party.createdAt),
          }}
        />
        <p>
          <PersonLink id={id} />
        </p>
      </Panel>
    </div>
  )
}
