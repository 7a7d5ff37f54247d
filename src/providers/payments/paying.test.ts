import { describe, expect, it } from 'vitest'
import { clientFor, PROVIDERS, rig } from '../../../tests/support/provider-rig'
import { isProviderError } from './types'

const refused = { outcome: 'refused' }
const unknown = { outcome: 'unknown' }

describe.each(PROVIDERS)('paying through %s', { timeout: 20_000 }, (name) => {
  it('lists the payments since an instant, over several pages, with what each was for', async () => {
    const { provider, simulator, open } = await rig(name)
    const purpose = { reference: 'K7M-2QX', departureId: 'a'.repeat(24), seats: 3 }
    const ids = []
    await open()
    for (const more of [{ purpose }, ...Array(name === 'stripe' ? 101 : 1).fill({})]) {
      const input = {
        attemptId: `a${ids.length}`,
        amountCents: 100,
        description: 'Booking B2B-3CD',
      }
      ids.push((await provider.create({ ...input, ...more })).id)
      await simulator.pay(ids.at(-1))
      await provider.capture(ids.at(-1))
    }
    const listed = await provider.paymentsSince(new Date(Date.now() - 60_000))
    expect(listed.map(({ paymentId }) => paymentId)).toEqual(ids)
    expect(await provider.paymentsSince(new Date(Date.now() + 60_000))).toEqual([])
    expect((await provider.fetch(ids[1])).purpose).toEqual({ reference: 'B2B-3CD' })
    await simulator.expire(ids[0])
    expect(await provider.fetch(ids[0], listed[0].chargeId)).toMatchObject({
      attemptId: 'a0',
      purpose,
    })
  })

  it('shows a charge only once the money has arrived', async () => {
    const { provider, simulator, open } = await rig(name)
    const id = await open(43_519, 'attempt1')
    const { createdAt, ...unpaid } = await provider.fetch(id)
    expect(unpaid).toEqual({
      id,
      attemptId: 'attempt1',
      status: 'open',
      refunds: [],
      disputes: [],
    })
    await simulator.pay(id)
    await provider.capture(id)
    await provider.capture(id)
    await provider.cancel(id)
    expect(await provider.fetch(id)).toMatchObject({
      attemptId: 'attempt1',
      status: 'paid',
      charge: { amountCents: 43_519, currency: 'eur' },
    })
    expect(await simulator.books()).toEqual({
      [id]: { chargedCents: 43_519, refundedCents: 0, withdrawnCents: 0 },
    })
  })

  it('makes one payment for an attempt whose first response was lost', async () => {
    const { simulator, open } = await rig(name)
    await simulator.setFaults({ loseNextAnswer: true })
    await expect(open(100, 'attempt1')).rejects.toMatchObject(unknown)
    const id = await open(100, 'attempt1')
    expect(Object.keys(await simulator.books())).toEqual([id])
  })

  it('keeps a declined payment open for another try', async () => {
    const { provider, simulator, open } = await rig(name)
    const id = await open()
    await simulator.pay(id, { outcome: 'decline' })
    await provider.capture(id).catch(() => undefined)
    expect(await provider.fetch(id)).toMatchObject({
      status: 'open',
      declineReason: expect.stringContaining('declined'),
    })
    await simulator.pay(id)
    await provider.capture(id)
    expect(await provider.fetch(id)).toMatchObject({ status: 'paid', declineReason: undefined })
  })

  it.each([
    ['succeed', 'paid'],
    ['fail', name === 'stripe' ? 'open' : 'cancelled'],
  ] as const)('follows a pending payment that is to %s', async (outcome, status) => {
    const { provider, simulator, open } = await rig(name)
    const id = await open()
    await simulator.pay(id, { outcome: 'pending' })
    await provider.capture(id)
    expect(await provider.fetch(id)).toMatchObject({ status: 'processing', charge: undefined })
    await simulator.resolvePending(id, outcome)
    const payment = await provider.fetch(id)
    expect([payment.status, Boolean(payment.charge)]).toEqual([status, outcome === 'succeed'])
  })

  it('reports the amount that arrived, not the amount that was requested', async () => {
    const { provider, simulator, open } = await rig(name)
    const id = await open()
    await simulator.pay(id, { outcome: 'succeed', amountCents: 100 })
    await provider.capture(id)
    expect((await provider.fetch(id)).charge?.amountCents).toBe(100)
  })

  it('reports an expired payment as cancelled', async () => {
    const { provider, simulator, open } = await rig(name)
    const id = await open()
    await simulator.expire(id)
    expect((await provider.fetch(id)).status).toBe('cancelled')
    await expect(simulator.pay(id)).rejects.toThrow('cannot be paid')
  })

  it('takes a description in any script and of any length', async () => {
    const { provider } = await rig(name)
    const description = `თბილისი\n${'🏛'.repeat(600)}x`
    const { id } = await provider.create({ attemptId: 'attempt1', amountCents: 100, description })
    expect(await provider.fetch(id)).toMatchObject({ attemptId: 'attempt1', status: 'open' })
  })

  it('distinguishes a refusal from an outage', async () => {
    const { provider, simulator, open } = await rig(name)
    const id = await open()
    await expect(open(0)).rejects.toMatchObject(refused)

    const secret = name === 'stripe' ? 'STRIPE_SECRET_KEY' : 'PAYPAL_CLIENT_SECRET'
    const stranger = clientFor({ ...simulator.settings, [secret]: 'sk_test_wrong' })
    await expect(stranger.fetch(id)).rejects.toMatchObject(refused)

    await simulator.setFaults({ down: true })
    await expect(provider.fetch(id)).rejects.toSatisfy(isProviderError)
    await expect(provider.fetch(id)).rejects.toMatchObject(unknown)
  })
})

describe('Stripe', () => {
  it('gives the client secret again, and cancels', async () => {
    const { provider } = await rig('stripe')
    const made = await provider.create({ attemptId: 'a', amountCents: 100, description: 'Fee' })
    expect(await provider.clientSecret?.(made.id)).toBe(made.clientSecret)
    await provider.cancel(made.id)
    await provider.cancel(made.id)
    expect((await provider.fetch(made.id)).status).toBe('cancelled')
  })

  it('refuses an attempt that is repeated with another amount', async () => {
    const { open } = await rig('stripe')
    await open(100, 'attempt1')
    await expect(open(200, 'attempt1')).rejects.toMatchObject(refused)
  })
})

describe('PayPal', { timeout: 20_000 }, () => {
  it('moves money only when an approved order is captured', async () => {
    const { provider, simulator, open } = await rig('paypal')
    const id = await open()
    await expect(provider.capture(id)).rejects.toMatchObject(refused)
    await simulator.pay(id, { outcome: 'decline' })
    expect((await provider.fetch(id)).status).toBe('approved')
    await expect(provider.capture(id)).rejects.toMatchObject({
      ...refused,
      message: 'PayPal declined the payment. Please try again with another way to pay.',
    })
    expect((await simulator.books())[id]?.chargedCents).toBe(0)
  })

  it('finds a capture whose response was lost', async () => {
    const { provider, simulator, open } = await rig('paypal')
    const id = await open()
    await simulator.pay(id)
    await simulator.setFaults({ loseNextAnswer: true })
    await expect(provider.capture(id)).rejects.toMatchObject(unknown)
    expect((await provider.fetch(id)).status).toBe('paid')
  })

  it('finds a forgotten order and its refunds by the capture', async () => {
    const { provider, simulator, paid } = await rig('paypal')
    const { paymentId, chargeId } = await paid()
    await provider.refund({ paymentId, chargeId, amountCents: 100, key: 'key1' })
    await simulator.refundInDashboard((await paid()).paymentId)
    const before = await provider.fetch(paymentId)
    await simulator.expire(paymentId)
    expect(await provider.fetch(paymentId, chargeId)).toEqual({ ...before, payer: undefined })
  })

  it('gives browsers a token that cannot use the API', async () => {
    const { provider, simulator, open } = await rig('paypal')
    const token = 'clientToken' in provider && (await (provider.clientToken as () => unknown)())
    const response = await fetch(`${simulator.url}/v2/checkout/orders/${await open()}`, {
      headers: { Authorization: `Bearer ${token}` },
    })
    expect([typeof token, response.status]).toEqual(['string', 401])
  })
})
