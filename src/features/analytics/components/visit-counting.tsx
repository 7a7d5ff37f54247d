'use client'

import { usePathname } from 'next/navigation'
import { useDeferredValue, useEffect, useRef, useState } from 'react'
import { isCountedPath, isPublicPage } from '@/features/platform/page-registry/private-paths'
import { Link } from '@/ui/link'
import { useHydrated } from '@/ui/use-hydrated'
import { setConsentChoice, hasPrivacyControl, useConsent } from './consent'
import { reportToGoogle, disableGoogleAnalytics } from './google-analytics'
import { startTracker, type Tracker } from './tracker'
import { isBookingPage } from './within-visit'

export type Counting = { waitForConsent: boolean; measurementId?: string }

let tracker: Tracker | undefined

/** The footer's privacy link and the consent banner. It also starts the tracker. */
export function VisitCounting({ waitForConsent, measurementId }: Counting) {
  const path = usePathname()
  const counted = isCountedPath(path) ? path : undefined
  const isBooking = path === '/checkout' || isBookingPage(path)
  const consent = useConsent()
  // Deferred, so that starting the page, the tracker and the banner is not one long task.
  const hydrated = useDeferredValue(useHydrated())
  const [reopened, setReopened] = useState(false)
  const opener = useRef<HTMLButtonElement>(null)

  useEffect(() => {
    if (hydrated) (tracker ??= startTracker(waitForConsent)).setConsent(consent)
  }, [hydrated, consent, waitForConsent])

  useEffect(() => {
    if (hydrated) tracker?.show(counted, isBooking)
  }, [hydrated, counted, isBooking])

  useEffect(() => {
    if (!hydrated || !measurementId) return
    if (consent && counted) reportToGoogle(measurementId, counted)
    else disableGoogleAnalytics(measurementId, !consent)
  }, [hydrated, consent, counted, measurementId])

  function close(given?: boolean) {
    if (given !== undefined) setConsentChoice(given)
    if (reopened) opener.current?.focus()
    setReopened(false)
  }

  const showsBanner = reopened || (hydrated && consent === undefined && isPublicPage(path))
  return (
    <>
      <button
        ref={opener}
        className="as-link"
        aria-expanded={showsBanner}
        onClick={() => setReopened(true)}
      >
        Privacy choices
      </button>
      {showsBanner && (
        <section className="consent" aria-label="Privacy choices">
          {hasPrivacyControl() ? (
            <>
              <p>Your browser sends Global Privacy Control, so no visit is tied to you.</p>
              <button className="button" autoFocus onClick={() => close()}>
                Close
              </button>
            </>
          ) : (
            <>
              <p>
                May we remember this visit, to learn what brought you here
                {measurementId && ', and use Google Analytics'}?{' '}
                {consent !== undefined && `You have ${consent ? 'accepted' : 'declined'}. `}
                <Link href="/privacy">What we keep</Link>
              </p>
              <button className="button" autoFocus={reopened} onClick={() => close(false)}>
                Decline
              </button>
              <button className="button" onClick={() => close(true)}>
                Accept
              </button>
            </>
          )}
        </section>
      )}
    </>
  )
}
