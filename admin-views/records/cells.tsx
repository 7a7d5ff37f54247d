'use client'
import { DefaultCell } from '@payloadcms/ui'
import type { DefaultCellComponentProps, SelectFieldClient } from 'payload'
import { count } from '@/lib/base/words'
import { Badge } from '../panels/panel'
import { toneOf } from './tones'
import '../bookings/list.css'

// A list with a badge becomes cards on a phone, without headings, so each cell must explain itself.

/** An empty cell has a dash, which on a card would stand for nothing. */
export const OptionalCell = (props: DefaultCellComponentProps) =>
  props.cellData || props.link ? <DefaultCell {...props} /> : null

export function BadgeCell(props: DefaultCellComponentProps<SelectFieldClient>) {
  const { cellData, field, link } = props
  if (link) return <DefaultCell {...props} />
  const option = field.options.find((each) => typeof each === 'object' && each.value === cellData)
  return (
    <span className="ct-state-cell">
      {typeof option === 'object' && <Badge tone={toneOf(cellData)}>{String(option.label)}</Badge>}
    </span>
  )
}

export const ModeCell = ({ cellData }: DefaultCellComponentProps) => (
  <span className="ct-state-cell">{cellData !== 'live' && <Badge>No real money</Badge>}</span>
)

export const FlagCell = ({ cellData, field }: DefaultCellComponentProps) =>
  cellData && 'label' in field ? <Badge tone="warning">{String(field.label)}</Badge> : null

export const TravellersCell = ({ cellData }: DefaultCellComponentProps) =>
  count(Number(cellData), 'traveller')

export const StarsCell = ({ cellData }: DefaultCellComponentProps) =>
  cellData ? count(Number(cellData), 'star') : null

export const VersionCell = ({ cellData }: DefaultCellComponentProps) => `Version ${cellData}`
