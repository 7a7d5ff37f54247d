import { expect, test } from 'vitest'
import { done } from '../../../support/desk'
import { readPdf } from '../../../support/papers'
import {
  asOwner,
  asStaff,
  availability,
  newDeparture,
  runAllJobs,
  shop,
  traveller,
} from '../../../support/shop'
import { contractsOf, OCTOBER, on, onToday } from './scene'

const LATER = { startDate: '2031-10-08', endDate: '2031-10-14' }

/** Paid in full, 21 days before the tour, when cancelling gives nothing back. */
async function afterOurChange() {
  on('2031-09-10')
  const departure = await newDeparture(OCTOBER)
  const guest = await traveller(departure, { groupSize: 2 }).book()
  const setDates = (dates) => asStaff('PATCH', `/departures/${departure}`, dates)
  await setDates(LATER)
  const answer = (answer, shown = {}) => guest.byLink('POST', 'new-dates', { answer, ...shown })
  const refund = async () =>
    (await guest.act('cancel', { preview: true })).json.preview.proposedRefundCents
  return { departure, guest, setDates, answer, refund }
}

export function newDates() {
  test('the booker is asked, and accepting makes a new contract and brings the scale back', async () => {
    const { guest, answer, refund } = await afterOurChange()
    expect((await guest.mails('booking-change'))[0].text).toContain(
      'Please tell us by 17 September 2031',
    )
    expect(await contractsOf(guest)).toHaveLength(1)
    expect(await refund()).toBe(200_000)

    expect((await answer('accept', { dates: '8–14 October 2031' })).status).toBe(200)
    expect(await readPdf(`/contracts/${(await contractsOf(guest))[1].id}/pdf`)).toContain(
      'Dates 8–14 October 2031',
    )
    expect(await refund()).toBe(0)
    expect((await answer('leave')).status).toBe(409)
  })

  test('leaving frees the seats at once, and everything goes back', async () => {
    const { departure, guest, answer } = await afterOurChange()
    expect((await answer('leave', { refundCents: 1 })).status).toBe(409)
    expect((await answer('leave', { refundCents: 200_000 })).status).toBe(200)
    expect(await guest.booking()).toMatchObject({
      status: 'cancelled',
      proposedRefundCents: 200_000,
    })
    expect((await availability(departure)).seatsLeft).toBe(8)
    expect((await guest.mails('booking-notification')).at(-1).text).toContain(
      'full refund of €2,000',
    )
    await done(guest, 'approve-refund')
    await runAllJobs()
    expect((await guest.booking()).paidCents).toBe(0)
  })

  test('of an acceptance and a leaving at once, one counts', async () => {
    const { guest, answer } = await afterOurChange()
    const [accepted, left] = await Promise.all([answer('accept'), answer('leave')])
    expect([accepted.status, left.status].sort()).toEqual([200, 409])
    expect((await guest.booking()).status).toBe(left.status === 200 ? 'cancelled' : 'confirmed')
  })

  test('silence goes to Today and cancels nothing, and staff can note a spoken answer', async () => {
    const { guest, refund } = await afterOurChange()
    const task = () => onToday('No answer to new dates', guest.id)
    on('2031-09-17')
    expect(await task()).toBeUndefined()
    on('2031-09-18')
    await runAllJobs()
    expect(await task()).toBe('Asked to answer by 17 September 2031. The booking stands.')
    expect((await guest.booking()).status).toBe('confirmed')
    expect(await refund()).toBe(200_000)
    await done(guest, 'accept-dates')
    expect(await task()).toBeUndefined()
  })

  test('an answer to dates that have changed again is refused, and changing back ends the question', async () => {
    const { guest, setDates, answer, refund } = await afterOurChange()
    await setDates({ startDate: '2031-10-09', endDate: '2031-10-15' })
    const stale = await answer('accept', { dates: '8–14 October 2031' })
    expect(stale.json.message).toContain('changed again, to 9–15 October 2031')
    await done(guest, 'charge', { label: 'Visa', amountCents: 100 })
    await setDates(OCTOBER)
    const latest = await readPdf(`/contracts/${(await contractsOf(guest)).at(-1).id}/pdf`)
    expect(latest).toContain('Dates 1–7 October 2031 Party')
    expect(await guest.booking()).toMatchObject({ answerBy: null, formerDates: null })
    expect(await refund()).toBe(0)
  })

  test('those whom we move off a cancelled departure are asked too', async () => {
    on('2031-09-10')
    const [departure, other] = [await newDeparture(OCTOBER), await newDeparture(LATER)]
    const guest = await traveller(departure).book()
    await asOwner('POST', `/departures/${departure}/cancel`, { choices: { [guest.id]: other } })
    await runAllJobs()
    expect((await guest.byLink('POST', 'new-dates', { answer: 'leave' })).status).toBe(200)
    expect((await guest.booking()).proposedRefundCents).toBe(100_000)
  })

  test('a payment for the old dates that arrives after the change asks with its confirmation', async () => {
    on('2031-09-10')
    const departure = await newDeparture(OCTOBER)
    const guest = traveller(departure)
    await guest.start()
    await asStaff('PATCH', `/departures/${departure}`, LATER)
    on('2031-09-11')
    await shop.stripe.pay(guest.paymentId)
    await shop.stripe.releaseWebhooks()
    expect((await guest.mails('booking-confirmation'))[0].text).toContain(
      'tell us by 18 September 2031',
    )
    expect((await guest.byLink('POST', 'new-dates', { answer: 'leave' })).status).toBe(200)
  })

  test('someone who had asked to cancel is asked once that request is dropped', async () => {
    on('2031-09-10')
    const departure = await newDeparture(OCTOBER)
    const guest = await traveller(departure).book()
    await guest.byLink('POST', 'cancel', {})
    await asStaff('PATCH', `/departures/${departure}`, LATER)
    const leave = async () => (await guest.byLink('POST', 'new-dates', { answer: 'leave' })).status
    expect(await leave()).toBe(409)
    await guest.act('dismiss-request')
    expect(await leave()).toBe(200)
  })

  test('a first start time asks nobody, and another one does', async () => {
    on('2031-09-10')
    const departure = await newDeparture({ startDate: '2031-10-01', endDate: '2031-10-01' })
    const guest = await traveller(departure).book()
    await asStaff('PATCH', `/departures/${departure}`, { startTime: '09:00' })
    expect((await guest.booking()).answerBy).toBeFalsy()
    await asStaff('PATCH', `/departures/${departure}`, { startTime: '15:00' })
    expect(await guest.booking()).toMatchObject({
      answerBy: '2031-09-17',
      formerDates: '1 October 2031 at 09:00',
    })
  })
}
