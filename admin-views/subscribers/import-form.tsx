'use client'
import { Banner, Button } from '@payloadcms/ui'
import { count } from '@/lib/words'
import { ColumnsTaken, FirstRows, Remarks, Totals } from './import-report'
import { useImport } from './use-import'
import './import.css'

const answers = [
  {
    value: false,
    label: 'No, or I am not sure',
    effect: 'They await confirmation and get no announcements.',
  },
  {
    value: true,
    label: 'Yes, everyone agreed to the newsletter',
    effect: 'They count as confirmed and get announcements. Your answer is logged.',
  },
]

export function ImportForm() {
  const { file, optedIn, busy, problem, preview, result, choose, store } = useImport()

  if (result) {
    return (
      <div className="ct-view ct-import">
        <h2 tabIndex={-1} ref={(heading) => heading?.focus()}>
          Imported {file?.name}
        </h2>
        <Totals report={result} />
        <div className="ct-row">
          <Button el="link" to="/admin/collections/subscribers" margin={false}>
            See the subscribers
          </Button>
          <Button buttonStyle="secondary" margin={false} onClick={() => choose(undefined, false)}>
            Import another file
          </Button>
        </div>
        <Remarks report={result} />
      </div>
    )
  }

  const changes = preview ? preview.added + preview.updated : 0
  return (
    <div className="ct-view ct-import">
      <fieldset className="ct-stack" disabled={busy === 'importing'}>
        <legend>
          <label htmlFor="import-file">CSV file, up to 20 MB</label>
        </legend>
        <input
          id="import-file"
          type="file"
          // Without this, choosing the same file after mending it would change nothing.
          onClick={({ currentTarget }) => {
            currentTarget.value = ''
            choose(undefined, optedIn)
          }}
          onChange={({ target }) => choose(target.files?.[0], optedIn)}
        />
        {problem && (
          <div role="alert">
            <Banner type="error">{problem}</Banner>
          </div>
        )}
      </fieldset>
      <fieldset className="ct-stack" disabled={busy === 'importing'}>
        <legend>Has this list opted in?</legend>
        {answers.map(({ value, label, effect }) => (
          <label key={label} className="ct-choice">
            <input
              type="radio"
              name="optedIn"
              checked={optedIn === value}
              onChange={() => choose(file, value)}
            />
            <span>
              {label} <span className="ct-muted">{effect}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <div aria-live="polite">
        {busy === 'reading' && <p className="ct-muted">Reading the file…</p>}
        {preview && <h2>Preview</h2>}
      </div>
      {preview && (
        <>
          <Totals report={preview} planned />
          <div className="ct-row">
            <Button margin={false} disabled={!changes || Boolean(busy)} onClick={store}>
              {busy ? 'Importing…' : `Import ${count(changes, 'subscriber')}`}
            </Button>
            <span className="ct-muted">
              {changes ? 'Nothing is stored until you import.' : 'This file changes nothing.'}
            </span>
          </div>
          <FirstRows rows={preview.firstRows} />
          <ColumnsTaken columns={preview.columns} />
          <Remarks report={preview} />
        </>
      )}
    </div>
  )
}
