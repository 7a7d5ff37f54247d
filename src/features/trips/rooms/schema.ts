import { z } from 'zod'
import { requiredLine } from '@/lib/base/input'
import { bedsIn, roomTypes, type RoomType } from './room-types'

const MAX_ROOMS = 500

const travellerIds = z.array(
  requiredLine('A traveller’s id', 100),
  'travellerIds must be a list of travellers’ ids.',
)

const room = z
  .object(
    {
      type: z.enum(Object.keys(roomTypes) as RoomType[], 'A room is single, twin or double.'),
      travellerIds,
    },
    'Each room needs a type and travellerIds.',
  )
  .refine(({ type, travellerIds }) => travellerIds.length === bedsIn(type), {
    path: ['travellerIds'],
    error: 'A single room takes one traveller, and a twin or a double takes two.',
  })

export type NewRoom = z.output<typeof room>

export const newRoomsSchema = z.object({
  rooms: z
    .array(room, 'rooms must be a list.')
    .min(1, 'Give at least one room.')
    .max(MAX_ROOMS, `Give ${MAX_ROOMS} rooms at most.`)
    .refine((rooms) => {
      const ids = rooms.flatMap((each) => each.travellerIds)
      return new Set(ids).size === ids.length
    }, 'A traveller can have one bed only.'),
})

export const emptyRoomSchema = z.object({
  travellerIds: travellerIds.min(1, 'Say who is in the room.'),
})
