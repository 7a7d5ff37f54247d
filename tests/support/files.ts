import { uniqueAddress } from './api'
import { answer, shop } from './shop'

/** Enough of a PDF to be taken for one. */
export const pdfSaying = (words: string) => Buffer.from(`%PDF-1.4\n% ${words}\n%%EOF\n`)

export async function uploadAsStaff(content: Buffer, name = 'notes.pdf') {
  const form = new FormData()
  form.set('file', new Blob([content]), name)
  const headers = { Authorization: `JWT ${shop.staffToken}`, 'X-Forwarded-For': uniqueAddress() }
  const response = await answer('POST', '/api/files/upload', form, headers)
  return { status: response.status, json: await response.json() }
}
