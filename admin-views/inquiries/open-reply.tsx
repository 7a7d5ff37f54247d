'use client'
import { Button } from '@payloadcms/ui'

export const OPEN_REPLY = 'ct-open-reply'
export const OPEN_REPLY_ID = 'write-a-reply'

/** The button stands at the top of the page, and its form below the earlier replies. */
export const OpenReply = ({ isNext }: { isNext: boolean }) => (
  <Button
    id={OPEN_REPLY_ID}
    buttonStyle={isNext ? 'primary' : 'secondary'}
    margin={false}
    onClick={() => window.dispatchEvent(new Event(OPEN_REPLY))}
  >
    Write a reply
  </Button>
)
