import { parseCookies, type PayloadRequest } from 'payload'
import { modelOf } from '@/lib/db/model'
import { locate } from '@/providers/geo/locate'
import { VISIT_COOKIE } from './limits'
import { refusesTracking } from './record-visit'

type Place = ReturnType<typeof locate>

/**
 * The location of the booker's visit, or else of this request. It is unknown when staff book for
 * someone.
 */
export async function placeOfBooker(req: PayloadRequest): Promise<Place> {
  if (req.user) return {}
  const sessionId = !refusesTracking(req) && parseCookies(req.headers).get(VISIT_COOKIE)
  const visit =
    sessionId &&
    (await modelOf(req.payload, 'sessions')
      .findOne(
        { sessionId, consented: true, country: { $gt: '' } },
        { _id: 0, country: 1, city: 1 },
      )
      .lean())
  if (!visit) return locate(req.headers)
  return { country: visit.country ?? undefined, city: visit.city ?? undefined }
}
