'use client'
import { useRouter } from 'next/navigation'
import { ActionButton } from '../panels/action-button'

export function DeleteAnyway({ id, warning }: { id: string; warning: string }) {
  const router = useRouter()
  return (
    <ActionButton
      label="Delete anyway"
      path={`/api/audiences/${id}/delete-anyway`}
      question={warning}
      onDone={() => router.push('/admin/advertising?tab=audiences')}
    />
  )
}
