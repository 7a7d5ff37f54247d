import { Link } from '@payloadcms/ui'

export type Figure = { label: string; value: number | string; href: string }

/** Numbers, each of which leads to the records behind it. */
export const Figures = ({ figures }: { figures: Figure[] }) => (
  <div className="ct-figures">
    {figures.map(({ label, value, href }) => (
      <Link key={label} href={href} prefetch={false}>
        <b>{value.toLocaleString('en-GB')}</b> <span>{label}</span>
      </Link>
    ))}
  </div>
)

/** The address of a collection's list, filtered by one field. */
export const listWhere = (collection: string, field: string, value: string) =>
  `/admin/collections/${collection}?where[or][0][and][0][${field}][equals]=${encodeURIComponent(value)}`
