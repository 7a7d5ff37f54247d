import type { UIFieldServerProps } from 'payload'
import { warningBeforeDeleting } from '@/features/marketing/audiences/guards'
import { DeleteAnyway } from './delete-anyway'

export async function InUse({ id, req }: UIFieldServerProps) {
  const warning = id && (await warningBeforeDeleting(req, id))
  if (!warning) return null
  return (
    <div className="ct-stack">
      <p className="ct-muted">{warning}</p>
      <DeleteAnyway id={String(id)} warning={warning} />
    </div>
  )
}
