import { z } from 'zod'

const money = z
  .object({ currency_code: z.string(), value: z.string().regex(/^-?\d*\.?\d+$/) })
  .transform(({ currency_code, value }) => ({
    amountCents: Math.abs(Math.round(Number(value) * 100)),
    currency: currency_code.toLowerCase(),
  }))

const links = z.array(z.object({ rel: z.string(), href: z.string() })).default([])

// A breakdown that cannot be read must not keep its payment from being recorded.
const breakdown = z
  .object({
    paypal_fee: money.optional(),
    paypal_fee_in_receivable_currency: money.optional(),
    exchange_rate: z.object({ value: z.string().optional() }).optional(),
  })
  .optional()
  .catch(undefined)

export const capture = z.object({
  id: z.string(),
  status: z.string(),
  status_details: z.object({ reason: z.string().optional() }).optional(),
  amount: money,
  seller_receivable_breakdown: breakdown,
  custom_id: z.string().optional(),
  create_time: z.string().optional(),
})

export const refund = z.object({
  id: z.string(),
  status: z.string(),
  amount: money,
  seller_payable_breakdown: breakdown,
  custom_id: z.string().optional(),
  invoice_id: z.string().optional(),
  create_time: z.string().optional(),
})

const payments = z.object({
  captures: z.array(capture).default([]),
  refunds: z.array(refund).default([]),
})

export const order = z.object({
  id: z.string(),
  status: z.string(),
  payer: z
    .object({
      name: z.object({ given_name: z.string(), surname: z.string() }).partial().optional(),
      email_address: z.string().optional(),
    })
    .optional(),
  purchase_units: z
    .array(
      z.object({
        custom_id: z.string().optional(),
        description: z.string().optional(),
        payments: payments.optional(),
      }),
    )
    .default([]),
})

const movement = z.object({
  party: z.string().optional(),
  affected_party: z.string().optional(),
  type: z.string().optional(),
  reason: z.string().optional(),
  amount: money.optional().catch(undefined),
})

export const dispute = z.object({
  dispute_id: z.string(),
  status: z.string(),
  create_time: z.string(),
  dispute_amount: money,
  dispute_outcome: z
    .object({ outcome_code: z.string().optional(), amount_refunded: money.optional() })
    .optional(),
  fund_movements: z.array(movement).default([]),
  money_movements: z.array(movement).default([]),
})

export const disputeList = z.object({
  items: z.array(z.object({ dispute_id: z.string() })).default([]),
})

export const event = z.object({
  id: z.string(),
  event_type: z.string(),
  create_time: z.string().optional(),
  resource_type: z.string().optional(),
  resource: z
    .object({
      id: z.string().optional(),
      order_id: z.string().optional(),
      links,
      supplementary_data: z
        .object({ related_ids: z.object({ order_id: z.string().optional() }).optional() })
        .optional(),
      disputed_transactions: z
        .array(z.object({ seller_transaction_id: z.string().optional() }))
        .optional(),
    })
    .optional(),
})

export const eventList = z.object({ events: z.array(event).default([]) })

export const verdict = z.object({ verification_status: z.string() })

export type Capture = z.output<typeof capture>
export type Refund = z.output<typeof refund>
export type Order = z.output<typeof order>
export type Dispute = z.output<typeof dispute>
export type Event = z.output<typeof event>
