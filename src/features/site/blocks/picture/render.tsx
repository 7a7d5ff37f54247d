import styled from 'styled-components'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture } from '@/features/catalog/gallery/picture'
import type { PictureBlock } from '@/payload-types'
import { Caption } from '../plates'
import type { BlockRenderer } from '../renderer'

const Bleed = styled.figure`
  img {
    max-height: max(320px, 100svh - var(--header) - 48px);
  }

  figcaption {
    padding: 10px var(--margin) 0;
    font-size: 0.8125rem;
  }
`

export const renderPicture: BlockRenderer<PictureBlock> = (block, { isAtTop }) => {
  const picture = toPicture(block.picture)
  return (
    picture && (
      <Bleed>
        <Photo picture={picture} sizes="100vw" loading={isAtTop ? 'first' : 'lazy'} />
        <Caption picture={picture} />
      </Bleed>
    )
  )
}
