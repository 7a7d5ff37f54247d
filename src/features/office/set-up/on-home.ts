import type { Payload } from 'payload'
import { modelOf } from '@/lib/db/model'
import { progress } from '@/lib/db/progress'

export const PUT_AWAY = 'set-up guide put away'

export const isPutAway = async (payload: Payload) =>
  Boolean(await progress(payload).findOne({ _id: PUT_AWAY }))

/** A site that has sold a seat is set up, whatever the guide would say. */
export const isTrading = async (payload: Payload) =>
  Boolean(await modelOf(payload, 'bookings').exists({ mode: 'live', status: 'confirmed' }))
