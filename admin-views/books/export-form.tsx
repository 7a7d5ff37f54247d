'use client'
import { Button, toast } from '@payloadcms/ui'
import { useState, type FormEvent } from 'react'
import { api } from '@/lib/base/api-client'
import { count } from '@/lib/base/words'
import { reportFailure } from '../panels/action-button'
import { DayRange, type Days } from './day-range'

type Size = { entries: number; invoices: number }

/** The browser does the download, which can take minutes. It cannot show a refusal, so we ask first. */
export function ExportForm(days: Days) {
  const [busy, setBusy] = useState(false)

  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault()
    const form = new FormData(event.currentTarget)
    const query = new URLSearchParams({ from: `${form.get('from')}`, to: `${form.get('to')}` })
    setBusy(true)
    try {
      const size = await api<Size>(`/api/finance/export/size?${query}`)
      const entries = count(size.entries, 'ledger entry', 'ledger entries')
      toast.info(`Exporting ${entries} and ${count(size.invoices, 'invoice')}.`)
      const link = { href: `/api/finance/export?${query}`, download: '' }
      Object.assign(document.createElement('a'), link).click()
    } catch (error) {
      reportFailure(error)
    }
    setBusy(false)
  }

  return (
    <form className="ct-row ct-period" aria-label="Export" onSubmit={submit}>
      <DayRange {...days} needsEnd />
      <Button type="submit" buttonStyle="secondary" size="large" margin={false} disabled={busy}>
        Download
      </Button>
    </form>
  )
}
