import { linkTarget } from './link-target'

export type TextPart = { text: string; href?: string }

// Bounded, so that a long word cannot make the search slow.
const CANDIDATE = /\b(?:https?:\/\/|www\.)[^\s<>"]+|[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+/gi

const timesIn = (text: string, sign: string) => text.split(sign).length - 1

/** A full stop or a closing bracket after an address belongs to the sentence. */
function withoutPunctuation(found: string) {
  let spareBrackets = timesIn(found, ')') - timesIn(found, '(')
  let end = found.length
  while (
    /[.,;:!?'’”»\]]/.test(found.charAt(end - 1)) ||
    (found[end - 1] === ')' && spareBrackets-- > 0)
  )
    end--
  return found.slice(0, end)
}

/** Splits plain text at its web and email addresses. Joined again, the parts are the same text. */
export function linkedParts(text: string): TextPart[] {
  const parts: TextPart[] = []
  let done = 0
  for (const { 0: found, index } of text.matchAll(CANDIDATE)) {
    const address = withoutPunctuation(found)
    const href = linkTarget(address)
    if (!href) continue
    parts.push({ text: text.slice(done, index) }, { text: address, href })
    done = index + address.length
  }
  return [...parts, { text: text.slice(done) }].filter((part) => part.text)
}

export const paragraphsOf = (text: string) => text.split(/\n\s*\n/).filter((each) => each.trim())
