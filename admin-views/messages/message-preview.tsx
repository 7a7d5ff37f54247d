import type { ListedFile } from '@/features/platform/files/read-file'
import type { Preview } from '@/features/trips/messages/preview'
import { count } from '@/lib/base/words'
import { FileLinks } from '../files/file-links'
import { MailFrame } from '../panels/mail-frame'

export function MessagePreview({ preview, files }: { preview: Preview; files: ListedFile[] }) {
  const { recipients, notes, html } = preview
  return (
    <>
      <h4>{recipients.length ? `To ${count(recipients.length, 'recipient')}` : 'To nobody yet'}</h4>
      <ul className="ct-recipients" aria-label="Recipients">
        {recipients.map(({ key, name, email, caveat }) => (
          <li key={key}>
            <span>{name}</span>
            <span className="ct-muted">{email}</span>
            {caveat && <small className="ct-line">{caveat}</small>}
          </li>
        ))}
      </ul>
      {notes.length > 0 && <p>{notes.join(' ')}</p>}
      <MailFrame html={html} />
      <FileLinks files={files} />
    </>
  )
}
