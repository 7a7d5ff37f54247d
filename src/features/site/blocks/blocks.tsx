import styled from 'styled-components'
import type { ContentPage } from '@/payload-types'
import { renderDownload } from './download/render'
import type { BlockContext, BlockRenderer } from './renderer'
import { renderText } from './text/render'

type Block = NonNullable<ContentPage['blocks']>[number]
type BlockOf = { [Each in Block as Each['blockType']]: Each }

const renderers: { [Type in keyof BlockOf]: BlockRenderer<BlockOf[Type]> } = {
  text: renderText,
  download: renderDownload,
}

const render = <Type extends keyof BlockOf>(
  type: Type,
  block: BlockOf[Type],
  context: BlockContext,
) => renderers[type](block, context)

const Flow = styled.div`
  > section {
    margin: var(--section) var(--margin);
  }
`

/** The blocks of a record that was read with a depth of at least 1. */
export async function Blocks({ blocks, ...context }: BlockContext & { blocks?: Block[] | null }) {
  const rendered = await Promise.all(
    (blocks ?? []).map(async (block) => ({
      block,
      content: await render(block.blockType, block, context),
    })),
  )
  const shown = rendered.filter(({ content }) => content)
  if (!shown.length) return null
  return (
    <Flow>
      {shown.map(({ block, content }, index) => (
        <section key={index} data-block={block.blockType}>
          {content}
        </section>
      ))}
    </Flow>
  )
}
