import { audit } from '@/features/platform/audit/record'
import { count } from '@/lib/base/words'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { emptyRoom, giveRooms } from './give-rooms'
import { hotelList } from './hotel-list'
import { roomPlanOf } from './plan'
import { emptyRoomSchema, newRoomsSchema } from './schema'

export const roomEndpoints = [
  endpoint({
    method: 'get',
    path: '/:id/rooms',
    allow: 'staff',
    handle: async (req) => {
      const departure = await findOrRefuse(req, 'departures', req.routeParams?.id)
      const withPassports = req.searchParams.get('passports') === 'true'
      await audit(req, {
        action: 'export',
        summary: `The hotel’s list of ${departure.name}${withPassports ? ', with passport data' : ''}`,
        record: departure.id,
      })
      return hotelList(departure, await roomPlanOf(req, departure.id), withPassports)
    },
  }),
  endpoint({
    method: 'post',
    path: '/:id/rooms',
    allow: 'staff',
    body: newRoomsSchema,
    handle: async (req, { rooms }) => {
      const { id } = await findOrRefuse(req, 'departures', req.routeParams?.id)
      await giveRooms(req, id, rooms)
      return { success: true, message: `${count(rooms.length, 'room is', 'rooms are')} given.` }
    },
  }),
  endpoint({
    method: 'post',
    path: '/:id/empty-room',
    allow: 'staff',
    body: emptyRoomSchema,
    handle: async (req, { travellerIds }) => {
      const { id } = await findOrRefuse(req, 'departures', req.routeParams?.id)
      await emptyRoom(req, id, travellerIds)
      return { success: true, message: 'The room is emptied.' }
    },
  }),
]
