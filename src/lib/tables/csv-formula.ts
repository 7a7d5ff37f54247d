// Where Excel splits on semicolons, whatever follows one starts a cell too. Apostrophes that are
// already there get one more, so that reading can tell them from ours.
const FORMULA = /(^|;)(?=['"\s]*[=+\-@＝＋－＠])/g
const DEFUSED = /(^|;)'(?=['"\s]*[=+\-@＝＋－＠])/g

/** Makes a spreadsheet show the text rather than run it. */
export const defuseFormula = (text: string) => text.replace(FORMULA, "$1'")

export const restoreFormula = (text: string) => text.replace(DEFUSED, '$1')
