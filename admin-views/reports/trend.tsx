import dynamic from 'next/dynamic'
import type { Point } from '@/features/office/reports/period'
import { daysBetween } from '@/lib/base/day'
import { withCommas } from '@/lib/base/words'
import { Panel } from '../panels/panel'

// Loaded on demand, because every admin screen bundles all our components and only these views need
// charts.
const Chart = dynamic(() => import('./chart'), { ssr: false })

type Props = { name: string; series: Point[]; show?: (value: number) => string }

export function Trend({ name, series, show = withCommas }: Props) {
  const last = series.at(-1)
  const days = last ? daysBetween(last.from, last.to) + 1 : 1
  return (
    <Panel title={`${name} by ${days === 1 ? 'day' : days === 7 ? 'week' : `${days / 7} weeks`}`}>
      {series.some(({ value }) => value) ? (
        <div className="ct-chart">
          <Chart {...{ name, series, show }} />
        </div>
      ) : (
        <p className="ct-muted">Nothing in this period.</p>
      )}
    </Panel>
  )
}
