import type { PayloadRequest } from 'payload'
import { modelOf } from '@/lib/model'
import { recordsIn, type PersonalData } from '@/lib/personal-data'
import { sessionOf } from '@/lib/transaction'
import { refusesTracking } from './record-visit'
import { PERSONAL } from './rules'

type Capture = { sessionId: string; email: string; firstName: string }

export async function captureEmail(req: PayloadRequest, { sessionId, ...person }: Capture) {
  if (refusesTracking(req)) return
  await modelOf(req.payload, 'sessions').updateOne({ sessionId, consented: true }, person)
}

/** An erased person's visits become those of someone who never consented, so no total changes. */
export const visitRecords: PersonalData = {
  ...recordsIn('sessions', 'Visits'),
  erase: async (req, email) => {
    await modelOf(req.payload, 'sessions').collection.updateMany(
      { email },
      // The id goes too: the person's browser knows it.
      [{ $set: { consented: false, sessionId: { $toString: '$_id' } } }, { $unset: [...PERSONAL] }],
      { session: await sessionOf(req) },
    )
    return []
  },
}
