import type { ReactNode } from 'react'
import { Link } from './link'
import { PageHead } from './section'

/** A page with a short message and links back into the site. */
export const NoticePage = ({
  label,
  title,
  children,
}: {
  label?: string
  title: string
  children: ReactNode
}) => (
  <PageHead label={label} title={title}>
    <p className="lead">{children}</p>
    <div className="actions">
      <Link href="/" className="button primary">
        Return Home
      </Link>
      <Link href="/tours" className="button">
        Explore Our Tours
      </Link>
    </div>
  </PageHead>
)
