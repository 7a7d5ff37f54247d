import { expect, test } from 'vitest'
import { now } from '@/lib/clock'
import { uniqueEmail } from '../../support/api'
import { smtp } from '../../support/inbox'
import { onToday } from '../../support/journey'
import {
  asStaff,
  availability,
  DAY,
  HOUR,
  newDeparture,
  passTime,
  records,
  runJobs,
  traveller,
} from '../../support/shop'
import { withSettings } from '../../support/visits'
import { askToWait, join, mailOffers, offerTokenOf } from '../../support/waiting'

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
    for (const days of [202, 2]) {
      passTime(days * DAY)
      await runJobs()
    }
    expect((await party()).status).toBe('lapsed')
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
