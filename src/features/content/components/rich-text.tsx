import type { DefaultNodeTypes } from '@payloadcms/richtext-lexical'
import type { SerializedEditorState } from '@payloadcms/richtext-lexical/lexical'
import { RichText as Lexical, type JSXConverters } from '@payloadcms/richtext-lexical/react'

const SAFE_LINK = /^(https?:|mailto:|tel:|\/|#)/i

const link: NonNullable<JSXConverters<DefaultNodeTypes>['link']> = ({ node, nodesToJSX }) => {
  const { url = '', newTab } = node.fields
  const children = nodesToJSX({ nodes: node.children })
  if (!SAFE_LINK.test(url)) return children
  return (
    <a href={url} {...(newTab && { target: '_blank', rel: 'noopener noreferrer' })}>
      {children}
    </a>
  )
}

type Props = { text: SerializedEditorState | null | undefined; blocks?: JSXConverters['blocks'] }

export const RichText = ({ text, blocks }: Props) =>
  text ? (
    <Lexical
      data={text}
      className="prose"
      converters={({ defaultConverters }) => ({
        ...defaultConverters,
        link,
        autolink: link as never,
        blocks,
      })}
    />
  ) : null
