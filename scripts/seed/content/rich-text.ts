import { randomBytes } from 'node:crypto'
import type { Faq, PolicyBlock } from '@/payload-types'

type RichText = Faq['answer']
type LexicalNode = RichText['root']['children'][number]

/** A paragraph, a bulleted list or a policy block. */
export type Part = string | string[] | LexicalNode | undefined

/** Collapses whitespace, so that long texts can be wrapped in the source. */
export const plain = (words: string) => words.replace(/\s+/g, ' ').trim()

const element = (type: string, children: LexicalNode[]) => ({
  type,
  children,
  direction: 'ltr' as const,
  format: '' as const,
  indent: 0,
  version: 1,
})

const text = (words: string) => ({
  type: 'text',
  text: plain(words),
  detail: 0,
  format: 0,
  mode: 'normal',
  style: '',
  version: 1,
})

function toNode(part: NonNullable<Part>): LexicalNode {
  if (typeof part === 'string') return element('paragraph', [text(part)])
  if (!Array.isArray(part)) return part
  const items = part.map((item, index) => ({
    ...element('listitem', [text(item)]),
    value: index + 1,
  }))
  return { ...element('list', items), listType: 'bullet', tag: 'ul', start: 1 }
}

export const richText = (...parts: Part[]): RichText => ({
  root: element('root', parts.filter((part) => part !== undefined).map(toNode)),
})

export const policyPart = (policy: string | undefined, shows: PolicyBlock['shows']): Part =>
  policy === undefined
    ? undefined
    : {
        type: 'block',
        format: '',
        version: 2,
        fields: { id: randomBytes(12).toString('hex'), blockType: 'policy', policy, shows },
      }
