'use client'
import { usePayloadAPI, useRowLabel } from '@payloadcms/ui'

type Row = { to?: string; label?: string; record?: { relationTo: string; value: string } | null }

/** Names a collapsed link of a menu by the words that visitors see. */
export function LinkLabel({ names }: { names: Record<string, string> }) {
  const { to = '', label, record } = useRowLabel<Row>().data ?? {}
  const [{ data }] = usePayloadAPI(
    to === 'record' && record && !label ? `/api/${record.relationTo}/${record.value}` : '',
    { initialParams: { depth: 0, draft: true, select: { title: true } } },
  )
  return (
    <span>{label || (to === 'record' && record && data?.title) || names[to] || 'New link'}</span>
  )
}
