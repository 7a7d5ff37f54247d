'use client'
import { Button, toast } from '@payloadcms/ui'
import { useState } from 'react'

/** Not every browser lets a page write to the clipboard, so the link is also shown. */
export function CheckoutLink({ link }: { link: string }) {
  const [isShown, setIsShown] = useState(false)
  async function copy() {
    setIsShown(true)
    try {
      await navigator.clipboard.writeText(link)
      toast.success('The link is copied. Whoever has it can book this departure.')
    } catch {
      toast.info('Select the link and copy it.')
    }
  }
  return (
    <>
      <Button buttonStyle="secondary" margin={false} onClick={() => void copy()}>
        Copy the booking link
      </Button>
      {isShown && <code className="ct-link">{link}</code>}
    </>
  )
}
