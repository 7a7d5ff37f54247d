'use client'

import { Link } from '@payloadcms/ui'
import { usePathname } from 'next/navigation'
import { hrefOf, screensIn } from '../nav/places'
import { useUrlState } from '../panels/use-url-state'
import { DATES } from './use-reports'

/** Each report has its own address, so the tabs are links. They keep the period. */
export function ReportTabs() {
  const pathname = usePathname()
  const { carry } = useUrlState()
  return (
    <nav className="ct-tabs" aria-label="Reports">
      {screensIn('Reports').map((screen) => (
        <Link
          key={screen.path}
          href={carry(hrefOf(screen), DATES)}
          prefetch={false}
          aria-current={hrefOf(screen) === pathname ? 'page' : undefined}
        >
          {screen.label}
        </Link>
      ))}
    </nav>
  )
}
