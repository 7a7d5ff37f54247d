import { Banner } from '@payloadcms/ui'
import type { Format, FormatChoice } from '@/lib/tables/format'
import { TableFormat } from '../table-format'
import type { FileChoice } from './use-import'
import './import.css'

type Props = {
  choice: FileChoice
  problem?: string
  format?: Format
  chooseFile: (file?: File) => void
  change: (changed: FormatChoice & { columns: undefined }) => void
}

export const FileField = ({ choice, problem, format, chooseFile, change }: Props) => (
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
)
