import { linkedParts, paragraphsOf } from './linked-text'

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

const withLinks = (line: string): Node[] =>
  linkedParts(line).map(({ text, href: url }) =>
    url ? { ...element('link', [words(text)]), fields: { linkType: 'custom', url } } : words(text),
  )

const withBreaks = (paragraph: string) =>
  paragraph
    .split('\n')
    .flatMap((line, index) => [
      ...(index ? [{ type: 'linebreak', version: 1 }] : []),
      ...withLinks(line),
    ])

/** Plain text in the editor's format. It keeps its paragraphs and lines, and its addresses become links. */
export function richTextOf(text: string) {
  const paragraphs = paragraphsOf(text.replaceAll('\r', '').trim())
  if (!paragraphs.length) return null
  return {
    root: element(
      'root',
      paragraphs.map((each) => element('paragraph', withBreaks(each))),
    ),
  }
}
