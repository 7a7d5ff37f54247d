import { parseCookies, type CollectionAfterChangeHook, type PayloadRequest } from 'payload'
import { VISIT_COOKIE } from './limits'
import { refusesTracking } from './record-visit'
import { tieConsentedVisit } from './store'

type Capture = { sessionId: string; email: string; firstName: string }

export async function captureEmail(req: PayloadRequest, { sessionId, ...person }: Capture) {
  if (!refusesTracking(req)) await tieConsentedVisit(req, sessionId, [person.email], person)
}

/** Links a form's record to the visit, so that an export or an erasure finds the visit. */
export const tieVisit: CollectionAfterChangeHook = async ({ doc, previousDoc, req }) => {
  const sessionId = parseCookies(req.headers).get(VISIT_COOKIE)
  if (!sessionId || req.user || refusesTracking(req)) return
  if (doc.email && doc.email !== previousDoc?.email)
    await tieConsentedVisit(req, sessionId, [doc.email, doc.id])
}
