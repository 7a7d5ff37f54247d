import { describe, expect, it } from 'vitest'
import { PROVIDERS, rig } from '../../../tests/support/provider-rig'

describe.each(PROVIDERS)('refunds and disputes at %s', { timeout: 20_000 }, (name) => {
  it("tells our refunds from the dashboard's", async () => {
    const { provider, simulator, paid } = await rig(name)
    const payment = await paid()
    const ours = await provider.refund({ ...payment, amountCents: 1999, key: 'key1' })
    const theirs = await simulator.refundInDashboard(payment.paymentId, 500)
    expect((await provider.fetch(payment.paymentId)).refunds).toEqual([
      { id: ours.id, amountCents: 1999, status: 'done', key: 'key1' },
      { id: theirs, amountCents: 500, status: 'done' },
    ])
  })

  it('refunds once for a key, even after the provider has forgotten it', async () => {
    const { provider, simulator, paid } = await rig(name)
    const request = { ...(await paid()), amountCents: 1000, key: 'key1' }
    await simulator.setFaults({ loseNextAnswer: true })
    await expect(provider.refund(request)).rejects.toMatchObject({ outcome: 'unknown' })
    await simulator.forgetIdempotencyKeys()
    expect(await provider.refund(request)).toMatchObject({ status: 'done', key: 'key1' })
    expect((await simulator.books())[request.paymentId]?.refundedCents).toBe(1000)
  })

  it('refunds once for simultaneous requests', async () => {
    const { provider, simulator, paid } = await rig(name)
    const request = { ...(await paid()), amountCents: 1000, key: 'key1' }
    await simulator.setFaults({ delayMs: 50 })
    await Promise.all([provider.refund(request), provider.refund(request)])
    expect((await simulator.books())[request.paymentId]?.refundedCents).toBe(1000)
  })

  it('a refund is refused if it exceeds what was paid, or if the provider declines it', async () => {
    const { provider, simulator, paid } = await rig(name)
    const payment = await paid(1000)
    const refund = (amountCents: number, key: string) =>
      provider.refund({ ...payment, amountCents, key })
    await refund(600, 'key1')
    await expect(refund(401, 'key2')).rejects.toMatchObject({ outcome: 'refused' })
    await simulator.setFaults({ refunds: 'refuse' })
    await expect(refund(400, 'key3')).rejects.toMatchObject({ outcome: 'refused' })
  })

  it('follows a refund from pending to done to failed', async () => {
    const { provider, simulator, paid } = await rig(name)
    const payment = await paid()
    const status = async () => (await provider.fetch(payment.paymentId)).refunds[0]?.status
    await simulator.setFaults({ refunds: 'pending' })
    const { id } = await provider.refund({ ...payment, amountCents: 100, key: 'key1' })
    expect(await status()).toBe('pending')
    await simulator.completeRefund(id)
    expect(await status()).toBe('done')
    await simulator.failRefund(id)
    expect(await status()).toBe('failed')
    expect((await simulator.books())[payment.paymentId]?.refundedCents).toBe(0)
  })

  it.each([
    [false, 'withdrawn', 'won', 'reinstated'],
    [false, 'withdrawn', 'lost', 'withdrawn'],
    [true, 'untouched', 'won', 'untouched'],
    [true, 'untouched', 'lost', 'withdrawn'],
  ] as const)(
    'follows a dispute (inquiry: %s) from %s to %s',
    async (inquiry, first, end, last) => {
      const { provider, simulator, paid } = await rig(name)
      const { paymentId } = await paid(1000)
      const disputes = async () => (await provider.fetch(paymentId)).disputes
      const id = await simulator.openDispute(paymentId, { inquiry })
      expect(await disputes()).toEqual([{ id, amountCents: 1000, open: true, funds: first }])
      await simulator.closeDispute(id, end)
      expect(await disputes()).toEqual([{ id, amountCents: 1000, open: false, funds: last }])
      expect((await simulator.books())[paymentId]?.withdrawnCents).toBe(end === 'lost' ? 1000 : 0)
    },
  )

  it('a refund of money that was charged back is refused', async () => {
    const { provider, simulator, paid } = await rig(name)
    const payment = await paid()
    await simulator.openDispute(payment.paymentId)
    const refund = provider.refund({ ...payment, amountCents: 100, key: 'key1' })
    await expect(refund).rejects.toMatchObject({ outcome: 'refused' })
  })
})
