import type { ServerProps } from 'payload'
import { countSubscribers } from '@/features/subscribers/queries'
import { Figures, listWhere } from '../panels/figures'
import { LinkButton } from '../panels/link-button'

export async function ListSummary({ payload }: ServerProps) {
  const { total, confirmed, pending, unsubscribed } = await countSubscribers({ payload })
  const where = (status: string) => listWhere('subscribers', 'status', status)
  return (
    <div className="ct-stack">
      <Figures
        figures={[
          { label: 'In all', value: total, href: '/admin/collections/subscribers' },
          { label: 'Confirmed', value: confirmed, href: where('confirmed') },
          { label: 'Awaiting confirmation', value: pending, href: where('pending') },
          { label: 'Unsubscribed', value: unsubscribed, href: where('unsubscribed') },
        ]}
      />
      <div className="ct-row">
        <LinkButton label="Import CSV" href="/admin/import-subscribers" />
        <LinkButton download label="Export CSV" href="/api/subscribers/export" />
      </div>
    </div>
  )
}
