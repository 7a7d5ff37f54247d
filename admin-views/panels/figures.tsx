import { Link } from '@payloadcms/ui'

export type Figure = { label: string; value: number | string; href: string; note?: string }

/** Cards with a number, each linked to the records behind it. */
export const Figures = ({ figures }: { figures: Figure[] }) => (
  <div className="ct-figures">
    {figures.map(({ label, value, href, note }) => (
      <Link key={label + href} href={href} prefetch={false}>
        <b>{value.toLocaleString('en-GB')}</b>
        <span>{label}</span>
        {note && <small className="ct-muted">{note}</small>}
      </Link>
    ))}
  </div>
)

export type Condition = [field: string, operator: string, value: string]

/**
 * The URL of a collection's list. A record matches if it meets all the conditions of any one group.
 */
export const listMatching = (collection: string, ...groups: Condition[][]) =>
  `/admin/collections/${collection}?${groups
    .flatMap((conditions, group) =>
      conditions.map(
        ([field, operator, value], index) =>
          `where[or][${group}][and][${index}][${field}][${operator}]=${encodeURIComponent(value)}`,
      ),
    )
    .join('&')}`

export const listWhere = (collection: string, field: string, value: string) =>
  listMatching(collection, [[field, 'equals', value]])
