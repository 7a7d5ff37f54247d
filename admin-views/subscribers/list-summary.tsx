import { Link } from '@payloadcms/ui'
import type { ServerProps } from 'payload'
import { lastDeletion } from '@/features/contacts/subscribers/deletion'
import { countSubscribers } from '@/features/contacts/subscribers/queries'
import { listTags } from '@/features/contacts/subscribers/tag-subscribers'
import { count } from '@/lib/base/words'
import { env } from '@/lib/env'
import { ActionButton } from '../panels/action-button'
import { ActionForm } from '../panels/action-form'
import { Figures, listWhere } from '../panels/figures'
import { formatMoment } from '../panels/format-moment'
import { LinkButton } from '../panels/link-button'
import { TagSelected } from './tag-selected'

const MAX_LINKS = 20

const TagLinks = ({ tags }: { tags: string[] }) => (
  <p className="ct-row">
    <span className="ct-muted">Tags:</span>
    {tags.slice(0, MAX_LINKS).map((tag) => (
      <Link key={tag} href={listWhere('subscribers', 'tags', tag)} prefetch={false}>
        {tag}
      </Link>
    ))}
    {tags.length > MAX_LINKS && <span className="ct-muted">and more under Filters</span>}
  </p>
)

async function LastDeletion({ payload }: Pick<ServerProps, 'payload'>) {
  const deletion = await lastDeletion({ payload })
  if (!deletion) return null
  const { at, addresses } = deletion
  return (
    <div className="ct-row">
      <p className="ct-muted">
        Imports skip the {count(addresses, 'address', 'addresses')} deleted on{' '}
        {formatMoment(at, env().TIME_ZONE)}.
      </p>
      <ActionButton
        label="Deleted by mistake"
        path="/api/subscribers/allow-deleted"
        body={{ at }}
        question={`Let an import bring back ${count(addresses, 'deleted address', 'deleted addresses')}? Do this only if nobody asked to leave. Advertising consent stays withdrawn.`}
      />
    </div>
  )
}

export async function ListSummary({ payload }: ServerProps) {
  const { total, confirmed, pending, unsubscribed } = await countSubscribers({ payload })
  const tags = await listTags(payload)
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
        <ActionForm
          label="Unsubscribe an address"
          path="/api/subscribers/unsubscribe"
          inputs={[
            {
              name: 'email',
              label: 'Email address',
              type: 'email',
              required: true,
              hint: 'For someone who asks you to stop. They need not be on the list.',
            },
          ]}
          question="This stops the newsletter and withdraws their advertising consent. Only they can sign up again."
        />
      </div>
      {tags.length > 0 && <TagLinks tags={tags} />}
      <LastDeletion payload={payload} />
      <TagSelected tags={tags} />
    </div>
  )
}
