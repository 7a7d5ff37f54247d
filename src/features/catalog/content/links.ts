import { createServerFeature, LinkFeature } from '@payloadcms/richtext-lexical'
import type { TextField } from 'payload'
import { linkTarget } from '@/lib/base/link-target'

type Node = { type?: string; text?: string; fields?: { url?: unknown }; children?: Node[] }
type Text = { root?: Node } | null | undefined

const childrenOf = (node?: Node) => (Array.isArray(node?.children) ? node.children : [])
const textOf = (node: Node): string => node.text ?? childrenOf(node).map(textOf).join('')

const linksIn = (node?: Node): Node[] =>
  node?.type === 'link' ? [node] : childrenOf(node).flatMap(linksIn)

/** Text pasted from Word has bookmarks as empty links, and footnotes as links to a bookmark. */
const isBookmark = ({ type, fields }: Node) =>
  type === 'link' && /^\s*$|^#_/.test(String(fields?.url ?? ''))

function dropBookmarks(node?: Node) {
  if (!node || !childrenOf(node).length) return
  node.children = childrenOf(node).flatMap((child) =>
    isBookmark(child) ? childrenOf(child) : child,
  )
  node.children.forEach(dropBookmarks)
}

/** Returns an error message for the first invalid link in the text, if there is one. */
export function linkProblem(text: Text, { inMail = false }): string | undefined {
  for (const link of linksIn(text?.root)) {
    const target = linkTarget(link.fields?.url)
    const named = `The link on “${textOf(link).slice(0, 40)}”`
    if (!target && !isBookmark(link))
      return `${named} leads nowhere. Give it an address such as www.example.org, or remove it.`
    if (inMail && target?.startsWith('#'))
      return `${named} must include the page to work in a mail, such as /faq${target}.`
  }
}

const urlField: TextField = {
  name: 'url',
  type: 'text',
  label: 'Address',
  required: true,
  admin: { description: 'Such as www.example.org/visa, /faq, name@example.org or +39 055 123456.' },
  hooks: { beforeChange: [({ value }) => linkTarget(value) ?? value] },
  // `linkProblem` validates the URL, because an error from here could not say which link is wrong.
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
