'use client'
import dynamic from 'next/dynamic'
import type { MoneyBar } from './money-bars'

// Loaded on demand, because every admin screen bundles all our components.
const MoneyBars = dynamic(() => import('./money-bars'), { ssr: false })

export const MoneyChart = (props: { name: string; bars: MoneyBar[] }) => (
  <div className="ct-chart">
    <MoneyBars {...props} />
  </div>
)
