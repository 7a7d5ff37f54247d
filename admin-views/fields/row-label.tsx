'use client'
import { useRowLabel } from '@payloadcms/ui'

/** Names a collapsed row of a list by what it holds: "Day 3: Chiatura". */
export function RowLabel({ noun, titleField }: { noun: string; titleField: string }) {
  const { data, rowNumber = 0 } = useRowLabel<Record<string, string | undefined>>()
  const title = data?.[titleField]
  return <span>{`${noun} ${rowNumber + 1}${title ? `: ${title}` : ''}`}</span>
}
