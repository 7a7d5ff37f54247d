// `tsc` checks this file, and fails if one of these mistakes is no longer an error. Nothing runs it.
import type { Payload } from 'payload'
import { modelOf } from './model'

declare const payload: Payload
const bookings = modelOf(payload, 'bookings')

bookings.updateOne(
  { departure: 'an id', 'origin.campaign': { $in: ['spring'] }, holdUntil: { $lt: new Date() } },
  { country: 'Georgia', $inc: { revision: 1 } },
)

// @ts-expect-error a misspelt field in a filter
bookings.exists({ status: 'held', emial: '' })
// @ts-expect-error a misspelt field inside a group
bookings.exists({ $or: [{ status: 'held', 'origin.campain': '' }] })
// @ts-expect-error a value that the field cannot have
bookings.exists({ status: { $in: ['canceled'] } })
// @ts-expect-error a misspelt field in an update
bookings.updateOne({}, { $set: { name: '', contry: '' } })
// @ts-expect-error a value of the wrong type
bookings.updateOne({}, { groupSize: 'two' })
// @ts-expect-error the driver would match no record with a string for an id
bookings.collection.findOne({ departure: 'an id' })
// @ts-expect-error a stored date is no string
export const created: string[] = await bookings.distinct('createdAt')
