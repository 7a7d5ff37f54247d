'use client'
import { Button } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { api } from '@/lib/base/api-client'
import type { Input } from '../panels/inputs'
import { newKey, useInputs } from '../panels/use-inputs'
import { LeaveWarning } from '../saves/leave-warning'

const note: Input = {
  name: 'text',
  label: 'Add a note',
  type: 'lines',
  hint: 'For staff only, but part of the booker’s export.',
}

/** Unlike an `ActionButton` it does not save the form around it, so a note changes no field. */
export function NoteForm({ bookingId, holder }: { bookingId: string; holder: number }) {
  const { fields, values, onFailure, reset } = useInputs([note])
  const [key, setKey] = useState(newKey)
  const [busy, setBusy] = useState(false)
  const router = useRouter()

  async function add() {
    setBusy(true)
    try {
      await api(`/api/bookings/${bookingId}/note`, { ...values, key, holder })
      reset()
      setKey(newKey())
      router.refresh()
    } catch (error) {
      onFailure(error)
    }
    setBusy(false)
  }

  return (
    <fieldset className="ct-stack ct-note-form" disabled={busy}>
      {fields}
      {Boolean(values.text) && (
        <div className="ct-row">
          <Button margin={false} onClick={() => void add()}>
            Add the note
          </Button>
          <LeaveWarning unsent="Your note is not added yet." />
        </div>
      )}
    </fieldset>
  )
}
