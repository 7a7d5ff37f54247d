import type { ReactNode } from 'react'
import type { ListedFile } from '@/features/platform/files/read-file'
import { LinkedText } from '@/ui/linked-text'
import { FileLinks } from '../files/file-links'
import './messages.css'

type Props = { body: string; files: ListedFile[]; children?: ReactNode }

export const MessageText = ({ body, files, children }: Props) => (
  <div className="ct-written">
    <LinkedText text={body} />
    <FileLinks files={files} />
    {children}
  </div>
)
