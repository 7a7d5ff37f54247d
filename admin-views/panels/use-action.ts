import { toast } from '@payloadcms/ui'
import { useState } from 'react'
import { reasonFor } from '@/lib/base/api-client'
import { refreshApiData } from './loaded'

/** Runs a button's work, shows its failure with the server's reason, and fetches the view's data again. */
export function useAction() {
  const [busy, setBusy] = useState(false)

  async function run(failure: string, work: () => Promise<unknown>) {
    setBusy(true)
    try {
      await work()
    } catch (error) {
      const reason = reasonFor(error)
      toast.error('Error', {
        description: reason ? `${failure}: ${reason}` : failure,
        duration: 10_000,
      })
    }
    await refreshApiData()
    setBusy(false)
  }

  return { busy, run }
}
