import { Button } from '@payloadcms/ui'
import type { ServerProps } from 'payload'
import { countSubscribers } from '@/features/subscribers/queries'
import { Figures, listWhere } from '../panels/figures'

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
        <Button el="link" to="/admin/import-subscribers" buttonStyle="secondary" margin={false}>
          Import CSV
        </Button>
        <Button el="anchor" url="/api/subscribers/export" buttonStyle="secondary" margin={false}>
          Export CSV
        </Button>
      </div>
    </div>
  )
}
