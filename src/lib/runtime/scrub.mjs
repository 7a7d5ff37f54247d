// The web server loads this before Next, outside its bundles, so it is JavaScript.

const MAX_LENGTH = 1000
const SECRET_SETTING = /SECRET|PASSWORD|TOKEN|_KEY(_ID)?$/
const PRIVATE_FIELD = /mail|name|phone|address|^(to|ip)$|password|secret|token|cookie|authori[sz]/i

/** @type {[RegExp, string][]} Order matters: a rule comes before any that would split its match. */
const RULES = [
  // After these words a library prints the data that it was given.
  [/(dup key|for value|validation failed|Unexpected token|Received|Bearer|JWT)\b.*/s, '$1 [value]'],
  [/\b([45]\d\d)[ -]\d\.\d{1,3}\.\d{1,3}\b.*/s, '$1 [reply]'],
  [/(?<=:\/\/)\S*@/g, '[login]@'],
  [/(?<=\S)[?#]\S*=\S*/g, '?[query]'],
  [/[{].*/s, '[value]'],
  [/(?<![\p{L}\d]|\(reading |\(reading '\w+)["'`“‘].*/su, '[value]'],
  [/[^\s<(/]*(?<!\[login\])(@|%40)[^\s>)]+/g, '[email]'],
  [/\b[A-Z]{2}\d\d( ?[A-Z\d]{4}){3,}( ?[A-Z\d]{1,3})?\b/g, '[account]'],
  [/\b(?:[srp]k|whsec)_[\w*]+/g, '[secret]'],
  // Record ids are kept, because they are needed to investigate a log line.
  [/(?<![\w.~-])(?![\da-f]{24}(?![\w~-]|\.\w))(?=[\w.~-]*\d)[\w.~-]{20,}/g, '[secret]'],
  [/\b(?!127\.)\d{1,3}(\.\d{1,3}){3}\b/g, '[address]'],
  [/\b[\da-f]{1,4}(:[\da-f]{1,4})*::[\da-f:]*|\b([\da-f]{1,4}:){7}[\da-f]{1,4}\b/gi, '[address]'],
  [/(?<![\w.:-])(?!127\.|\d{4}-\d\d-\d\d)\+?\(?\d([ ().-]{0,2}\d){6,}(?!\w)/g, '[number]'],
]

const secretsIn = (/** @type {Record<string, string | undefined>} */ settings) =>
  Object.entries(settings).flatMap(([name, value = '']) => {
    const secret = SECRET_SETTING.test(name) ? value : /:\/\/[^:/]*:(.*)@/.exec(value)?.[1]
    return secret && secret.length >= 6 ? [secret] : []
  })

/**
 * Takes out of a text whatever looks like a secret, a private link or something a person typed.
 * @param {string} text
 * @param {Record<string, string | undefined>} settings
 */
export function scrubText(text, settings = process.env) {
  let clean = secretsIn(settings).reduce((rest, each) => rest.replaceAll(each, '[secret]'), text)
  // Cut at a space, because half an address or token would not be recognised.
  if (clean.length > MAX_LENGTH)
    clean = `${clean.slice(0, clean.lastIndexOf(' ', MAX_LENGTH) + 1)}…`
  return RULES.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), clean)
}

/**
 * Keeps an error's type, stack and scrubbed message. Its other properties may contain private
 * values.
 * @param {Error & Record<string, unknown>} error
 * @returns {Record<string, unknown>}
 */
function scrubError(error, depth = 0) {
  const { name, code, status, responseCode, digest, message, stack, cause } = error
  // A refusal's message may quote the user's data, and a mail server's reply may name the
  // recipient.
  const isAboutData = (typeof status === 'number' && status < 500) || responseCode !== undefined
  const frames = String(stack)
    .replace(message, '')
    .match(/(?<=^ +at ).*:\d+:\d+\)?$/gm)
  return {
    type: name,
    ...scrubFields({ code, status, responseCode, digest: digest && Number(digest) }),
    message: isAboutData ? undefined : scrubText(String(message)),
    stack: frames?.slice(0, 10),
    cause: isError(cause) && depth < 3 ? scrubError(cause, depth + 1) : undefined,
  }
}

/**
 * @param {unknown} value
 * @returns {value is Error & Record<string, unknown>}
 */
export const isError = (value) => value instanceof Error

/**
 * Lets through errors, numbers, flags and scrubbed text. A record or a list never passes.
 * @param {Record<string, unknown>} fields
 * @returns {Record<string, unknown>}
 */
export const scrubFields = (fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => {
      if (value == null || isError(value)) return [key, value && scrubError(value)]
      if (PRIVATE_FIELD.test(key) || typeof value === 'object') return [key, '[value]']
      const isPlain = typeof value === 'number' || typeof value === 'boolean'
      return [key, isPlain ? value : scrubText(String(value))]
    }),
  )
