import { formatSize } from '@/features/platform/files/limits'
import type { TripDocument } from '../queries'

/** `path` is the download's address, up to and including its token. */
export const DocumentList = ({ documents, path }: { documents: TripDocument[]; path: string }) => (
  <ul className="papers">
    {documents.map(({ id, title, fileName, bytes }) => (
      <li key={id}>
        <a href={`${path}&id=${id}`} download>
          {title}
        </a>
        <span className="small">
          {fileName.replace(/^.*\./, '').toUpperCase()} · {formatSize(bytes)}
        </span>
      </li>
    ))}
  </ul>
)
