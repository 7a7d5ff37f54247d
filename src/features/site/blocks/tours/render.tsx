import { listTourCards } from '@/features/catalog/tours/queries'
import { TourCards } from '@/features/site/tour-page/components/tour-cards'
import type { ToursBlock } from '@/payload-types'
import { Wide } from '../layout'
import { chosenOrAll, type BlockRenderer } from '../renderer'

export const renderTours: BlockRenderer<ToursBlock> = async (block, { payload, source }) => {
  const tours = chosenOrAll(block.tours, await listTourCards(payload))
  return (
    tours.length > 0 && (
      <Wide heading={block.heading} note={block.note}>
        <TourCards
          tours={tours}
          source={source}
          wide={tours.length === 1}
          hasHeadingAbove={Boolean(block.heading)}
        />
      </Wide>
    )
  )
}
