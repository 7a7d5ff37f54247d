import { holdTimes } from '@/features/seats/hold-times'
import { endpoint, recordAction, seeOther } from '@/lib/endpoint'
import { HONEYPOT } from '@/lib/honeypot'
import { enforceLimit } from '@/lib/rate-limit'
import { brokenLink } from '@/lib/seal'
import { joinWaitingList } from './join'
import { declineOffer, offerByHand, partyOfLink } from './offers'
import { joinSchema } from './schema'

export const waitingListEndpoints = [
  // Takes the place of Payload's "create": an entry must also join the departure's queue.
  endpoint({
    method: 'post',
    path: '/',
    allow: 'anyone',
    limit: { name: 'waiting-list-address', times: 10, minutes: 60 },
    body: joinSchema,
    handle: async (req, joining) => {
      await enforceLimit(
        req.payload,
        { name: 'waiting-list-email', times: 10, minutes: 60 },
        joining.email,
      )
      if (!joining[HONEYPOT]) await joinWaitingList(req, joining)
      return Response.json(
        { success: true, message: 'You are on the waiting list.' },
        { status: 201 },
      )
    },
  }),
  endpoint({
    method: 'post',
    path: '/decline',
    allow: 'anyone',
    handle: async (req) => {
      const token = req.searchParams.get('token')
      const party = await partyOfLink(req, token)
      if (!party) throw brokenLink()
      await declineOffer(req, party.id)
      return seeOther(`/waiting-list/offer?token=${encodeURIComponent(token ?? '')}`)
    },
  }),
  recordAction(
    'offer',
    offerByHand,
    `The offer is on its way, and holds the seats for ${holdTimes.offer.words}.`,
  ),
]
