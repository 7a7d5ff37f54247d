'use client'
import { useState } from 'react'
import { JOINED, MEANINGS, type ColumnChoices } from '@/features/sales/bank-statements/meanings'
import type { StatementPreview, StatementResult } from '@/features/sales/bank-statements/report'
import type { DateOrder } from '@/features/sales/booking-files/report'
import type { FormatChoice } from '@/lib/tables/format'
import { Questions } from '../booking-files/import-choices'
import { ChosenColumns } from '../panels/table-import/chosen-columns'
import { FileField } from '../panels/table-import/file-field'
import { Remarks } from '../panels/table-import/report'
import { useImport, type FileChoice } from '../panels/table-import/use-import'
import { ConfirmBar } from './confirm-bar'
import { LineGroups } from './line-groups'
import { Results } from './results'
import { useTicks } from './use-ticks'
import './statement.css'

type Choice = FileChoice & {
  columns?: ColumnChoices
  dateOrder?: DateOrder
  bookings?: Record<string, string>
}

const STOPPED =
  'No answer came, so some lines may be recorded. Confirm them again: none is counted twice.'

export function StatementForm() {
  const { choice, busy, problem, format, preview, refused, result, choose, change, storeWith } =
    useImport<Choice, StatementPreview, StatementResult>('/api/payments/statement', {}, STOPPED)
  const ticks = useTicks()
  const [mail, setMail] = useState(true)

  function chooseFile(file?: File) {
    ticks.clear()
    choose({ file })
  }

  /** Another sheet has other lines under the same row numbers. */
  function changeFormat(changed: FormatChoice) {
    ticks.clear()
    change({ ...changed, bookings: undefined })
  }

  function pick(row: number, id?: string) {
    const others = Object.entries(choice.bookings ?? {}).filter(([each]) => Number(each) !== row)
    change({ bookings: { ...Object.fromEntries(others), ...(id && { [row]: id }) } })
  }

  if (result)
    return <Results {...result} onBack={() => choose({ ...choice })} onNext={() => chooseFile()} />

  const columns = (preview ?? refused)?.columns
  const columnList = columns && (
    <ChosenColumns
      {...{ columns, change }}
      chosen={choice.columns}
      meanings={MEANINGS}
      joined={JOINED}
      isRefused={!preview}
    />
  )
  return (
    <fieldset className="ct-view ct-import ct-bank" disabled={busy === 'importing'}>
      <FileField
        {...{ choice, format, chooseFile }}
        problem={preview ? undefined : problem}
        change={changeFormat}
      />
      <div aria-live="polite">
        {busy === 'reading' && !columns && <p className="ct-muted">Reading the file…</p>}
        {preview && <h2>{choice.file?.name}</h2>}
      </div>
      {preview ? (
        <>
          <Questions questions={preview.questions} {...{ choice, change }} />
          <details>
            <summary>How the columns were read</summary>
            {columnList}
          </details>
          <LineGroups {...{ preview, ticks, pick }} picks={choice.bookings ?? {}} />
          <Remarks report={preview} skippedTitle="Rows that cannot be recorded" />
          <ConfirmBar
            {...{ busy, problem, mail, setMail }}
            lines={preview.lines.filter(ticks.has)}
            onConfirm={(confirm) => storeWith({ confirm, mail })}
          />
        </>
      ) : (
        columnList
      )}
    </fieldset>
  )
}
