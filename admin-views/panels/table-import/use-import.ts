import { useRef, useState } from 'react'
import type { ColumnChoices } from '@/features/contacts/subscriber-files/meanings'
import type { ImportPreview, ImportReport } from '@/features/contacts/subscriber-files/report'
import { ApiError } from '@/lib/base/api-client'
import { MAX_FILE_BYTES, TOO_LARGE, type Format, type FormatChoice } from '@/lib/tables/format'

export type Choice = FormatChoice & {
  file?: File
  optedIn: boolean
  optedOut?: boolean
  columns?: ColumnChoices
}

type State = {
  choice: Choice
  busy?: 'reading' | 'importing'
  problem?: string
  /** Kept after a refusal, so that staff can correct a wrong choice of sheet or separator. */
  format?: Format
  preview?: ImportPreview
  result?: ImportReport
}

const NOT_SENT = 'The file could not be sent. Check your connection and choose it again.'
const STOPPED = 'The import did not finish. Import the same file again: nobody is added twice.'

async function send<Answer>(file: File, { columns, ...choice }: Choice, preview: boolean) {
  const body = new FormData()
  for (const [name, value] of Object.entries({ ...choice, preview }))
    if (value !== undefined) body.set(name, value instanceof File ? file : String(value))
  if (columns) body.set('columns', JSON.stringify(columns))
  const response = await fetch('/api/subscribers/import', { method: 'POST', body })
  if (!response.ok) throw new ApiError(response.status, await response.text())
  return (await response.json()) as Answer
}

const refusal = (error: unknown) =>
  error instanceof ApiError && error.status < 500 ? error.reason : undefined

/** Each choice is previewed at once, and only a choice whose preview is on screen is imported. */
export function useImport() {
  const [state, setState] = useState<State>({ choice: { optedIn: false } })
  const latest = useRef<Choice>(undefined)

  function choose(choice: Choice) {
    const { file } = choice
    latest.current = choice
    const { format, preview } = file === state.choice.file ? state : {}
    const show = (more: Partial<State>) => {
      if (latest.current === choice) setState({ choice, format, ...more })
    }
    if (!file) return show({})
    if (file.size > MAX_FILE_BYTES) return show({ problem: TOO_LARGE })
    // Keep the last preview while loading, so that the control in use keeps its place and focus.
    show({ busy: 'reading', preview })
    send<ImportPreview>(file, choice, true).then(
      (next) => show({ preview: next, format: next.format }),
      (error: unknown) => show({ problem: refusal(error) ?? NOT_SENT }),
    )
  }

  function store() {
    const { choice, preview, busy } = state
    if (!choice.file || !preview || busy) return
    setState({ ...state, problem: undefined, busy: 'importing' })
    send<ImportReport>(choice.file, choice, false).then(
      (result) => setState({ choice, result }),
      (error: unknown) => setState({ ...state, problem: refusal(error) ?? STOPPED }),
    )
  }

  const change = (changed: Partial<Choice>) => choose({ ...state.choice, ...changed })
  return { ...state, choose, change, store }
}
