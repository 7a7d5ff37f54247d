import { parseCookies, type CollectionAfterChangeHook, type PayloadRequest } from 'payload'
import { modelOf } from '@/lib/db/model'
import { sessionOf } from '@/lib/db/transaction'
import { VISIT_COOKIE } from './limits'
import { refusesTracking } from './record-visit'

/** `tiedTo` lists every address and record of a visit: two people may use one browser. */
async function tie(req: PayloadRequest, sessionId: string, tiedTo: string[], details = {}) {
  if (refusesTracking(req)) return
  await modelOf(req.payload, 'sessions').updateOne(
    { sessionId, consented: true },
    { $set: details, $addToSet: { tiedTo: { $each: tiedTo } } },
    { session: await sessionOf(req) },
  )
}

type Capture = { sessionId: string; email: string; firstName: string }

export const captureEmail = (req: PayloadRequest, { sessionId, ...person }: Capture) =>
  tie(req, sessionId, [person.email], person)

/** Notes the visit in which a form was sent, so that an export or an erasure finds it. */
export const tieVisit: CollectionAfterChangeHook = async ({ doc, previousDoc, req }) => {
  const sessionId = parseCookies(req.headers).get(VISIT_COOKIE)
  if (sessionId && !req.user && doc.email && doc.email !== previousDoc?.email)
    await tie(req, sessionId, [doc.email, doc.id])
}
