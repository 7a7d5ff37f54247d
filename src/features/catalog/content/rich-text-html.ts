import type { SerializedBlockNode, SerializedLinkNode } from '@payloadcms/richtext-lexical'
import { convertLexicalToHTML, type HTMLConverter } from '@payloadcms/richtext-lexical/html'
import type { SerializedEditorState } from '@payloadcms/richtext-lexical/lexical'
import { plainLink, siteLink } from '@/features/platform/mail/letter'
import { Html } from '@/lib/base/html'
import { linkTarget } from '@/lib/base/link-target'

const link: HTMLConverter<SerializedLinkNode> = ({ node, nodesToHTML }) => {
  const url = linkTarget(node.fields.url) ?? ''
  const href = url.startsWith('/') ? siteLink(url) : url
  const words = new Html(nodesToHTML({ nodes: node.children }).join(''))
  return (/^(https?|mailto|tel):/i.test(href) ? plainLink(words, href) : words).markup
}

/** For a mail or a saved file, where each link needs its whole address. */
export const richTextHtml = (
  data: SerializedEditorState,
  blocks?: Record<string, HTMLConverter<SerializedBlockNode>>,
) =>
  new Html(
    convertLexicalToHTML({
      data,
      disableContainer: true,
      converters: ({ defaultConverters }) => ({
        ...defaultConverters,
        link,
        autolink: link as never,
        blocks,
      }),
    }),
  )
