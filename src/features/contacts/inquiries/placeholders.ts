/** What staff may write in braces, in a saved answer or a reply. */
const NAMES = ['name', 'firstName', 'tour', 'company'] as const

/** A value is missing if the inquiry has none, as a general question has no tour. */
export type ReplyValues = Partial<Record<(typeof NAMES)[number], string>>

const IN_BRACES = /\{([^{}\n]*)\}/g

export const PLACEHOLDER_HINT =
  'You can use {name} or {first name} for whoever asked, {tour} for their tour and {company} for your own name.'

const letters = (name: string) => name.replaceAll(' ', '').toLowerCase()

const known = (typed: string) => NAMES.find((name) => letters(name) === letters(typed))

export const fillReply = (text: string, values: ReplyValues) =>
  text.replace(IN_BRACES, (whole, typed: string) => {
    const name = known(typed)
    return (name && values[name]) || whole
  })

/** Why a text cannot be used, if so. Without `values`, any of our placeholders will do. */
export function placeholderProblem(text: string, values?: ReplyValues) {
  for (const [whole, typed = ''] of text.matchAll(IN_BRACES)) {
    const name = known(typed)
    if (!name) return `${whole} cannot be filled in. ${PLACEHOLDER_HINT}`
    if (values && !values[name]) return `This inquiry has nothing for ${whole}. Write it out.`
  }
}
