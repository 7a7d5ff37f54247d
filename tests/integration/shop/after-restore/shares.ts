import { expect, test } from 'vitest'
import { checkoutOutcome } from '@/features/sales/checkout/outcome'
import { ownLink } from '../../../support/questions'
import { backUp } from '../../../support/restoring'
import { newDeparture, newRequest, records, shop, traveller } from '../../../support/shop'

export function shares() {
  test('a share paid since the backup stays its traveller’s', async () => {
    const guest = await traveller(await newDeparture(), { groupSize: 3 }).book()
    const seats = []
    for (const place of [1, 2]) {
      const travellerId = await guest.idAt(place)
      const { link } = (await guest.byLink('POST', 'copy-traveller-link', { travellerId })).json
      seats.push({ travellerId, ...ownLink(new URL(link).searchParams.get('token')) })
    }
    const { restore } = await backUp()
    const paid = []
    for (const [index, provider] of ['stripe', 'paypal'].entries()) {
      const { json } = await seats[index].ask('POST', `pay/${provider}`, {})
      await shop[provider].pay(json.id)
      await shop[provider].releaseWebhooks()
      paid.push(json)
    }
    await restore()

    expect((await guest.booking()).paidShares).toEqual({
      [seats[0].travellerId]: 70_000,
      [seats[1].travellerId]: 70_000,
    })
    expect(await guest.statement()).toMatchObject({ dueCents: 70_000 })
    expect(await records('payment-attempts', { payer: seats[0].travellerId })).toHaveLength(1)
    const [{ id: paymentIntent, clientSecret }] = paid
    expect(
      await checkoutOutcome(await newRequest(), { token: '', paymentIntent, clientSecret }),
    ).toBeUndefined()
  })
}
