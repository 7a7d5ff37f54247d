import { useDebounce } from '@payloadcms/ui'
import { useState } from 'react'
import useSWR from 'swr'
import type { Copy } from '@/features/office/seasons/copy-rules'
import type { Keep } from '@/features/office/seasons/schema'
import { api } from '@/lib/base/api-client'
import { isDay, type Day } from '@/lib/base/day'
import { parseEuros } from '@/lib/base/money'

export const COPY_PATH = '/api/departures/copy'

export type Source = {
  id: string
  tour: string
  title: string
  startDate: Day
  dates: string
  priceCents: number
  outcome: string
  isSuggested: boolean
}

/** What the user has changed in one row. */
export type Edit = { isTicked?: boolean; startDate?: string; price?: string }

function typingProblem({ startDate, price }: Edit) {
  if (startDate !== undefined && !isDay(startDate)) return 'Enter the first day.'
  if (price !== undefined && parseEuros(price) === undefined)
    return 'Enter a price such as 1450 or 1450.50.'
}

const askForPlan = async ([path, body]: [string, string]) =>
  (await api<{ copies: Copy[] }>(path, JSON.parse(body) as object)).copies

/** The rows of the form, each with what the server would make of it. */
export function useCopyPlan(sources: Source[], keep: Keep) {
  const [edits, setEdits] = useState<Record<string, Edit>>({})
  const typed = sources.map((source) => {
    const edit = { isTicked: source.isSuggested, ...edits[source.id] }
    return { source, edit, typo: typingProblem(edit) }
  })
  const departures = typed
    .filter(({ edit }) => edit.isTicked)
    .map(({ source: { id }, edit: { startDate, price } }) => ({
      id,
      startDate: isDay(startDate) ? startDate : undefined,
      priceCents: parseEuros(price ?? ''),
    }))
  const body = departures.length ? JSON.stringify({ departures, keep, preview: true }) : ''
  const asked = useDebounce(body, 250)
  const { data, error, isValidating, mutate } = useSWR<Copy[], unknown, [string, string] | null>(
    asked ? [COPY_PATH, asked] : null,
    askForPlan,
    { keepPreviousData: true, shouldRetryOnError: false, dedupingInterval: 0 },
  )
  const rows = typed.map(({ source, edit, typo }) => {
    const copy = edit.isTicked ? data?.find(({ id }) => id === source.id) : undefined
    const problem = edit.isTicked && !copy?.existing ? (typo ?? copy?.problem) : undefined
    return { source, edit, copy, problem }
  })
  return {
    rows,
    error: body ? error : undefined,
    /** Whether the rows show the answer to what is typed now. */
    isCurrent: asked === body && !isValidating && !error,
    askAgain: () => void mutate(),
    change: (ids: string[], edit: Edit) =>
      setEdits((before) => ({
        ...before,
        ...Object.fromEntries(ids.map((id) => [id, { ...before[id], ...edit }])),
      })),
  }
}

export type Row = ReturnType<typeof useCopyPlan>['rows'][number]
