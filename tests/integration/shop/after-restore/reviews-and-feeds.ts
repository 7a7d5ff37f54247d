import { expect, test } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { subscribedUser, works } from '../../../support/calendar'
import { goTo } from '../../../support/journey'
import { ask } from '../../../support/people'
import { backUp, database, liftHold, review } from '../../../support/restoring'
import { askOnDay, beginAsking, tripWith } from '../../../support/reviews'
import { asOwner } from '../../../support/shop'

export function reviewsAndFeeds() {
  test('a review that was withdrawn, withheld or erased stays off the site', async () => {
    await beginAsking()
    const { guests, shown } = await tripWith(4)
    await askOnDay(3)
    for (const [place, guest] of guests.entries()) await guest.write({ name: `Guest ${place}` })
    setClock(undefined)
    const { restore } = await backUp()
    goTo(-9)
    await guests[0].permit(false)
    await guests[1].staff('withhold', { reason: 'Abuse' })
    await ask('erase', guests[2].email)

    await restore()
    expect(await shown()).toMatchObject({ latest: [{ name: 'Guest 3' }], withheld: 1 })
    expect((await review()).carried).toContain('2 reviews stay off the site.')
    await liftHold()
  })

  test('no review is asked for a trip that was over, even if the replaced data is lost', async () => {
    await beginAsking()
    const { guests } = await tripWith(1)
    const { restore } = await backUp()
    await askOnDay(3)
    await database().collection('bookings').deleteMany({})
    await restore()
    await liftHold('send')
    await askOnDay(4)
    expect(await guests[0].requests()).toEqual([])
  })

  test('no calendar address is revived', async () => {
    const users = []
    while (users.length < 4) users.push(await subscribedUser())
    const [revoked, replaced, unknown] = users
    const { restore } = await backUp()
    await asOwner('POST', `/calendar/revoke/${revoked.id}`)
    await replaced.newAddress()
    const { email } = (await unknown.asThem('GET', '/users/me')).json.user
    await database().collection('users').deleteOne({ email })

    await restore()
    expect(await Promise.all(users.map(({ address }) => works(address)))).toEqual([
      false,
      false,
      false,
      true,
    ])
    expect((await review()).carried.join()).toContain(`The calendar address of ${email} has ended`)
    await liftHold()
  })
}
