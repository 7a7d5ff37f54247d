import { formatSize } from '@/features/platform/files/limits'
import type { ListedFile } from '@/features/platform/files/read-file'
import './files.css'

export const FileLink = ({ id, name, bytes }: ListedFile) => (
  <span className="ct-file">
    <a href={`/api/files/${id}/download`}>{name}</a> <small>{formatSize(bytes)}</small>
  </span>
)

export const FileLinks = ({ files }: { files: ListedFile[] }) =>
  files.length > 0 && (
    <ul className="ct-files">
      {files.map((file) => (
        <li key={file.id}>
          <FileLink {...file} />
        </li>
      ))}
    </ul>
  )
