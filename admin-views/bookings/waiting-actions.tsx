import { CopyToClipboard } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { hasPlace } from '@/features/sales/waiting-list/confirm'
import { isUnseen, mailIsLateBefore } from '@/features/sales/waiting-list/offer-times'
import { offerLink } from '@/features/sales/waiting-list/offers'
import { findParty } from '@/features/sales/waiting-list/parties'
import { ActionButton } from '../panels/action-button'

export async function WaitingActions({ id, req }: UIFieldServerProps) {
  const party = await findParty(req, id ? String(id) : undefined)
  if (!party) return null
  const path = `/api/waiting-list/${id}`

  if (party.status === 'unconfirmed')
    return (
      <div className="ct-stack">
        <p className="ct-muted">
          {party.addressConfirmed
            ? 'They have confirmed their address, but it or their network has had a place on this list before.'
            : 'They have not confirmed their address.'}{' '}
          No seats are kept for them until they are on the list.
        </p>
        <ActionButton label="Put on the list" path={`${path}/confirm`} />
      </div>
    )
  if (party.askedSize && hasPlace(party))
    return (
      <div className="ct-stack">
        <p className="ct-muted">
          Someone asked to change this party from {party.groupSize} to {party.askedSize}, and no
          mail could ask them to confirm it. Check with them first. A larger party goes to the end
          of the list.
        </p>
        <ActionButton label={`Change it to ${party.askedSize}`} path={`${path}/change-size`} />
        <ActionButton label={`Keep it at ${party.groupSize}`} path={`${path}/keep-size`} />
      </div>
    )
  if (isUnseen(party) && new Date(party.offeredAt ?? 0) <= mailIsLateBefore())
    return (
      <div className="ct-stack">
        <p className="ct-muted">
          The offer has not been mailed yet, so its time has not begun and the seats stay kept.
          Correct the address and mail it again, pass its link on yourself, or delete this entry to
          free them. If a visitor’s mail fails for good, their offer ends {holdTimes.offer.words}{' '}
          later.
        </p>
        <p>
          Link to the offer <CopyToClipboard value={offerLink(req, party)} />
        </p>
        {isMailSetUp() && <ActionButton label="Mail the offer again" path={`${path}/mail-offer`} />}
        <ActionButton
          label="I have told them"
          path={`${path}/told`}
          question={`The offer then ends in ${holdTimes.offer.words}.`}
        />
      </div>
    )
  if (party.status !== 'waiting') return null
  return (
    <div className="ct-stack">
      <ActionButton
        label="Offer seats"
        path={`${path}/offer`}
        question={`Mail ${party.name} an offer that holds their seats for ${holdTimes.offer.words}?`}
      />
    </div>
  )
}
