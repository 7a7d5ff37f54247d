import { api } from '@/lib/base/api-client'
import { VISIT_COOKIE } from '../limits'

/** Links the visit to the address, if the visitor consented. A failure must not stop a signup. */
export async function captureEmail(email?: string, firstName?: string) {
  const sessionId = new RegExp(`(?:^|; )${VISIT_COOKIE}=([^;]+)`).exec(document.cookie)?.[1]
  if (sessionId)
    await api('/api/analytics/capture-email', { email, firstName, sessionId }).catch(console.debug)
}
