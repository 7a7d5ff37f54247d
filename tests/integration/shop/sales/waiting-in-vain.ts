import { expect, test } from 'vitest'
import { whyStale } from '@/features/office/stale-mail/why-stale'
import { resendMessage } from '@/features/platform/mail/resend-message'
import { now } from '@/lib/base/clock'
import { uniqueEmail } from '../../../support/api'
import { smtp, waitForMail } from '../../../support/inbox'
import { onToday } from '../../../support/journey'
import {
  asStaff,
  availability,
  DAY,
  dayIn,
  HOUR,
  mailsOf,
  MINUTE,
  newDeparture,
  newRequest,
  passTime,
  records,
  runJobs,
  traveller,
} from '../../../support/shop'
import { withSettings } from '../../../support/visits'
import { askToWait, confirmPlace, join, mailOffers, offerTokenOf } from '../../../support/waiting'

const CONTACT = ['Waiting parties to contact']

/** The one seat of a departure has just come free for this address. */
async function freedFor(email = uniqueEmail()) {
  const departure = await newDeparture({ capacity: 1 })
  await traveller(departure).hold()
  await join(departure, 1, email)
  passTime(HOUR)
  const party = async () => (await records('waiting-list', { departure }))[0]
  const state = async () => [(await party()).status, (await availability(departure)).seatsLeft]
  return { departure, party, state }
}

const staleness = async ({ id }, kind = 'waiting-list-offer') =>
  whyStale(await newRequest(), (await mailsOf(id, kind))[0])

export function waitingInVain() {
  test('an offer’s 48 hours begin when its mail goes, and no job is needed to keep its seats', async () => {
    const email = uniqueEmail()
    const { party, state } = await freedFor(email)
    await smtp.treat(email, 'defer')
    await mailOffers()
    passTime(60 * HOUR)
    expect(await state()).toEqual(['offered', 0])
    await runJobs()
    expect(await onToday((await party()).id)).toEqual(CONTACT)

    await smtp.treat(email, 'accept')
    await mailOffers()
    expect(await onToday((await party()).id)).toEqual(['Expiring offers'])
    passTime(48 * HOUR - 1)
    await runJobs()
    expect(await state()).toEqual(['offered', 0])
    passTime(1)
    await runJobs()
    expect(await state()).toEqual(['lapsed', 1])
  })

  test('without mail it waits until staff have told the party', async () => {
    const { party, state } = await freedFor()
    withSettings({ SMTP_URL: undefined })
    await runJobs()
    passTime(10 * DAY)
    await runJobs()
    const { id } = await party()
    expect([await state(), await onToday(id)]).toEqual([['offered', 0], CONTACT])
    expect((await asStaff('POST', `/waiting-list/${id}/told`)).status).toBe(200)
    passTime(DAY)
    expect((await asStaff('POST', `/waiting-list/${id}/told`)).status).toBe(409)
    passTime(DAY)
    await runJobs()
    expect(await state()).toEqual(['lapsed', 1])
  })

  test('its link works meanwhile, and starts the time', async () => {
    const { departure, party } = await freedFor()
    await runJobs()
    passTime(10 * DAY)
    const offerToken = await offerTokenOf(await party())
    const { json } = await traveller(departure).hold({}, { offerToken })
    expect(Date.parse(json.holdUntil) - now().getTime()).toBe(48 * HOUR)
  })

  test('one that nobody acts on ends after the tour has left', async () => {
    const { party } = await freedFor()
    await runJobs()
    expect(await staleness(await party())).toBeUndefined()
    passTime(40 * DAY)
    expect(await staleness(await party())).toBeUndefined()
    passTime(162 * DAY)
    await runJobs()
    expect((await party()).status).toBe('lapsed')
    expect(await staleness(await party())).toBe('It no longer applies.')
  })

  test('a visitor who refuses its mail keeps the seats for 48 hours, and is on Today meanwhile', async () => {
    const email = uniqueEmail()
    const { party, state } = await freedFor(email)
    await smtp.treat(email, 'reject')
    await mailOffers()
    passTime(48 * HOUR - 1)
    await runJobs()
    expect([await state(), await onToday((await party()).id)]).toEqual([['offered', 0], CONTACT])
    passTime(MINUTE)
    await runJobs()
    expect(await state()).toEqual(['lapsed', 1])
  })

  test('one that staff entered waits for them, and can be mailed to a corrected address', async () => {
    const [mistyped, email] = [uniqueEmail(), uniqueEmail()]
    const departureId = await newDeparture({ capacity: 1 })
    await traveller(departureId).hold()
    await asStaff('POST', '/waiting-list', { departureId, name: 'Ion', email: mistyped })
    const party = async () => (await records('waiting-list', { departure: departureId }))[0]
    await smtp.treat(mistyped, 'reject')
    passTime(HOUR)
    await mailOffers()
    passTime(10 * DAY)
    await runJobs()
    const { id } = await party()
    await asStaff('PATCH', `/waiting-list/${id}`, { email })

    // What reaches the former address starts nothing.
    await smtp.treat(mistyped, 'accept')
    await resendMessage(await newRequest(), (await mailsOf(id, 'waiting-list-offer'))[0].id)
    await mailOffers()
    expect(await party()).toMatchObject({ status: 'offered', offerUnseen: true })

    const again = async () => (await asStaff('POST', `/waiting-list/${id}/mail-offer`)).status
    expect((await Promise.all([again(), again()])).sort()).toEqual([200, 409])
    await mailOffers()
    await waitForMail(email, /Seats have come free/)
    expect(Date.parse((await party()).offerUntil) - now().getTime()).toBe(48 * HOUR)
  })

  test('a link gives no place once booking has closed, and its mail no longer applies', async () => {
    const [departure, email] = [await newDeparture({ fullyBooked: true }), uniqueEmail()]
    await askToWait(departure, 1, { email })
    const [party] = await records('waiting-list', { departure })
    expect(await staleness(party, 'waiting-list-acknowledgement')).toBeUndefined()
    await asStaff('PATCH', `/departures/${departure}`, { bookingDeadline: dayIn(-1) })
    expect(await confirmPlace(email)).toMatchObject({ status: 400 })
    expect(await staleness(party, 'waiting-list-acknowledgement')).toBe('It no longer applies.')
  })

  test('a visitor whom no mail can ask to confirm is not told to look for one, and goes to Today', async () => {
    withSettings({ SMTP_URL: undefined })
    const departure = await newDeparture({ fullyBooked: true })
    expect((await askToWait(departure, 1)).json.message).toContain('will be in touch')
    const [{ id }] = await records('waiting-list', { departure })
    expect(await onToday(id)).toEqual(CONTACT)
    await asStaff('POST', `/waiting-list/${id}/confirm`)
    expect(await onToday(id)).toEqual([])
  })
}
