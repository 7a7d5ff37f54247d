// `tsc` checks this file, and fails if the mistake is no longer an error. Nothing runs it.
import type { mongo } from 'mongoose'
import type { PayloadRequest } from 'payload'
import { carryLaterValues } from './store'

declare const req: PayloadRequest
declare const id: mongo.ObjectId
const values = { linkVersion: 2, status: 'confirmed' } as const

// @ts-expect-error a raw write cannot change the state
carryLaterValues(req, id, values)
