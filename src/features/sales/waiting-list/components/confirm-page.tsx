import type { PayloadRequest } from 'payload'
import { describeDeparture } from '@/features/catalog/departures/queries'
import { holdTimes } from '@/features/catalog/seats/hold-times'
import { count } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import { NoticePage } from '@/ui/notice-page'
import { PostButton } from '@/ui/post-button'
import { PageHead } from '@/ui/section'
import { hasPlace, partyToConfirm } from '../confirm'

/** Where a visitor confirms the address under which they joined a waiting list. */
export async function ConfirmPlacePage({ req, token }: { req: PayloadRequest; token: string }) {
  const party = await partyToConfirm(req, token)
  if (!party || (party.status !== 'unconfirmed' && !hasPlace(party)))
    return (
      <NoticePage title="This link no longer works">
        You can join the waiting list again on the tour’s page.
      </NoticePage>
    )
  const { title, dates } = await describeDeparture(req, idOf(party.departure))
  const seats = `${count(party.groupSize, 'seat')} on ${title}, ${dates}`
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
