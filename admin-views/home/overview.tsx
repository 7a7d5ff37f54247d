import type { CollectionSlug, ServerProps } from 'payload'
import { hasRole } from '@/lib/access'
import { MailNotice } from '../mail/mail-notice'
import { Figures, listWhere } from '../panels/figures'

const counted: [label: string, collection: CollectionSlug, status: string][] = [
  ['New inquiries', 'inquiries', 'new'],
  ['Confirmed subscribers', 'subscribers', 'confirmed'],
  ['Failed mail', 'messages', 'failed'],
]

/** The top of the admin's home page. Editors see none of it. */
export async function Overview({ payload, user }: ServerProps) {
  if (!hasRole(user, 'staff')) return null
  const figures = counted.map(async ([label, collection, status]) => ({
    label,
    value: (await payload.count({ collection, where: { status: { equals: status } } })).totalDocs,
    href: listWhere(collection, 'status', status),
  }))
  return (
    <div className="ct-stack">
      <MailNotice />
      <Figures figures={await Promise.all(figures)} />
    </div>
  )
}
