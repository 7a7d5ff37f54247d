import type { CollectionSlug, ServerProps } from 'payload'
import { hasRole } from '@/lib/access'
import { PaymentNotice } from '../bookings/payment-notice'
import { MailNotice } from '../mail/mail-notice'
import { Figures, listWhere } from '../panels/figures'

const counted: [label: string, collection: CollectionSlug, field: string, value: string][] = [
  ['New inquiries', 'inquiries', 'status', 'new'],
  ['Bookings that need attention', 'bookings', 'needsAttention', 'true'],
  ['Transfers awaited', 'bookings', 'status', 'awaiting-transfer'],
  ['Confirmed subscribers', 'subscribers', 'status', 'confirmed'],
  ['Failed mail', 'messages', 'status', 'failed'],
]

/** The top of the admin's home page. Editors see none of it. */
export async function Overview({ payload, user }: ServerProps) {
  if (!hasRole(user, 'staff')) return null
  const figures = counted.map(async ([label, collection, field, value]) => ({
    label,
    value: (await payload.count({ collection, where: { [field]: { equals: value } } })).totalDocs,
    href: listWhere(collection, field, value),
  }))
  return (
    <div className="ct-stack">
      <MailNotice />
      <PaymentNotice />
      <Figures figures={await Promise.all(figures)} />
    </div>
  )
}
