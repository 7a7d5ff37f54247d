import { Button, ConfirmationModal, toast, useModal } from '@payloadcms/ui'
import { useId } from 'react'
import { api } from '@/lib/base/api-client'
import { refreshApiData } from '../panels/loaded'

export function DeleteInquiry({ id, name }: { id: string; name?: string }) {
  const modalSlug = useId()
  const { openModal } = useModal()
  const who = name || 'this contact'

  async function remove() {
    try {
      await api(`/api/admin/inquiries/${id}`, {}, 'DELETE')
      toast.success('Inquiry deleted successfully')
      void refreshApiData()
    } catch {
      toast.error('Error', { description: 'Failed to delete inquiry' })
    }
  }

  return (
    <div className="ct-end">
      <Button
        buttonStyle="secondary"
        size="small"
        margin={false}
        aria-label={`Delete the inquiry from ${who}`}
        onClick={() => openModal(modalSlug)}
      >
        Delete
      </Button>
      <ConfirmationModal
        modalSlug={modalSlug}
        heading="Delete Inquiry"
        body={`Are you sure you want to delete the inquiry from ${who}? This action cannot be undone.`}
        confirmLabel="Delete"
        onConfirm={remove}
      />
    </div>
  )
}
