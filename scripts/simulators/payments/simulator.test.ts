import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { rig, webhookInbox } from '../../../tests/support/provider-rig'

const typesOf = (received: { body: Buffer }[]) =>
  received.map(({ body }) => JSON.parse(String(body)).type.replace('payment_intent.', ''))

it('keeps its payments and unsent webhooks across a restart', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'simulator-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const { received, webhookUrl } = await webhookInbox()
  const options = { webhookUrl, stateFile: path.join(folder, 'stripe.json') }

  const first = await rig('stripe', options)
  await first.simulator.setWebhooks('hold')
  const { paymentId } = await first.paid()
  await first.simulator.stop()

  const second = await rig('stripe', options)
  expect((await second.provider.fetch(paymentId)).status).toBe('paid')
  await vi.waitFor(() => expect(typesOf(received)).toEqual(['succeeded']), 4000)
})

it('sends a webhook again until the site acknowledges it', async () => {
  const { received, webhookUrl } = await webhookInbox([503])
  const { simulator, paid } = await rig('stripe', { webhookUrl })
  await paid()
  await vi.waitFor(() => expect(received).toHaveLength(2), 4000)
  expect(await simulator.releaseWebhooks()).toEqual([])
})

it('drops webhooks, or holds them to send repeated and reordered', async () => {
  const { received, webhookUrl } = await webhookInbox()
  const { simulator, open, paid } = await rig('stripe', { webhookUrl })
  await simulator.setWebhooks('drop')
  await paid()
  await simulator.setWebhooks('hold')
  const id = await open()
  await simulator.pay(id, { outcome: 'decline' })
  await simulator.pay(id)
  expect(received).toEqual([])

  await simulator.releaseWebhooks({ times: 2, reversed: true })
  expect(typesOf(received)).toEqual(['succeeded', 'payment_failed', 'succeeded', 'payment_failed'])
  await paid()
  expect(await simulator.releaseWebhooks({ times: 3, atOnce: true })).toEqual([200, 200, 200])
})

it('refuses a parameter that Stripe has dropped', async () => {
  const { simulator } = await rig('stripe')
  const response = await fetch(`${simulator.url}/v1/payment_intents`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${simulator.settings.STRIPE_SECRET_KEY}` },
    body: 'amount=100&currency=eur&payment_method_types[0]=card',
  })
  expect((await response.json()).error.code).toBe('parameter_unknown')
})

it('refuses a control request without the control header, such as one from a web form', async () => {
  const { simulator } = await rig('stripe')
  const response = await fetch(`${simulator.url}/control/reset`, { method: 'POST', body: '[]' })
  expect(response.status).toBe(403)
})

describe.runIf(process.env.PROVIDER_SCHEMAS)("PayPal's schemas", { timeout: 20_000 }, () => {
  async function statusOf(url: string, experience_context: object) {
    const response = await fetch(`${url}/v2/checkout/orders`, {
      method: 'POST',
      headers: {
        Authorization: 'Bearer simulated-access-token',
        'Content-Type': 'application/json',
      },
      body: JSON.stringify({
        intent: 'CAPTURE',
        purchase_units: [{ amount: { currency_code: 'EUR', value: '1.00' } }],
        payment_source: { paypal: { experience_context } },
      }),
    })
    return response.status
  }

  it.each([
    [{ user_action: 'PAY_NOW' }, 201],
    [{ user_action: 'PAY' }, 400],
    [{ useraction: 'PAY_NOW' }, 400],
  ])('answer %o with %i', async (context, status) => {
    const checked = await rig('paypal')
    const unchecked = await rig('paypal', { schemas: undefined })
    expect(await statusOf(checked.simulator.url, context)).toBe(status)
    expect(await statusOf(unchecked.simulator.url, context)).toBe(201)
  })
})
