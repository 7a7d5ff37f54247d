import type { UIFieldServerProps } from 'payload'
import { takenByDeparture } from '@/features/sales/bookings/keep-supplies'
import { formatDayRange } from '@/lib/base/day'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { Panel } from '../panels/panel'
import { Table } from '../panels/table'

export async function ExtraTaken({ id, req }: UIFieldServerProps) {
  if (!id) return null
  const extra = await findOrRefuse(req, 'extras', id)
  return (
    <Panel title="Taken">
      <Table
        label="Taken on each coming departure"
        rows={await takenByDeparture(req, extra)}
        columns={{
          Departure: ({ departure: { id, startDate, endDate } }) => (
            <a href={`/admin/departures/${id}`}>{formatDayRange(startDate, endDate)}</a>
          ),
          Taken: ({ taken }) => taken,
          Left: ({ taken }) =>
            extra.stock == null ? 'No limit' : Math.max(0, extra.stock - taken),
        }}
        empty="No coming departure offers it."
      />
    </Panel>
  )
}
