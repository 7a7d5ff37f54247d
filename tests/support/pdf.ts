import { extractText } from 'unpdf'

/** The words of a PDF, as a reader would copy them, with single spaces between. */
export async function textOfPdf(bytes: Uint8Array | ArrayBuffer) {
  const { text } = await extractText(new Uint8Array(bytes))
  return text.join(' ').replace(/\s+/g, ' ')
}
