import { createServerFeature, LinkFeature } from '@payloadcms/richtext-lexical'
import type { TextField } from 'payload'
import { linkTarget } from '@/lib/base/link-target'

type Node = { type?: string; text?: string; fields?: { url?: unknown }; children?: Node[] }
type Text = { root?: Node } | null | undefined

const childrenOf = (node?: Node) => (Array.isArray(node?.children) ? node.children : [])
const wordsOf = (node: Node): string => node.text ?? childrenOf(node).map(wordsOf).join('')

const linksIn = (node?: Node): Node[] =>
  node?.type === 'link' ? [node] : childrenOf(node).flatMap(linksIn)

/** Word's bookmarks arrive as links to nowhere, and its footnotes as links to a bookmark. */
const isBookmark = ({ type, fields }: Node) =>
  type === 'link' && /^\s*$|^#_/.test(String(fields?.url ?? ''))

function dropBookmarks(node?: Node) {
  if (!node || !childrenOf(node).length) return
  node.children = childrenOf(node).flatMap((child) =>
    isBookmark(child) ? childrenOf(child) : child,
  )
  node.children.forEach(dropBookmarks)
}

/** Why a text cannot be saved with its links, if it cannot. */
export function linkProblem(text: Text, { inMail = false }): string | undefined {
  for (const link of linksIn(text?.root)) {
    const target = linkTarget(link.fields?.url)
    const named = `The link on “${wordsOf(link).slice(0, 40)}”`
    if (!target && !isBookmark(link))
      return `${named} leads nowhere. Give it an address such as www.example.org, or remove it.`
    if (inMail && target?.startsWith('#'))
      return `${named} needs its page in a mail, such as /georgia-tour${target}.`
  }
}

const urlField: TextField = {
  name: 'url',
  type: 'text',
  label: 'Address',
  required: true,
  admin: { description: 'Such as www.example.org/visa, /faq, name@example.org or +39 055 123456.' },
  hooks: { beforeChange: [({ value }) => linkTarget(value) ?? value] },
  // `linkProblem` judges it, because an error from here cannot say which link it means.
  validate: () => true,
}

export const linkFeature = () =>
  LinkFeature({
    enabledCollections: [],
    fields: ({ defaultFields }) =>
      defaultFields.map((field) => ('name' in field && field.name === 'url' ? urlField : field)),
  })

export const pasteFeature = createServerFeature({
  key: 'paste',
  feature: {
    ClientFeature: '/admin-views/content/paste/paste-feature#PasteFeature',
    hooks: {
      beforeValidate: [
        ({ value }) => {
          dropBookmarks(value?.root)
          return value
        },
      ],
    },
  },
})
