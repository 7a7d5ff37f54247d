import { Link } from '@payloadcms/ui'

export const YearLinks = ({ path, year }: { path: string; year: number }) => (
  <nav className="ct-tabs" aria-label="Years">
    {[year - 1, year, year + 1].map((each) => (
      <Link
        key={each}
        href={`${path}?year=${each}`}
        prefetch={false}
        aria-current={each === year ? 'page' : undefined}
      >
        {each}
      </Link>
    ))}
  </nav>
)
