import { useRouter } from 'next/navigation'
import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts'
import { formatEuros } from '@/lib/base/money'

/** `tick` is the short form of `label`, for the axis. */
export type MoneyBar = {
  label: string
  tick: string
  amountCents: number
  href: string
  isBad?: boolean
}

const axis = { tickLine: false, axisLine: false, tick: { fill: 'var(--theme-elevation-650)' } }

export default function MoneyBars({ name, bars }: { name: string; bars: MoneyBar[] }) {
  const router = useRouter()
  const data = bars.map(({ amountCents, isBad }, place) => ({
    place,
    amountCents,
    fill: isBad || amountCents < 0 ? 'var(--theme-error-500)' : 'var(--theme-elevation-700)',
  }))
  return (
    <ResponsiveContainer>
      <BarChart data={data} margin={{ top: 8, right: 4, bottom: 0, left: 0 }} aria-label={name}>
        <CartesianGrid vertical={false} stroke="var(--theme-border-color)" />
        <XAxis
          {...axis}
          dataKey="place"
          minTickGap={12}
          tickFormatter={(place: number) => bars[place]?.tick ?? ''}
        />
        <YAxis {...axis} width="auto" allowDecimals={false} tickFormatter={formatEuros} />
        <Tooltip
          cursor={{ fill: 'var(--theme-elevation-100)' }}
          contentStyle={{
            background: 'var(--theme-bg)',
            borderColor: 'var(--theme-border-color)',
            maxWidth: 240,
            whiteSpace: 'normal',
          }}
          itemStyle={{ color: 'var(--theme-text)' }}
          formatter={(value) => formatEuros(Number(value))}
          labelFormatter={(place) => bars[Number(place)]?.label}
        />
        <Bar
          name={name}
          dataKey="amountCents"
          maxBarSize={40}
          isAnimationActive={false}
          cursor="pointer"
          onClick={({ payload }) => router.push(bars[payload.place]?.href ?? '')}
        />
      </BarChart>
    </ResponsiveContainer>
  )
}
