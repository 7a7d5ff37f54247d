'use client'
import { Button } from '@payloadcms/ui'
import { JOINED, MEANINGS } from '@/features/sales/booking-files/meanings'
import type { ImportPreview, ImportReport } from '@/features/sales/booking-files/report'
import { count } from '@/lib/base/words'
import { listWhere } from '../panels/figures'
import { ChosenColumns } from '../panels/table-import/chosen-columns'
import { FileField } from '../panels/table-import/file-field'
import { Imported, Remarks } from '../panels/table-import/report'
import { useImport } from '../panels/table-import/use-import'
import { Questions, type Choice } from './import-choices'
import { FirstRows, Totals } from './import-report'

const SKIPPED = 'Skipped rows'

export function ImportForm() {
  const { choice, busy, problem, format, preview, refused, result, choose, change, store } =
    useImport<Choice, ImportPreview, ImportReport>('/api/bookings/import', {})
  const chooseFile = (file?: File) => choose({ file })

  if (result) {
    return (
      <Imported file={choice.file}>
        <Totals report={result} />
        {result.added > 0 && (
          <p>
            Nobody has been mailed, and these bookings get no reminders yet. Check them, and then
            send their private links from each departure’s page. Today lists those that are waiting.
          </p>
        )}
        <div className="ct-row">
          <Button el="link" to={listWhere('bookings', 'isImported', 'true')} margin={false}>
            See the imported bookings
          </Button>
          <Button buttonStyle="secondary" margin={false} onClick={() => chooseFile()}>
            Import another file
          </Button>
        </div>
        <Remarks report={result} skippedTitle={SKIPPED} />
      </Imported>
    )
  }

  const columns = (preview ?? refused)?.columns
  return (
    <fieldset className="ct-view ct-import" disabled={busy === 'importing'}>
      <FileField {...{ choice, problem, format, chooseFile, change }} />
      {!choice.file && (
        <p className="ct-muted">
          One row for each booking, under headings such as Name, Email, Tour, Start date,
          Travellers, Price, Paid and Paid on. The price is for the whole booking, in euros. Each
          departure must already exist here.
        </p>
      )}
      <div aria-live="polite">
        {busy === 'reading' && !columns && <p className="ct-muted">Reading the file…</p>}
        {preview && <h2>Preview</h2>}
      </div>
      {preview && <Questions questions={preview.questions} {...{ choice, change }} />}
      {columns && (
        <ChosenColumns
          {...{ columns, change }}
          chosen={choice.columns}
          meanings={MEANINGS}
          joined={JOINED}
          isRefused={!preview}
        />
      )}
      {preview && (
        <div className="ct-view" aria-busy={busy === 'reading'}>
          <FirstRows rows={preview.firstRows} />
          <Totals report={preview} planned />
          <div className="ct-row">
            <Button margin={false} disabled={!preview.added || Boolean(busy)} onClick={store}>
              {busy === 'importing' ? 'Importing…' : `Import ${count(preview.added, 'booking')}`}
            </Button>
            <span className="ct-muted" role="status">
              {preview.questions.length > 0 && 'A question above is still open. '}
              {preview.added ? 'Nothing is stored until you import.' : 'This file adds nothing.'}
            </span>
          </div>
          <Remarks report={preview} skippedTitle={SKIPPED} />
        </div>
      )}
    </fieldset>
  )
}
