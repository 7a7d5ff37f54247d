import type { PayloadRequest } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { whatResizingDoes } from '@/features/platform/mail/templates/waiting-list'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import { NoticePage } from '@/ui/notice-page'
import { PostButton } from '@/ui/post-button'
import { PageHead } from '@/ui/section'
import { confirmationToken, hasPlace, partyToConfirm } from '../confirm'

/** Where a visitor confirms the address under which they joined a waiting list. */
export async function ConfirmPlacePage({ req, token }: { req: PayloadRequest; token: string }) {
  const { party, own, newSize } = (await partyToConfirm(req, token)) ?? {}
  if (!party || (party.status !== 'unconfirmed' && !hasPlace(party)))
    return (
      <NoticePage title="This link no longer works">
        You can join the waiting list again on the tour’s page.
      </NoticePage>
    )
  const { title, dates } = await describeDeparture(req, idOf(party.departure))
  const seats = `${count(party.groupSize, 'seat')} on ${title}, ${dates}`
  // A second entry for the address may have been made before the first was confirmed.
  const wanted = newSize ?? (own?.status === 'unconfirmed' ? own.groupSize : party.groupSize)
  if (hasPlace(party) && wanted !== party.groupSize)
    return (
      <PageHead
        title="Change your party’s size"
        intro={`You are waiting for ${seats}. Do you want ${count(wanted, 'seat')} instead? ${whatResizingDoes(wanted > party.groupSize)}`}
      >
        <PostButton
          action={`/api/waiting-list/confirm?token=${confirmationToken(req, party, wanted)}`}
          label={`Wait for ${count(wanted, 'seat')}`}
          primary
        />
      </PageHead>
    )
  if (hasPlace(party))
    return (
      <NoticePage title="You are on the waiting list">
        You are waiting for {seats}. When your turn comes, we mail you an offer that lasts{' '}
        {holdTimes.offer.words}.
      </NoticePage>
    )
  if (party.addressConfirmed)
    return (
      <NoticePage title="We have your request">
        You, or someone on your network, have joined this waiting list before. So we will look at
        your request for {seats} ourselves.
      </NoticePage>
    )
  return (
    <PageHead title="One more step" intro={`Please confirm that you want to wait for ${seats}.`}>
      <PostButton
        action={`/api/waiting-list/confirm?token=${encodeURIComponent(token)}`}
        label="Confirm my place"
        primary
      />
    </PageHead>
  )
}
