import { ApiError, reasonFor } from '@/lib/base/api-client'
import { FILE_LIMIT } from './limits'

/** Sends a file from the browser. It has no time limit, because a phone's connection can be slow. */
export async function uploadFile<Answer>(
  path: string,
  file: File,
  fields: Record<string, string> = {},
  limit = FILE_LIMIT,
) {
  if (file.size > limit.bytes) throw new ApiError(413, JSON.stringify({ message: limit.tooLarge }))
  const body = new FormData()
  for (const [name, value] of Object.entries(fields)) body.set(name, value)
  body.set('file', file)
  const response = await fetch(path, { method: 'POST', body })
  if (!response.ok) throw new ApiError(response.status, await response.text())
  return (await response.json()) as Answer
}

export const whyNotUploaded = (error: unknown) =>
  reasonFor(error) ?? 'The file could not be sent. Check your connection, and try again.'
