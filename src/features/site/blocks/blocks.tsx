import type { ContentPage } from '@/payload-types'
import { renderDates } from './dates/render'
import { renderDownload } from './download/render'
import { renderFaq } from './faq/render'
import { Flow } from './flow'
import { renderGallery } from './gallery/render'
import { renderInquiry } from './inquiry/render'
import { renderMap } from './map/render'
import { renderPair } from './pair/render'
import { renderPeople } from './people/render'
import { renderPicture } from './picture/render'
import { renderQuote } from './quote/render'
import type { BlockContext, BlockRenderer } from './renderer'
import { renderSignup } from './signup/render'
import { renderText } from './text/render'
import { renderTours } from './tours/render'
import { renderVideo } from './video/render'

type Block = NonNullable<ContentPage['blocks']>[number]
type BlockOf = { [Each in Block as Each['blockType']]: Each }

const renderers: { [Type in keyof BlockOf]: BlockRenderer<BlockOf[Type]> } = {
  text: renderText,
  download: renderDownload,
  picture: renderPicture,
  pair: renderPair,
  gallery: renderGallery,
  quote: renderQuote,
  video: renderVideo,
  tours: renderTours,
  dates: renderDates,
  map: renderMap,
  faq: renderFaq,
  people: renderPeople,
  inquiry: renderInquiry,
  signup: renderSignup,
}

const render = <Type extends keyof BlockOf>(
  type: Type,
  block: BlockOf[Type],
  context: BlockContext,
) => renderers[type](block, context)

/** The blocks of a record that was read with a depth of at least 1. */
export async function Blocks({ blocks, ...context }: BlockContext & { blocks?: Block[] | null }) {
  const rendered = await Promise.all(
    (blocks ?? []).map(async (block, index) => ({
      block,
      content: await render(block.blockType, block, {
        ...context,
        isAtTop: context.isAtTop && index === 0,
      }),
    })),
  )
  const shown = rendered.filter(({ content }) => content)
  if (!shown.length) return null
  return (
    <Flow>
      {shown.map(({ block, content }, index) => (
        <section
          key={block.id ?? index}
          data-block={block.blockType}
          className={'heading' in block && block.heading ? 'chapter' : undefined}
        >
          {content}
        </section>
      ))}
    </Flow>
  )
}
