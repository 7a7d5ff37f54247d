/** Markup that is safe to send as it is. */
export class Html {
  constructor(readonly markup: string) {}
}

type Part = Html | string | number | false | null | undefined | Part[]

const escape = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join('')
  if (part === false || part == null) return ''
  return typeof part === 'object' ? part.markup : escape(String(part))
}

/** A template tag that escapes every value, except values that `markup` itself returned. */
export const markup = (strings: TemplateStringsArray, ...parts: Part[]) =>
  new Html(strings.map((text, index) => text + render(parts[index])).join(''))
