import { useRef, useState } from 'react'
import {
  MAX_FILE_BYTES,
  TOO_LARGE,
  type ImportPreview,
  type ImportReport,
} from '@/features/subscriber-files/report'
import { ApiError } from '@/lib/api-client'

type Choice = { file?: File; optedIn: boolean }
type State = Choice & {
  busy?: 'reading' | 'importing'
  problem?: string
  preview?: ImportPreview
  result?: ImportReport
}

const NOT_SENT = 'The file could not be sent. Check your connection and choose it again.'
const STOPPED = 'The import did not finish. Import the same file again: nobody is added twice.'

async function send<Answer>(file: File, optedIn: boolean, preview: boolean) {
  const body = new FormData()
  body.set('file', file)
  body.set('optedIn', String(optedIn))
  body.set('preview', String(preview))
  const response = await fetch('/api/subscribers/import', { method: 'POST', body })
  if (!response.ok) throw new ApiError(response.status, await response.text())
  return (await response.json()) as Answer
}

const refusal = (error: unknown) =>
  error instanceof ApiError && error.status < 500 ? error.reason : undefined

/** Each choice is previewed at once, so the preview on screen is always that of the import. */
export function useImport() {
  const [state, setState] = useState<State>({ optedIn: false })
  const latest = useRef<Choice>(undefined)

  function choose(file: File | undefined, optedIn: boolean) {
    const choice = { file, optedIn }
    latest.current = choice
    const show = (more: Partial<State>) => {
      if (latest.current === choice) setState({ ...choice, ...more })
    }
    if (!file) return show({})
    if (file.size > MAX_FILE_BYTES) return show({ problem: TOO_LARGE })
    show({ busy: 'reading' })
    send<ImportPreview>(file, optedIn, true).then(
      (preview) => show({ preview }),
      (error: unknown) => show({ problem: refusal(error) ?? NOT_SENT }),
    )
  }

  function store() {
    const { file, optedIn, preview } = state
    if (!file) return
    setState({ file, optedIn, preview, busy: 'importing' })
    send<ImportReport>(file, optedIn, false).then(
      (result) => setState({ file, optedIn, result }),
      (error: unknown) => setState({ file, optedIn, preview, problem: refusal(error) ?? STOPPED }),
    )
  }

  return { ...state, choose, store }
}
