// A quote's days are written as plain text, in which a line that starts with a dash is a list item.
import { textBlocks } from '@/features/catalog/content/text-blocks'
import type { Tour } from '@/payload-types'

type RichText = NonNullable<Tour['story']>
type Node = RichText['root']['children'][number]

const BULLET = /^[-•*]\s+/

export const nonEmptyLines = (text: string) => text.split('\n').flatMap((line) => line.trim() || [])

export const withoutBullet = (line: string) => line.replace(BULLET, '')

export const toPlainText = (text: Tour['story']) =>
  textBlocks(text)
    .map((block) =>
      block.type === 'list'
        ? block.items.map((item) => `- ${item}`).join('\n')
        : 'text' in block && block.text,
    )
    .join('\n\n')

const parent = (type: string, children: Node[], more = {}) =>
  ({ type, children, version: 1, direction: null, format: '', indent: 0, ...more }) as const

const words = (text: string): Node[] => [
  { type: 'text', text, version: 1, format: 0, detail: 0, mode: 'normal', style: '' },
]

export function toRichText(text: string): RichText | null {
  const groups: (string | string[])[] = []
  for (const line of nonEmptyLines(text)) {
    const last = groups.at(-1)
    if (!BULLET.test(line)) groups.push(line)
    else if (Array.isArray(last)) last.push(withoutBullet(line))
    else groups.push([withoutBullet(line)])
  }
  const nodes = groups.map((group) =>
    Array.isArray(group)
      ? parent(
          'list',
          group.map((item, index) => parent('listitem', words(item), { value: index + 1 })),
          { listType: 'bullet', tag: 'ul', start: 1 },
        )
      : parent('paragraph', words(group)),
  )
  return nodes.length ? { root: parent('root', nodes) } : null
}
