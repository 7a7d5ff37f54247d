import { Gallery } from '@/features/catalog/gallery/components/gallery'
import type { GalleryBlock } from '@/payload-types'
import { Columns, Wide } from '../layout'
import { picturesOf } from '../plates'
import type { BlockRenderer } from '../renderer'

export const renderGallery: BlockRenderer<GalleryBlock> = ({ heading, note, ...block }) => {
  const pictures = picturesOf(block.pictures)
  if (!pictures.length) return null
  const twoAtATime = Boolean(block.twoAtATime) && pictures.length > 1
  const Layout = twoAtATime ? Wide : Columns
  return (
    <Layout heading={heading} note={note}>
      <Gallery pictures={pictures} twoAtATime={twoAtATime} shuffle={false} pinFirst={false} />
    </Layout>
  )
}
