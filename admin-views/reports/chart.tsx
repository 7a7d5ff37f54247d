import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts'
import type { Point } from '@/features/office/reports/period'
import { formatDayRange } from '@/lib/base/day'

type ChartProps = { name: string; series: Point[]; show: (value: number) => string }

const shortDay = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
})
const axis = { tickLine: false, axisLine: false, tick: { fill: 'var(--theme-elevation-650)' } }

export default function Chart({ name, series, show }: ChartProps) {
  return (
    <ResponsiveContainer>
      <BarChart
        data={series}
        margin={{ top: 8, right: 4, bottom: 0, left: 0 }}
        aria-label={`${name} over time`}
      >
        <CartesianGrid vertical={false} stroke="var(--theme-border-color)" />
        <XAxis
          {...axis}
          dataKey="from"
          minTickGap={28}
          tickFormatter={(day: string) => shortDay.format(new Date(day))}
        />
        <YAxis {...axis} width="auto" allowDecimals={false} tickFormatter={show} />
        <Tooltip
          cursor={{ fill: 'var(--theme-elevation-100)' }}
          contentStyle={{ background: 'var(--theme-bg)', borderColor: 'var(--theme-border-color)' }}
          formatter={(value) => show(Number(value))}
          labelFormatter={(from) =>
            formatDayRange(
              String(from),
              series.find((point) => point.from === from)?.to ?? String(from),
            )
          }
        />
        <Bar
          name={name}
          dataKey="value"
          fill="var(--theme-elevation-700)"
          maxBarSize={40}
          isAnimationActive={false}
        />
      </BarChart>
    </ResponsiveContainer>
  )
}
