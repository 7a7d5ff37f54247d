import { hasText } from '@payloadcms/richtext-lexical/shared'
import styled from 'styled-components'
import { RichText } from '@/features/catalog/content/components/rich-text'
import type { TextBlock } from '@/payload-types'
import { Fitted } from '@/ui/fitted'
import { Buttons, resolveButtons } from '../buttons'
import { Columns } from '../layout'
import { picturesOf, Plates } from '../plates'
import type { BlockRenderer } from '../renderer'

const Beside = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 28px calc(var(--gap) * 2);
  align-items: start;

  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px;
  }

  @media (min-width: 900px) {
    grid-template-columns: minmax(0, 5fr) minmax(0, 7fr);

    .plates {
      margin-left: auto;
    }

    &[data-side='left'] {
      grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
    }

    &[data-side='left'] > div:last-of-type {
      order: -1;
    }

    &[data-side='left'] .plates {
      margin-left: 0;
    }
  }
`

export const renderText: BlockRenderer<TextBlock> = async (block, { payload, isAtTop }) => {
  const { heading, text, pictureSide } = block
  const pictures = picturesOf(block.pictures)
  const links = await resolveButtons(payload, block.buttons)
  const words = (hasText(text) || links.length > 0) && (
    <>
      {hasText(text) && <RichText text={text} hasHeadingAbove={Boolean(heading)} />}
      <Buttons links={links} />
    </>
  )
  if (!heading && !words && !pictures.length) return null
  if (!words)
    return (
      <Columns heading={heading}>
        <Plates pictures={pictures} width={62} isAtTop={isAtTop} />
      </Columns>
    )
  if (!pictures.length || pictureSide === 'margin') {
    const aside = pictures.map((each, index) => <Plates key={index} pictures={[each]} width={30} />)
    return (
      <Columns heading={heading} aside={aside}>
        {words}
      </Columns>
    )
  }
  // Of three pictures, the first stands alone above the others.
  const alone = pictures.length === 3 ? 1 : 0
  return (
    <Beside className={heading ? 'ruled' : undefined} data-side={pictureSide}>
      <div>
        {heading && (
          <h2>
            <Fitted>{heading}</Fitted>
          </h2>
        )}
        {words}
      </div>
      <div>
        <Plates pictures={pictures.slice(0, alone)} width={52} isAtTop={isAtTop} />
        <Plates pictures={pictures.slice(alone)} width={52} isAtTop={isAtTop} />
      </div>
    </Beside>
  )
}
