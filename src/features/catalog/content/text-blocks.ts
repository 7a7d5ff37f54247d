import type { Block } from '@/features/platform/papers/paper'
import { linkTarget } from '@/lib/base/link-target'
import { env } from '@/lib/env'

type Node = {
  type: string
  text?: string
  listType?: string
  fields?: Record<string, unknown>
  children?: Node[]
}

type RichText = { root: Node } | null | undefined

function wordsOf({ type, text, fields, children = [] }: Node): string {
  if (type === 'linebreak') return '\n'
  const words = text ?? children.map(wordsOf).join(type === 'list' ? '\n' : '')
  const target = type === 'link' && linkTarget(fields?.url as string)
  if (!target || target.startsWith('#') || target.includes(words.trim())) return words
  return `${words} (${target.startsWith('/') ? env().SITE_URL + target : target})`
}

/** Rich text without its formatting. A link's address follows its words. */
export const plainWords = (text: RichText) =>
  (text?.root.children ?? []).map(wordsOf).join('\n\n').trim()

/** Rich text as a paper prints it. A link's address follows its words. */
export function textBlocks(
  text: RichText,
  embedded: (fields: Record<string, unknown>) => Block[] = () => [],
): Block[] {
  return (text?.root.children ?? []).flatMap((node): Block[] => {
    if (node.type === 'block') return embedded(node.fields ?? {})
    if (node.type === 'list') {
      const items = (node.children ?? []).map(wordsOf).filter((item) => item.trim())
      return [{ type: 'list', items, isNumbered: node.listType === 'number' }]
    }
    const words = wordsOf(node).trim()
    return words ? [{ type: node.type === 'heading' ? 'subheading' : 'text', text: words }] : []
  })
}
