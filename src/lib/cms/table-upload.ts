import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { Refusal } from '../base/errors'
import { ENCODINGS, MAX_FILE_BYTES, TOO_LARGE, type Encoding } from '../tables/format'
import { badFile } from '../tables/rows'
import { readMultipart } from './request-body'

const FORM_OVERHEAD_BYTES = 256 * 1024
const NO_FILE = 'Send a CSV or .xlsx file as multipart form data, in the field "file".'

// Any other value is refused, or a mistyped preview could run as a real import.
export const yesOrNo = (name: string) =>
  z.stringbool({
    truthy: ['true', 'yes', 'on', '1'],
    falsy: ['false', 'no', 'off', '0'],
    error: `${name} must be true or false.`,
  })

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** A form's field that holds a JSON object, such as what staff take each column for. */
export const jsonRecord = <Choice>(choice: z.ZodType<Choice>, error: string) =>
  z
    .string(error)
    .transform(fromJson)
    .pipe(z.record(z.string(), choice, error))

const encodings = Object.keys(ENCODINGS) as Encoding[]

/** The options of every endpoint that accepts a CSV or .xlsx file. */
export const tableOptions = z.object({
  preview: yesOrNo('preview').default(false),
  encoding: z
    .string()
    .toLowerCase()
    .pipe(z.enum(encodings, `encoding must be one of ${encodings.join(', ')}.`))
    .optional(),
  separator: z
    .string()
    .regex(/^[^"\r\n]$/, 'separator must be one character.')
    .optional(),
  sheet: z.string().max(200).optional(),
})

/** The uploaded file, and the options from the form or the query string. */
export async function readUpload(req: PayloadRequest) {
  const form = await readMultipart(req, MAX_FILE_BYTES + FORM_OVERHEAD_BYTES, TOO_LARGE)
  const file = form?.get('file')
  if (!form || !file || typeof file === 'string') throw badFile(NO_FILE)
  if (file.size > MAX_FILE_BYTES) throw new Refusal(413, TOO_LARGE)
  return {
    bytes: Buffer.from(await file.arrayBuffer()),
    fileName: file.name,
    fields: Object.fromEntries([...req.searchParams, ...form]),
  }
}
