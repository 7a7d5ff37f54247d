import type { RelationshipFieldServerProps } from 'payload'
import { filesById, listed } from '@/features/platform/files/read-file'
import { AttachmentsInput } from './attachments-input'

export async function AttachmentsField({ req, path, value }: RelationshipFieldServerProps) {
  const stored = await filesById(req, [value].flat())
  return <AttachmentsInput path={path} stored={stored.map(listed)} />
}
