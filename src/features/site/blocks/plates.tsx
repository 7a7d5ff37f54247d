import type { CSSProperties } from 'react'
import styled from 'styled-components'
import { captionAndCredit, Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture, type Picture } from '@/features/catalog/gallery/picture'
import type { GalleryImage } from '@/payload-types'

export const picturesOf = (uploads: (string | GalleryImage)[] | null | undefined) =>
  (uploads ?? []).flatMap((upload) => toPicture(upload) ?? [])

export const Caption = ({ picture }: { picture: Picture }) =>
  captionAndCredit(picture) && (
    <figcaption className="small">{captionAndCredit(picture)}</figcaption>
  )

// Each picture's share of the width is its proportion, which gives them all one height. The row is
// never taller than the screen.
const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 20px calc(var(--gap) * 0.6);
  width: 100%;

  figure {
    flex: calc(var(--ratio) * 100) 1 calc(var(--ratio) * 200px);
    min-width: 0;
  }

  figcaption {
    padding-top: 10px;
    font-size: 0.8125rem;
  }

  @media (min-width: 900px) {
    max-width: calc(max(80svh, 480px) * var(--ratio));
  }
`

const ratioOf = (pictures: Picture[]) =>
  pictures.reduce((sum, { width, height }) => sum + width / height, 0)

const shapeOf = (pictures: Picture[]) => ({ '--ratio': ratioOf(pictures) }) as CSSProperties

type Props = {
  pictures: Picture[]
  /** The row's share of a wide screen, in percent. */
  width: number
  isAtTop?: boolean
}

/** Pictures side by side, each whole and with its caption. */
export const Plates = ({ pictures, width, isAtTop }: Props) =>
  pictures.length > 0 && (
    <Row className="plates" style={shapeOf(pictures)}>
      {pictures.map((picture, index) => (
        <figure key={index} style={shapeOf([picture])}>
          <Photo
            picture={picture}
            sizes={`(min-width: 900px) ${Math.ceil((width * ratioOf([picture])) / ratioOf(pictures))}vw, 90vw`}
            loading={isAtTop ? 'eager' : 'lazy'}
          />
          <Caption picture={picture} />
        </figure>
      ))}
    </Row>
  )
