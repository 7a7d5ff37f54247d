import type { DefaultServerCellComponentProps } from 'payload'
import { formatDay, isDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'

export const EuroCell = ({ cellData }: DefaultServerCellComponentProps) => (
  <span>{typeof cellData === 'number' ? formatEuros(cellData) : '–'}</span>
)

export const TickCell = ({ cellData }: DefaultServerCellComponentProps) => (
  <span>{cellData ? 'Yes' : '–'}</span>
)

export const DayCell = ({ cellData }: DefaultServerCellComponentProps) => (
  <span>{isDay(cellData) ? formatDay(cellData) : '–'}</span>
)
