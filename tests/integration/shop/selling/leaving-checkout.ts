import { expect, test } from 'vitest'
import { checkoutOutcome } from '@/features/sales/checkout/outcome'
import { now } from '@/lib/base/clock'
import {
  call,
  DAY,
  newDeparture,
  newRequest,
  shop,
  tokenIn,
  traveller,
} from '../../../support/shop'

const tokenOf = ({ json }) => json.confirmationPath.split('token=')[1]

const stateOf = async (token: string) =>
  (await checkoutOutcome(await newRequest(), { token, paymentIntent: '', clientSecret: '' }))?.state

export function leavingCheckout() {
  test('the link for a transfer still gives five days after a look at the card form', async () => {
    const guest = traveller(await newDeparture())
    const token = tokenOf(await guest.chooseTransfer())
    await guest.start('stripe')
    expect(await stateOf(token)).toBe('confirm-address')
    const [mail] = await guest.mails('transfer-request')
    await call('POST', `/checkout/confirm-transfer?token=${tokenIn(mail)}`)
    expect(await guest.booking()).toMatchObject({
      status: 'awaiting-transfer',
      holdUntil: new Date(now().getTime() + 5 * DAY).toISOString(),
    })
    expect(await stateOf(token)).toBe('awaiting-transfer')
    await guest.start('paypal')
    expect(await stateOf(token)).toBe('awaiting-transfer')
    expect((await guest.booking()).method).toBe('transfer')
  })

  test('a card that is tried after choosing a transfer fails or pays as any other', async () => {
    const guest = traveller(await newDeparture())
    const token = tokenOf(await guest.chooseTransfer())
    await guest.book('stripe', { outcome: 'decline' })
    expect(await stateOf(token)).toBe('failed')
    await guest.book()
    expect(await guest.booking()).toMatchObject({ status: 'confirmed', method: 'stripe' })
  })

  test('a browser learns that its checkout is paid, even before the webhook comes', async () => {
    const guest = traveller(await newDeparture())
    const token = tokenOf(await guest.start())
    const ask = async (token) => (await call('GET', `/checkout/state?token=${token}`)).json
    expect(await ask(token)).toEqual({ isOver: false })
    await shop.stripe.pay(guest.paymentId)
    expect(await ask('guessed')).toEqual({ isOver: false })
    expect(await ask(token)).toEqual({ isOver: true })
  })
}
