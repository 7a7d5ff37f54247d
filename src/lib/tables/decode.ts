import chardet from 'chardet'
import iconv from 'iconv-lite'
import { ENCODINGS, type Encoding } from './format'
import { badFile } from './rows'

const SAMPLE_BYTES = 32 * 1024
const MIN_CONFIDENCE = 80

// Windows-1252 is a superset of Latin-1, so it is used for both.
const ourName = (name: string) => name.toLowerCase().replace('iso-8859-1', 'windows-1252')

/**
 * chardet takes half a second per megabyte, so it gets only a sample of the lines that have
 * non-ASCII bytes.
 */
function sampleOf(bytes: Buffer) {
  let sample = ''
  for (const [line] of bytes.toString('latin1').matchAll(/^.*[\x80-\xff].*/gm)) {
    sample += `${line}\n`
    if (sample.length > SAMPLE_BYTES) break
  }
  return Buffer.from(sample.slice(0, SAMPLE_BYTES), 'latin1')
}

function detect(bytes: Buffer) {
  const match = chardet.analyse(sampleOf(bytes)).find(({ name }) => ourName(name) in ENCODINGS)
  if (!match)
    throw badFile('The file’s encoding could not be detected. Choose it, or save it as UTF-8.')
  return {
    encoding: ourName(match.name) as Encoding,
    encodingIsGuess: match.confidence < MIN_CONFIDENCE,
  }
}

export function decode(bytes: Buffer, chosen?: Encoding) {
  const found = chosen ? { encoding: chosen, encodingIsGuess: false } : detect(bytes)
  const text = iconv.decode(bytes, found.encoding)
  // iconv writes U+FFFD for invalid bytes, as in a file that was joined from two encodings.
  return { ...found, encodingIsGuess: found.encodingIsGuess || text.includes('\uFFFD'), text }
}
