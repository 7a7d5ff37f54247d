import { Link } from '@payloadcms/ui'
import { withCommas } from '@/lib/base/words'

type Bar = { label: string; value: number; href: string }

/** Each bar is its share of `whole`. */
export const Bars = ({ bars, whole, empty }: { bars: Bar[]; whole: number; empty: string }) =>
  bars.length ? (
    <ul className="ct-bars">
      {bars.map(({ label, value, href }) => (
        <li key={label + href}>
          <Link href={href} prefetch={false}>
            <span>{label}</span> <b>{withCommas(value)}</b>
          </Link>
          <progress
            max={100}
            value={Math.min(100, (100 * value) / (whole || 1))}
            aria-label={`${label}: share`}
          />
        </li>
      ))}
    </ul>
  ) : (
    <p className="ct-muted">{empty}</p>
  )
