import type { Payload } from 'payload'
import { RouteMap } from '@/features/catalog/maps/components/route-map'
import { hasPosition } from '@/features/catalog/maps/position'
import { routeOf } from '@/features/catalog/tours/days'
import { listed } from '@/lib/cms/access'
import { idOf } from '@/lib/cms/relation'
import type { MapBlock } from '@/payload-types'
import { Columns } from '../layout'
import type { BlockRenderer } from '../renderer'

async function placesOfTour(payload: Payload, id: string) {
  const { docs } = await payload.find({
    collection: 'tours',
    where: { ...listed, id: { equals: id } },
    select: { itinerary: true },
    depth: 0,
  })
  return routeOf(docs[0]?.itinerary ?? [])
}

export const renderMap: BlockRenderer<MapBlock> = async (block, { payload }) => {
  const tour = idOf(block.tour)
  const places = tour ? await placesOfTour(payload, tour) : (block.places ?? [])
  return (
    places.some(hasPosition) && (
      <Columns heading={block.heading} note={block.note}>
        <RouteMap places={places} isRoute={Boolean(tour || block.isRoute)} />
      </Columns>
    )
  )
}
