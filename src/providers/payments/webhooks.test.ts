import { describe, expect, it } from 'vitest'
import { PROVIDERS, rig, webhookInbox } from '../../../tests/support/provider-rig'

describe.each(PROVIDERS)('webhooks from %s', { timeout: 20_000 }, (name) => {
  it('name the payment or its charge, whatever has happened', async () => {
    const { received, webhookUrl } = await webhookInbox()
    const { provider, simulator, paid } = await rig(name, { webhookUrl })
    const { paymentId, chargeId } = await paid()
    await simulator.failRefund(await simulator.refundInDashboard(paymentId, 100))
    await simulator.closeDispute(await simulator.openDispute(paymentId), 'won')
    await simulator.releaseWebhooks()

    expect(received).toHaveLength(name === 'stripe' ? 8 : 6)
    for (const { headers, body } of received) {
      const hint = await provider.readWebhook(headers, body)
      if (hint === 'bad-signature') expect.unreachable()
      const named = [hint.paymentId, hint.chargeId].filter(Boolean)
      expect(named).not.toEqual([])
      expect([paymentId, chargeId]).toEqual(expect.arrayContaining(named))
    }
  })

  it('are refused when changed, unsigned or not JSON', async () => {
    const { received, webhookUrl } = await webhookInbox()
    const { provider, simulator, paid } = await rig(name, { webhookUrl })
    const { paymentId } = await paid()
    await simulator.releaseWebhooks()
    const { headers, body } = received[0] ?? expect.unreachable()
    const changed = Buffer.from(String(body).replace(paymentId, 'another'))

    expect(await provider.readWebhook(headers, changed)).toBe('bad-signature')
    expect(await provider.readWebhook(new Headers(), body)).toBe('bad-signature')
    expect(await provider.readWebhook(headers, Buffer.from('{'))).toBe('bad-signature')
  })
})

it('does not report a bad signature when PayPal is unreachable', async () => {
  const { received, webhookUrl } = await webhookInbox()
  const { provider, simulator, open } = await rig('paypal', { webhookUrl })
  await simulator.pay(await open())
  await simulator.releaseWebhooks()
  await simulator.setFaults({ down: true })
  const { headers, body } = received[0] ?? expect.unreachable()
  await expect(provider.readWebhook(headers, body)).rejects.toMatchObject({ outcome: 'unknown' })
}, 20_000)
