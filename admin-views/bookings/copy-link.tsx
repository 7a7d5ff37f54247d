'use client'
import { toast } from '@payloadcms/ui'
import { useState } from 'react'
import { ActionButton } from '../panels/action-button'

/** Not every browser lets a page write to the clipboard, so the link is also shown. */
export function CopyLink({ path }: { path: string }) {
  const [link, setLink] = useState<string>()
  async function copy(answer: { link: string }) {
    setLink(answer.link)
    try {
      await navigator.clipboard.writeText(answer.link)
      toast.success('The link is copied. Give it to the booker only.')
    } catch {
      toast.info('Select the link and copy it. Give it to the booker only.')
    }
  }
  return (
    <>
      <ActionButton<{ link: string }>
        label="Copy the private link"
        path={path}
        onDone={(answer) => void copy(answer)}
      />
      {link && <code className="ct-link">{link}</code>}
    </>
  )
}
