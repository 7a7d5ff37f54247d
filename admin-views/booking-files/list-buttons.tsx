'use client'
import { useSearchParams } from 'next/navigation'
import { LinkButton } from '../panels/link-button'

/** The list keeps its filter and its search in the address, in the form that the export takes. */
export function FileButtons() {
  const filter = new URLSearchParams(
    [...useSearchParams()].filter(([name, value]) => value && /^(where|search)/.test(name)),
  ).toString()
  return (
    <>
      <LinkButton label="Import" href="/admin/import-bookings" />
      <LinkButton
        label={filter ? 'Export this list as CSV' : 'Export CSV'}
        href={`/api/bookings/export?${filter}`}
        download
      />
    </>
  )
}
