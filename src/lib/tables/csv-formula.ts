// In some locales Excel splits on semicolons, so text after a semicolon can start a formula too. An
// apostrophe that is already there gets another, so that an import can remove only the one that we
// added.
const FORMULA = /(^|;)(?=['"\s]*[=+\-@＝＋－＠])/g
const ESCAPED_FORMULA = /(^|;)'(?=['"\s]*[=+\-@＝＋－＠])/g

/** Adds an apostrophe, so that a spreadsheet shows the text instead of running it as a formula. */
export const escapeFormula = (text: string) => text.replace(FORMULA, "$1'")

export const restoreFormula = (text: string) => text.replace(ESCAPED_FORMULA, '$1')
