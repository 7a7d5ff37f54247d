import { linkTarget } from './link-target'

type Node = { type: string; version: number; [key: string]: unknown }

const element = (type: string, children: Node[]) => ({
  type,
  children,
  direction: null,
  format: '' as const,
  indent: 0,
  version: 1,
})

const words = (text: string) => ({
  type: 'text',
  text,
  detail: 0,
  format: 0,
  mode: 'normal',
  style: '',
  version: 1,
})

/** A web address, without the punctuation that follows it in a sentence. */
const ADDRESS = /((?:https?:\/\/|\bwww\.)[^\s<>"]*[^\s<>".,;:!?)’”])/i

const withLinks = (line: string): Node[] =>
  line.split(ADDRESS).flatMap((part, index) => {
    const url = index % 2 ? linkTarget(part) : undefined
    if (url) return { ...element('link', [words(part)]), fields: { linkType: 'custom', url } }
    return part ? words(part) : []
  })

const withBreaks = (paragraph: string) =>
  paragraph
    .split(/\r?\n/)
    .flatMap((line, index) => [
      ...(index ? [{ type: 'linebreak', version: 1 }] : []),
      ...withLinks(line),
    ])

/** Plain text in the editor's format. It keeps its paragraphs and lines, and its addresses become links. */
export function richTextOf(text: string) {
  const paragraphs = text
    .trim()
    .split(/\r?\n\s*\n/)
    .filter(Boolean)
  if (!paragraphs.length) return null
  return {
    root: element(
      'root',
      paragraphs.map((each) => element('paragraph', withBreaks(each))),
    ),
  }
}
