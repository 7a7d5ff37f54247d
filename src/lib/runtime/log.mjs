// The web server loads this before Next, outside its bundles, so it is JavaScript.
import { stripVTControlCharacters } from 'node:util'
import { isError, scrubFields, scrubText } from './scrub.mjs'

/** @param {unknown[]} parts Words and errors, as they are given to `console`. */
function entryOf(parts) {
  const err = parts.find(isError)
  const textParts = parts
    .filter((part) => !isError(part))
    .map((part) => (typeof part === 'object' ? '[value]' : stripVTControlCharacters(String(part))))
  const msg =
    scrubText(
      textParts
        .join(' ')
        .replace(/^\s*[⨯⚠✓]/, '')
        .trim(),
    ) ||
    err?.name ||
    ''
  return { ...scrubFields({ err }), msg }
}

const time = () => new Date().toISOString()

/** For Payload's pino. */
export const logOptions = {
  base: null,
  timestamp: () => `,"time":"${time()}"`,
  formatters: { level: (/** @type {string} */ level) => ({ level }) },
  // It is scrubbed already, and pino's own serialiser would call it an "Object".
  serializers: { err: (/** @type {unknown} */ err) => err },
  hooks: {
    /**
     * @param {unknown[]} parts
     * @param {(entry: object) => void} write
     */
    logMethod(parts, write) {
      const [first, ...rest] = parts
      if (!first || typeof first !== 'object' || isError(first))
        return write.call(this, entryOf(parts))
      const { msg, err, ...fields } = /** @type {Record<string, unknown>} */ (first)
      const textParts = [msg, ...rest, err].filter((part) => part !== undefined)
      write.call(this, { ...scrubFields(fields), ...entryOf(textParts) })
    },
  },
}

const LEVELS = /** @type {const} */ ({
  debug: 'debug',
  dir: 'info',
  log: 'info',
  info: 'info',
  warn: 'warn',
  error: 'error',
})

/**
 * Formats and scrubs the console output of Next, Node and libraries in the same way as Payload's
 * log.
 * @param {Partial<Console>} target
 * @param {{ write: (line: string) => unknown }} output
 */
export function logConsole(target = console, output = process.stdout) {
  for (const [method, usualLevel] of Object.entries(LEVELS)) {
    const print = (/** @type {unknown[]} */ ...parts) => {
      const entry = entryOf(parts)
      // Node prints its warnings as errors.
      const level = entry.msg.startsWith('(node:') ? 'warn' : usualLevel
      if (entry.msg) output.write(`${JSON.stringify({ level, time: time(), ...entry })}\n`)
    }
    Object.assign(target, { [method]: print })
  }
}
