'use client'
import { Banner, Button } from '@payloadcms/ui'
import { useState } from 'react'
import type { ListReport } from '@/features/catalog/redirects/import-list'
import { count } from '@/lib/base/words'
import { Table, text } from '../panels/table'
import { FileField } from '../panels/table-import/file-field'
import { Counts, Imported, Remarks } from '../panels/table-import/report'
import { useImport, type FileChoice } from '../panels/table-import/use-import'

const PASTED = 'the pasted list'
const STOPPED = 'The import did not finish. Import the same list again: nothing is added twice.'

const Totals = ({ report, isDone }: { report: ListReport; isDone?: boolean }) => (
  <Counts
    counts={[
      [isDone ? 'Added' : 'To add', report.added],
      [isDone ? 'Changed' : 'To change', report.updated],
      ['Already there', report.unchanged],
      ['Skipped', report.skipped.length],
    ]}
  />
)

export function ImportForm() {
  const [pasted, setPasted] = useState('')
  const { choice, busy, problem, format, preview, result, choose, change, store } = useImport<
    FileChoice,
    ListReport,
    ListReport
  >('/api/redirects/import', {}, STOPPED)
  const isPasted = choice.file?.name === PASTED

  if (result) {
    const startAgain = () => {
      setPasted('')
      choose({})
    }
    return (
      <Imported file={choice.file}>
        <Totals report={result} isDone />
        <div className="ct-row">
          <Button el="link" to="/admin/collections/redirects" margin={false}>
            See the redirects
          </Button>
          <Button buttonStyle="secondary" margin={false} onClick={startAgain}>
            Import another list
          </Button>
        </div>
        <Remarks report={result} skippedTitle="Skipped rows" />
      </Imported>
    )
  }

  const changes = preview ? preview.added + preview.updated : 0
  return (
    <fieldset className="ct-view ct-import" disabled={busy === 'importing'}>
      <fieldset className="ct-stack ct-field">
        <legend>
          <label htmlFor="pasted-list">Paste a list</label>
        </legend>
        <textarea
          id="pasted-list"
          rows={6}
          wrap="off"
          spellCheck={false}
          placeholder={'/trips/balkans.html  /tours/balkans\n/?p=123  /about\n/blog/*  /journal/*'}
          value={pasted}
          onChange={({ target }) => {
            setPasted(target.value)
            if (isPasted) choose({})
          }}
        />
        {isPasted && problem && (
          <div role="alert">
            <Banner type="error">{problem}</Banner>
          </div>
        )}
        <div className="ct-row">
          <Button
            buttonStyle="secondary"
            margin={false}
            disabled={!pasted.trim()}
            onClick={() => choose({ file: new File([pasted], PASTED), encoding: 'utf-8' })}
          >
            Preview the list
          </Button>
        </div>
      </fieldset>
      <FileField
        key={String(isPasted)}
        {...{ choice, change }}
        {...(!isPasted && { problem, format })}
        chooseFile={(file) => choose({ file })}
      />
      <div aria-live="polite">
        {busy === 'reading' && !preview && <p className="ct-muted">Reading the list…</p>}
        {preview && <h2>Preview of {choice.file?.name}</h2>}
      </div>
      {preview && (
        <div className="ct-view" aria-busy={busy === 'reading'}>
          {changes > 0 && (
            <Table
              label="The first redirects"
              stacks
              rows={preview.firstRows}
              empty=""
              columns={{
                'Old address': ({ from }) => text(from),
                'New address': ({ to }) => text(to),
                Kind: ({ isTemporary }) => (isTemporary ? 'Temporary' : 'Permanent'),
              }}
            />
          )}
          <Totals report={preview} />
          <div className="ct-row">
            <Button margin={false} disabled={!changes || Boolean(busy)} onClick={store}>
              {busy === 'importing' ? 'Importing…' : `Import ${count(changes, 'redirect')}`}
            </Button>
            <span className="ct-muted" role="status">
              {changes ? 'Nothing is stored until you import.' : 'This list changes nothing.'}
            </span>
          </div>
          <Remarks report={preview} skippedTitle="Skipped rows" />
        </div>
      )}
    </fieldset>
  )
}
