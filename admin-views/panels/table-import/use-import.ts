import { useRef, useState } from 'react'
import { ApiError } from '@/lib/base/api-client'
import { MAX_FILE_BYTES, TOO_LARGE, type Format, type FormatChoice } from '@/lib/tables/format'

export type FileChoice = FormatChoice & { file?: File; columns?: object }

type State<Choice, Preview, Report> = {
  choice: Choice
  busy?: 'reading' | 'importing'
  problem?: string
  /** Kept after a refusal, so that staff can correct a wrong choice of sheet or separator. */
  format?: Format
  preview?: Preview
  /** What the server could tell about a file that it refused. */
  refused?: Partial<Preview>
  result?: Report
}

const NOT_SENT = 'The file could not be sent. Check your connection and choose it again.'
const STOPPED = 'The import did not finish. Import the same file again: nobody is added twice.'

const asField = (value: unknown) =>
  value instanceof File || typeof value === 'string' ? value : JSON.stringify(value)

async function send<Answer>(path: string, choice: FileChoice, preview: boolean) {
  const body = new FormData()
  for (const [name, value] of Object.entries({ ...choice, preview }))
    if (value !== undefined) body.set(name, asField(value))
  const response = await fetch(path, { method: 'POST', body })
  if (!response.ok) throw new ApiError(response.status, await response.text())
  return (await response.json()) as Answer
}

const refusal = (error: unknown) =>
  error instanceof ApiError && error.status < 500 ? error.reason : undefined

/** Each choice is previewed at once, and only a choice whose preview is on screen is imported. */
export function useImport<Choice extends FileChoice, Preview extends { format: Format }, Report>(
  path: string,
  first: Choice,
  stopped = STOPPED,
) {
  type Shown = State<Choice, Preview, Report>
  const [state, setState] = useState<Shown>({ choice: first })
  const latest = useRef<Choice>(undefined)

  function choose(choice: Choice) {
    const { file } = choice
    latest.current = choice
    const { format, preview, refused } = file === state.choice.file ? state : {}
    const show = (more: Partial<Shown>) => {
      if (latest.current === choice) setState({ choice, format, ...more })
    }
    if (!file) return show({})
    if (file.size > MAX_FILE_BYTES) return show({ problem: TOO_LARGE })
    // Keep the last preview while loading, so that the control in use keeps its place and focus.
    show({ busy: 'reading', preview, refused })
    send<Preview>(path, choice, true).then(
      (next) => show({ preview: next, format: next.format }),
      (error: unknown) => {
        const told = (error instanceof ApiError ? error.answer : {}) as Partial<Preview>
        show({ problem: refusal(error) ?? NOT_SENT, refused: told, format: told.format ?? format })
      },
    )
  }

  /** `more` is sent beside the choice, and is not previewed. */
  function storeWith(more: object) {
    const { choice, preview, busy } = state
    if (!choice.file || !preview || busy) return
    setState({ ...state, problem: undefined, busy: 'importing' })
    send<Report>(path, { ...choice, ...more }, false).then(
      (result) => setState({ choice, result }),
      (error: unknown) => setState({ ...state, problem: refusal(error) ?? stopped }),
    )
  }

  const change = (changed: Partial<Choice>) => choose({ ...state.choice, ...changed })
  return { ...state, choose, change, store: () => storeWith({}), storeWith }
}
