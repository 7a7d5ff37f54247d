/** Ends the command with a message that says what to do. It is printed without a stack trace. */
export class Refusal extends Error {}

/** A path as it must be typed in a shell. */
export const quoted = (/** @type {string} */ text) =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`

export const listed = (/** @type {string[]} */ lines) => lines.map((line) => `\n  ${line}`).join('')
