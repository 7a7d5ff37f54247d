import { Zip, ZipPassThrough } from 'fflate'
import { downloadResponse } from './download-response'

export type ZippedFile = { name: string; content: Uint8Array }

async function* chunks(files: AsyncIterable<ZippedFile>) {
  const written: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    written.push(chunk)
  })
  for await (const { name, content } of files) {
    // Workbooks and PDFs are compressed already.
    const file = new ZipPassThrough(name)
    zip.add(file)
    file.push(content, true)
    yield* written.splice(0)
  }
  zip.end()
  yield* written
}

/** Streams a zip download. Each file is made only when the client has received the one before. */
export const zipResponse = (fileName: string, files: AsyncIterable<ZippedFile>) =>
  downloadResponse(fileName, 'application/zip', chunks(files))
