'use client'

import { Banner, Button, Gutter } from '@payloadcms/ui'
import { staffWords } from '@/features/subscribers/staff-words'
import { useIsOnSubscribers } from '../subscribers/wording'

/** In place of a screen that the server could not make. */
export function FailedScreen() {
  const failure = useIsOnSubscribers() ? staffWords.failures.GET : 'This screen could not be loaded'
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
