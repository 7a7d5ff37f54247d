import { createServerFeature, LinkFeature } from '@payloadcms/richtext-lexical'
import type { Field, TextField } from 'payload'
import { pageCollections } from '@/features/platform/page-registry/records'
import { linkTarget } from '@/lib/base/link-target'
import { optionsOf } from '@/lib/cms/fields'
import { followLinkedPage, isPageLink } from './page-links'

type Node = {
  type?: string
  text?: string
  fields?: { url?: unknown; linkType?: unknown }
  children?: Node[]
}
type Text = { root?: Node } | null | undefined

const childrenOf = (node?: Node) => (Array.isArray(node?.children) ? node.children : [])
const textOf = (node: Node): string => node.text ?? childrenOf(node).map(textOf).join('')

const linksIn = (node?: Node): Node[] =>
  node?.type === 'link' ? [node] : childrenOf(node).flatMap(linksIn)

/** Text pasted from Word has bookmarks as empty links, and footnotes as links to a bookmark. */
const isBookmark = ({ type, fields }: Node) =>
  type === 'link' && !isPageLink(fields) && /^\s*$|^#_/.test(String(fields?.url ?? ''))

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
    if (isPageLink(link.fields) && !inMail) continue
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
  admin: {
    condition: (_, link) => !isPageLink(link),
    description: 'Such as www.example.org/visa, /faq, name@example.org or +39 055 123456.',
  },
  hooks: {
    beforeChange: [
      ({ value, siblingData }) => (isPageLink(siblingData) ? null : (linkTarget(value) ?? value)),
    ],
    afterRead: [followLinkedPage],
  },
  // `linkProblem` validates the URL, because an error from here could not say which link is wrong.
  validate: () => true,
}

function inOurWords(field: Field): Field {
  if (field.type === 'text' && field.name === 'url') return urlField
  if (field.type === 'radio' && field.options.length > 1) {
    const options = optionsOf({ custom: 'An address', internal: 'A tour, page or article' })
    return {
      ...field,
      label: 'Leads to',
      options,
      admin: { ...field.admin, description: undefined },
    }
  }
  if (field.type !== 'relationship') return field
  const description =
    'The link follows its address. While it is unpublished or unlisted, the words are not linked.'
  return {
    ...field,
    label: 'Tour, page or article',
    admin: { ...field.admin, allowCreate: false, description },
  } as Field
}

/** A mail's preview is made from the unsaved form, which does not have a linked page's address. */
export const linkFeature = ({ inMail = false }) =>
  LinkFeature({
    enabledCollections: inMail ? [] : pageCollections,
    maxDepth: 0,
    fields: ({ defaultFields }) => (defaultFields as Field[]).map(inOurWords),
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
