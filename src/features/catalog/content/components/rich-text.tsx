import type { DefaultNodeTypes } from '@payloadcms/richtext-lexical'
import type { SerializedEditorState } from '@payloadcms/richtext-lexical/lexical'
import { RichText as Lexical, type JSXConverters } from '@payloadcms/richtext-lexical/react'
import { linkTarget } from '@/lib/base/link-target'
import { Subheading } from '@/ui/section'

const link: NonNullable<JSXConverters<DefaultNodeTypes>['link']> = ({ node, nodesToJSX }) => {
  const href = linkTarget(node.fields.url)
  const children = nodesToJSX({ nodes: node.children })
  if (!href) return children
  return (
    <a href={href} {...(node.fields.newTab && { target: '_blank', rel: 'noopener noreferrer' })}>
      {children}
    </a>
  )
}

type Props = {
  text: SerializedEditorState | null | undefined
  blocks?: JSXConverters['blocks']
  hasHeadingAbove?: boolean
}

export const RichText = ({ text, blocks, hasHeadingAbove = true }: Props) =>
  text ? (
    <Lexical
      data={text}
      className="prose"
      converters={({ defaultConverters }) => ({
        ...defaultConverters,
        heading: ({ node, nodesToJSX }) =>
          node.children.length > 0 && (
            <Subheading hasHeadingAbove={hasHeadingAbove}>
              {nodesToJSX({ nodes: node.children })}
            </Subheading>
          ),
        link,
        autolink: link as never,
        blocks,
      })}
    />
  ) : null
