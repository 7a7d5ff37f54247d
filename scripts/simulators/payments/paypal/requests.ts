import { z } from 'zod'
import { parseJson, refusal, type Request } from '../../http'
import { problem } from './objects'

const money = z
  .object({
    currency_code: z.string().regex(/^[A-Z]{3}$/),
    value: z.string().regex(/^\d+(\.\d{1,2})?$/),
  })
  .transform(({ currency_code, value }) => ({
    currency: currency_code,
    amountCents: Math.round(Number(value) * 100),
  }))
  .refine(({ amountCents }) => amountCents > 0, 'must be greater than zero')

const text = z.string().min(1).max(127).optional()

export const orderRequest = z.object({
  intent: z.literal('CAPTURE'),
  purchase_units: z.tuple([
    z.object({ amount: money, description: text, custom_id: text, invoice_id: text }),
  ]),
})

export const refundRequest = z.object({
  amount: money.optional(),
  custom_id: text,
  invoice_id: text,
})

export function readBody<T>(request: Request, shape: z.ZodType<T>): T {
  if (!request.headers['content-type']?.startsWith('application/json')) {
    throw refusal(415, 'The request payload is not supported.')
  }
  const { data, error } = shape.safeParse(parseJson(request.text || '{}'))
  if (error) throw problem(400, 'INVALID_PARAMETER_VALUE', z.prettifyError(error))
  return data
}
