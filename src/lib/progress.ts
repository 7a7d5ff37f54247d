import type { Payload } from 'payload'

/** When some recurring work was last done. */
export const progress = (payload: Payload) =>
  payload.db.connection.collection<{ _id: 'daily-totals' | 'inquiry-totals' | 'backup'; at: Date }>(
    'progress',
  )
