'use client'
import { useRouter } from 'next/navigation'
import { ActionButton } from '../panels/action-button'

export function DiscardDraft({ id, inquiry }: { id: string; inquiry: string }) {
  const { push } = useRouter()
  return (
    <ActionButton
      label="Delete the draft"
      path={`/api/quotes/${id}/discard`}
      question="The client has not seen it. This cannot be undone."
      onDone={() => push(`/admin/collections/inquiries/${inquiry}`)}
    />
  )
}
