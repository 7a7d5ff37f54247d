import { holdTimes } from '@/features/catalog/seats/hold-times'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { HONEYPOT } from '@/lib/base/honeypot'
import { brokenLink } from '@/lib/base/errors'
import { hasRole } from '@/lib/cms/access'
import { endpoint, recordAction, seeOther } from '@/lib/cms/endpoint'
import { enforceLimitByAddress } from '@/lib/cms/rate-limit'
import { acceptAskedSize, confirmSize, keepSize } from './change-size'
import { confirmByHand, confirmPlace, partyToConfirm } from './confirm'
import { declineOffer } from './decline'
import { joinWaitingList } from './join'
import { markAsTold } from './offer-times'
import { mailOfferAgain, offerByHand, partyOfLink } from './offers'
import { joinSchema } from './schema'

const JOINS = { name: 'waiting-list-address', times: 10, minutes: 60 }

const nextStep = () =>
  isMailSetUp()
    ? 'Check your inbox: follow the link in our mail to take or change your place on the waiting list.'
    : 'We have your request for the waiting list, and will be in touch.'

export const waitingListEndpoints = [
  // Takes the place of Payload's "create": an entry must also join the departure's queue.
  endpoint({
    method: 'post',
    path: '/',
    allow: 'anyone',
    body: joinSchema,
    handle: async (req, joining) => {
      const byStaff = hasRole(req.user, 'staff')
      if (!byStaff) await enforceLimitByAddress(req, JOINS)
      if (!joining[HONEYPOT]) await joinWaitingList(req, joining)
      const message = byStaff ? 'The party is on the waiting list.' : nextStep()
      return Response.json({ success: true, message }, { status: 201 })
    },
  }),
  endpoint({
    method: 'post',
    path: '/confirm',
    allow: 'anyone',
    handle: async (req) => {
      const token = req.searchParams.get('token') ?? ''
      const { party, newSize } = (await partyToConfirm(req, token)) ?? {}
      if (!party) throw brokenLink()
      await (newSize ? confirmSize(req, party.id, newSize) : confirmPlace(req, party.id))
      return seeOther(`/waiting-list/confirm?token=${encodeURIComponent(token)}`)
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
  recordAction('confirm', confirmByHand, 'The party is on the list.'),
  recordAction('change-size', acceptAskedSize, 'The party’s size is changed.'),
  recordAction('keep-size', keepSize, 'The party keeps its size.'),
  recordAction('mail-offer', mailOfferAgain, 'The offer’s mail is queued.'),
  recordAction('told', markAsTold, `The offer ends in ${holdTimes.offer.words}.`),
  recordAction(
    'offer',
    offerByHand,
    `The seats are offered, for ${holdTimes.offer.words} from when the mail goes.`,
  ),
]
