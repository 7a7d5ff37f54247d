import type { PayloadRequest } from 'payload'
import { findDepartureOnSale } from '@/features/catalog/departures/queries'
import { saleState } from '@/features/catalog/seats/rules'
import { changeSeats, forDepartures, loadSeats, viewNow } from '@/features/catalog/seats/seat-maps'
import { noteConsent } from '@/features/platform/consent/advertising-consent'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { siteMode } from '@/features/platform/trade-mode/rules'
import { visitorOf } from '@/features/sales/bookings/hoarding'
import { fieldRefusal, Refusal } from '@/lib/base/errors'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import type { WaitingParty } from '@/payload-types'
import { resizeByHand } from './change-size'
import { entriesOnSameList, givePlace, hasPlace } from './confirm'
import { acknowledge, askToChangeSize, tellStaffOf } from './join-mail'
import { changeParty } from './parties'
import type { Joining } from './schema'

async function requireReasonToWait(req: PayloadRequest, { departureId, groupSize }: Joining) {
  const { capacity } = await findDepartureOnSale(req, departureId)
  const { status, seatsLeft } = saleState(await loadSeats(req, departureId), viewNow())
  if (status === 'closed') throw new Refusal(409, 'Booking for this departure has closed.')
  if (groupSize > capacity)
    throw fieldRefusal('groupSize', `This departure has ${count(capacity, 'seat')} in all.`)
  if (groupSize <= seatsLeft)
    throw new Refusal(
      409,
      'Good news: seats are free, so you can book now. Reload the page to do so.',
    )
}

/** Anyone can type an address, so another size counts only once its owner or staff confirm it. */
async function joinWithPlace(req: PayloadRequest, party: WaitingParty, groupSize: number) {
  if (groupSize === party.groupSize) await acknowledge(req, party, false)
  else if (hasRole(req.user, 'staff'))
    await acknowledge(req, await resizeByHand(req, party, groupSize), false)
  else if (!((await askToChangeSize(req, party, groupSize)) && isMailSetUp()))
    await changeParty(req, party.id, { askedSize: groupSize })
}

/**
 * A visitor's entry joins the queue once its email address is confirmed; an entry made by staff
 * joins at once. An address has one place at most.
 */
export const joinWaitingList = (req: PayloadRequest, joining: Joining) =>
  forDepartures(req, [joining.departureId], async () => {
    const { departureId: departure, name, email, phone, groupSize, message } = joining
    await requireReasonToWait(req, joining)
    // Rewrites the seat map unchanged, so that two server instances conflict instead of both adding
    // the same party.
    await changeSeats(req, departure, (seats) => seats)

    const byStaff = hasRole(req.user, 'staff')
    const visitor = byStaff ? undefined : visitorOf(req)
    const mode = siteMode()
    const same = await entriesOnSameList(req, { departure, mode }, { email: { equals: email } })
    const placed = same.find(hasPlace)
    if (placed) return joinWithPlace(req, placed, groupSize)

    // Only this visitor's own entry is reused: one that someone else made with this address must
    // not replace its owner's.
    const earlier = same.find((each) => each.status === 'unconfirmed' && each.visitor === visitor)
    const details = { name, phone, groupSize, message }
    const entry = earlier
      ? await changeParty(req, earlier.id, details)
      : await req.payload.create({
          collection: 'waiting-list',
          data: { ...details, departure, email, mode, visitor, status: 'unconfirmed' },
          depth: 0,
          req,
        })
    const party = byStaff ? await givePlace(req, entry) : entry
    if (!earlier) await tellStaffOf(req, party)
    const askConsent = joining.advertisingConsent && (await noteConsent(req, email, 'Waiting list'))
    const isAsked = (await acknowledge(req, party, askConsent)) && isMailSetUp()
    if (!byStaff && !earlier && !isAsked) await changeParty(req, party.id, { needsStaff: true })
  })
