// Here, because both sales and quotes move an inquiry on, and sales cannot import contacts.
import type { PayloadRequest } from 'payload'
import type { Inquiry } from '@/payload-types'

type Status = Inquiry['status']

/** Does nothing if the inquiry has been deleted, or has none of the statuses in `from`. */
export async function moveInquiry(req: PayloadRequest, id: string, from: Status[], status: Status) {
  const query = { collection: 'inquiries', id, depth: 0, req } as const
  const inquiry = await req.payload.findByID({ ...query, disableErrors: true })
  if (inquiry && from.includes(inquiry.status))
    await req.payload.update({ ...query, data: { status } })
}
