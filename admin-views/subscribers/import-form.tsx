'use client'
import { Banner, Button } from '@payloadcms/ui'
import type { ImportPreview } from '@/features/contacts/subscriber-files/report'
import { count } from '@/lib/base/words'
import { TableFormat } from '../panels/table-format'
import { Columns, FileQuestions } from './import-columns'
import { FirstRows, Remarks, Totals } from './import-report'
import { useImport } from '../panels/table-import/use-import'
import '../panels/table-import/import.css'

const answers = [
  {
    optedIn: false,
    optedOut: false,
    label: 'No, or I am not sure',
    effect: 'They await confirmation and get no announcements.',
  },
  {
    optedIn: true,
    optedOut: false,
    label: 'Yes, everyone agreed to the newsletter',
    effect: 'They count as confirmed, unless the file says otherwise. Your answer is logged.',
  },
  {
    optedIn: false,
    optedOut: true,
    label: 'No, everyone on it has opted out',
    effect: 'They are unsubscribed here too, and later imports do not bring them back.',
  },
]

function actionFor({ added, updated, optedOut }: ImportPreview) {
  const parts = [
    added + updated > 0 && count(added + updated, 'subscriber'),
    optedOut > 0 && count(optedOut, 'opt-out'),
  ]
  return parts.filter(Boolean).join(' and ')
}

export function ImportForm() {
  const { choice, busy, problem, format, preview, result, choose, change, store } = useImport()
  // The choices about one file's columns and opt-outs do not apply to the next file.
  const chooseFile = (file?: File) =>
    choose({ file, optedIn: choice.optedIn, optedOut: choice.optedOut || undefined })

  if (result) {
    return (
      <div className="ct-view ct-import">
        <h2 tabIndex={-1} ref={(heading) => heading?.focus()}>
          Imported {choice.file?.name}
        </h2>
        <Totals report={result} />
        <div className="ct-row">
          <Button el="link" to="/admin/collections/subscribers" margin={false}>
            See the subscribers
          </Button>
          <Button buttonStyle="secondary" margin={false} onClick={() => choose({ optedIn: false })}>
            Import another file
          </Button>
        </div>
        <Remarks report={result} />
      </div>
    )
  }

  const action = preview && actionFor(preview)
  const unconfirmed = new Set(preview?.questions.flatMap(({ rows }) => rows)).size
  return (
    <fieldset className="ct-view ct-import" disabled={busy === 'importing'}>
      <fieldset className="ct-stack">
        <legend>
          <label htmlFor="import-file">CSV or Excel (.xlsx) file, up to 20 MB</label>
        </legend>
        <input
          id="import-file"
          type="file"
          // Without this, choosing the same file again after fixing it would fire no change event.
          onClick={({ currentTarget }) => {
            currentTarget.value = ''
            chooseFile()
          }}
          onChange={({ target }) => chooseFile(target.files?.[0])}
        />
        {problem && (
          <div role="alert">
            <Banner type="error">{problem}</Banner>
          </div>
        )}
        {(format ?? (problem && /\.(csv|tsv|txt)$/i.test(choice.file?.name ?? ''))) && (
          <TableFormat
            format={format}
            choice={choice}
            // Another sheet or separator has other columns.
            onChange={(changed) => change({ ...changed, columns: undefined })}
          />
        )}
      </fieldset>
      <fieldset className="ct-stack">
        <legend>Has this list opted in?</legend>
        {answers.map(({ optedIn, optedOut, label, effect }) => (
          <label key={label} className="ct-choice">
            <input
              type="radio"
              name="optedIn"
              checked={choice.optedIn === optedIn && Boolean(choice.optedOut) === optedOut}
              onChange={() => change({ optedIn, optedOut: optedOut || undefined })}
            />
            <span>
              {label} <span className="ct-muted">{effect}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <div aria-live="polite">
        {busy === 'reading' && !preview && <p className="ct-muted">Reading the file…</p>}
        {preview && <h2>Preview</h2>}
      </div>
      {preview && (
        <>
          <FileQuestions preview={preview} choice={choice} change={change} />
          <Columns preview={preview} choice={choice} change={change} />
          <div className="ct-view" aria-busy={busy === 'reading'}>
            <FirstRows rows={preview.firstRows} />
            <Totals report={preview} planned />
            <div className="ct-row">
              <Button margin={false} disabled={!action || Boolean(busy)} onClick={store}>
                {busy === 'importing' ? 'Importing…' : `Import ${action}`}
              </Button>
              <span className="ct-muted" role="status">
                {unconfirmed > 0 && `${count(unconfirmed, 'row is', 'rows are')} still in doubt. `}
                {action ? 'Nothing is stored until you import.' : 'This file changes nothing.'}
              </span>
            </div>
            <Remarks report={preview} />
          </div>
        </>
      )}
    </fieldset>
  )
}
