import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { badFile } from '@/lib/csv-text'
import { endpoint, parseInput } from '@/lib/endpoint'
import { Refusal } from '@/lib/errors'
import { isMultipart, readBytes } from '@/lib/request-body'
import { exportSubscribers } from './export-subscribers'
import { importSubscribers, type Upload } from './import-subscribers'
import { MAX_FILE_BYTES, TOO_LARGE } from './report'

const FORM_OVERHEAD_BYTES = 16 * 1024
const NO_FILE = 'Send a CSV file as multipart form data, in the field "file".'

// An unclear answer is refused, or a preview could turn into a real import.
const yesOrNo = (name: string) =>
  z
    .stringbool({
      truthy: ['true', 'yes', 'on', '1'],
      falsy: ['false', 'no', 'off', '0'],
      error: `${name} must be true or false.`,
    })
    .default(false)

const options = z.object({ optedIn: yesOrNo('optedIn'), preview: yesOrNo('preview') })

async function readUpload(req: PayloadRequest): Promise<Upload> {
  if (!isMultipart(req)) throw badFile(NO_FILE)
  const body = await readBytes(req, MAX_FILE_BYTES + FORM_OVERHEAD_BYTES, TOO_LARGE)
  const form = await new Response(body, { headers: req.headers }).formData().catch(() => undefined)
  const file = form?.get('file')
  if (!form || !file || typeof file === 'string') throw badFile(NO_FILE)
  if (file.size > MAX_FILE_BYTES) throw new Refusal(413, TOO_LARGE)
  const chosen = parseInput(options, Object.fromEntries([...req.searchParams, ...form]))
  return { bytes: Buffer.from(await file.arrayBuffer()), ...chosen }
}

export const subscriberFileEndpoints = [
  endpoint({
    method: 'post',
    path: '/import',
    allow: 'staff',
    handle: async (req) => importSubscribers(req, await readUpload(req)),
  }),
  endpoint({ method: 'get', path: '/export', allow: 'staff', handle: exportSubscribers }),
]
