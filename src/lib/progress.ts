import type { Payload } from 'payload'

type Progress = {
  _id: 'daily-totals' | 'inquiry-totals' | 'backup' | 'nightly backup'
  at: Date
  busyUntil?: Date
}

/** When some recurring work was last done. */
export const progress = (payload: Payload) => payload.db.connection.collection<Progress>('progress')
