import { Link } from '@payloadcms/ui'
import {
  CalendarDays,
  ChartColumn,
  ChevronDown,
  Globe,
  Inbox,
  Megaphone,
  Settings,
  Sunrise,
  Ticket,
  Users,
  Wallet,
  type LucideIcon,
} from 'lucide-react'
import { useState } from 'react'
import { withCommas } from '@/lib/base/words'
import { hrefOf } from './places'
import type { Screen, Section, SectionLabel } from './sections'
import type { WaitingByPath } from './use-waiting'

const icons: Record<SectionLabel, LucideIcon> = {
  Today: Sunrise,
  Inquiries: Inbox,
  Bookings: Ticket,
  Departures: CalendarDays,
  People: Users,
  Website: Globe,
  Marketing: Megaphone,
  Reports: ChartColumn,
  Finance: Wallet,
  Settings,
}

type Props = {
  section: Section
  /** The open screen, if it is one of this section's. */
  current?: Screen
  waiting: WaitingByPath
  /** Lists all its screens, wherever the user is. */
  isSpread: boolean
}

const Count = ({ count, what }: { count: number; what: string }) => (
  <span className="ct-nav-count">
    {withCommas(count)}
    <span className="ct-nav-unseen"> {what}</span>
  </span>
)

export function Entry({ section: { label, screens }, current, waiting, isSpread }: Props) {
  const [chosen, setChosen] = useState<boolean>()
  const Icon = icons[label]
  const hasList = screens.length > 1 && screens.some(({ isTuckedAway }) => !isTuckedAway)
  const isOpen = hasList && (chosen ?? (isSpread || Boolean(current)))
  const listed = screens.filter((each) => isSpread || !each.isTuckedAway || each === current)
  const total = screens.reduce((sum, { path }) => sum + (waiting[path]?.count ?? 0), 0)
  return (
    <li>
      <div className="ct-nav-entry">
        <Link
          href={hrefOf(screens[0] ?? { path: '' })}
          prefetch={false}
          aria-current={current && (hasList ? 'true' : 'page')}
        >
          <Icon aria-hidden /> {label}{' '}
          {total > 0 && !isOpen && <Count count={total} what="waiting" />}
        </Link>
        {hasList && (
          <button type="button" aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
            <ChevronDown aria-hidden />
            <span className="ct-nav-unseen">More under {label}</span>
          </button>
        )}
      </div>
      {hasList && (
        <ul className="ct-nav-screens" hidden={!isOpen}>
          {listed.map((screen) => {
            const due = waiting[screen.path]
            return (
              <li key={screen.path}>
                <Link
                  href={hrefOf(screen)}
                  prefetch={false}
                  aria-current={screen === current ? 'page' : undefined}
                >
                  {screen.label}
                </Link>
                {due && (
                  <Link href={due.href} prefetch={false} title={`Show those ${due.what}`}>
                    <Count {...due} />
                  </Link>
                )}
              </li>
            )
          })}
        </ul>
      )}
    </li>
  )
}
