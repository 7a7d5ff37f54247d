import type { DefaultServerCellComponentProps } from 'payload'
import { standingOf } from '@/features/catalog/schedules/standing'
import { Badge } from '../panels/panel'

/** Says what visitors see. Payload's own cell calls a live record with a draft a draft. */
export async function StatusCell(props: DefaultServerCellComponentProps) {
  const { payload, collectionConfig, rowData } = props
  const { isLive, isUnlisted, hasChanges, isScheduled } = await standingOf(
    payload,
    collectionConfig.slug,
    { id: String(rowData.id), _status: rowData._status },
  )
  if (!isLive)
    return (
      <span>
        {isScheduled ? <Badge tone="warning">Scheduled</Badge> : <Badge>Unpublished</Badge>}
      </span>
    )
  return (
    <span>
      <Badge tone="good">{isUnlisted ? 'Live, unlisted' : 'Live'}</Badge>
      {hasChanges && (
        <span className="ct-muted"> with {isScheduled ? 'scheduled' : 'unpublished'} changes</span>
      )}
    </span>
  )
}
