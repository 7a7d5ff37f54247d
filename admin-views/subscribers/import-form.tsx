'use client'
import { Button } from '@payloadcms/ui'
import type { ImportPreview, ImportReport } from '@/features/contacts/subscriber-files/report'
import { count } from '@/lib/base/words'
import { FileField } from '../panels/table-import/file-field'
import { Imported, Remarks } from '../panels/table-import/report'
import { useImport } from '../panels/table-import/use-import'
import { Columns, FileQuestions, type Choice } from './import-columns'
import { FirstRows, Totals } from './import-report'

const SKIPPED = 'Opt-outs and skipped rows'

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
  const { choice, busy, problem, format, preview, result, choose, change, store } = useImport<
    Choice,
    ImportPreview,
    ImportReport
  >('/api/subscribers/import', { optedIn: false })
  // The choices about one file's columns and opt-outs do not apply to the next file.
  const chooseFile = (file?: File) =>
    choose({ file, optedIn: choice.optedIn, optedOut: choice.optedOut || undefined })

  if (result) {
    return (
      <Imported file={choice.file}>
        <Totals report={result} />
        <div className="ct-row">
          <Button el="link" to="/admin/collections/subscribers" margin={false}>
            See the subscribers
          </Button>
          <Button buttonStyle="secondary" margin={false} onClick={() => choose({ optedIn: false })}>
            Import another file
          </Button>
        </div>
        <Remarks report={result} skippedTitle={SKIPPED} />
      </Imported>
    )
  }

  const action = preview && actionFor(preview)
  const unconfirmed = new Set(preview?.questions.flatMap(({ rows }) => rows)).size
  return (
    <fieldset className="ct-view ct-import" disabled={busy === 'importing'}>
      <FileField {...{ choice, problem, format, chooseFile, change }} />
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
            <Remarks report={preview} skippedTitle={SKIPPED} />
          </div>
        </>
      )}
    </fieldset>
  )
}
