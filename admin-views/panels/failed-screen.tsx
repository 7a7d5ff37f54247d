'use client'

import { Banner, Button, Gutter } from '@payloadcms/ui'
import { usePathname, useSearchParams } from 'next/navigation'
import { staffWords } from '@/features/contacts/subscribers/staff-words'
import { isAboutSubscribers } from '../subscribers/wording'

/** Shown instead of a screen that the server failed to render. */
export function FailedScreen() {
  const path = usePathname()
  const query = useSearchParams()
  // When the database is down, Payload finds no user and fails while redirecting to the login.
  const wanted = query.get('redirect') ?? path
  const failure = isAboutSubscribers(wanted)
    ? staffWords.failures.GET
    : 'This screen could not be loaded'
  return (
    <Gutter className="ct-view ct-failed">
      <h1>Error</h1>
      <div role="alert">
        <Banner type="error">{failure}. Please try again in a minute.</Banner>
      </div>
      <div>
        <Button margin={false} onClick={() => location.reload()}>
          Retry
        </Button>
      </div>
    </Gutter>
  )
}
