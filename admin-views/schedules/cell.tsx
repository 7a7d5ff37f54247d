import type { DefaultServerCellComponentProps } from 'payload'
import { schedulesOf } from '@/features/catalog/schedules/store'
import { env } from '@/lib/env'
import { formatMoment } from '../panels/format-moment'

export async function ScheduleCell({ payload, rowData }: DefaultServerCellComponentProps) {
  // Payload also renders a `ui` field's cell for the edit form, where there is no row.
  if (!rowData) return null
  const schedules = await schedulesOf(payload, String(rowData.id))
  if (!schedules.length) return <span>–</span>
  return schedules.map(({ action, at, problem }) => (
    <div key={action} className={problem && 'ct-warning'}>
      {problem ? `Failed to ${action}` : action === 'publish' ? 'Goes live' : 'Leaves the site'}{' '}
      {formatMoment(at, env().TIME_ZONE)}
    </div>
  ))
}
