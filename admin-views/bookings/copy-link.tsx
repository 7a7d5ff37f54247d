'use client'
import { toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { ActionButton } from '../panels/action-button'

type Props = {
  path: string
  label?: string
  holder?: string
  body?: object
  primary?: boolean
  /** For a screen that says whether the link has been given out. */
  refreshes?: boolean
  onFailure?: (error: unknown) => void
}

/** Not every browser lets a page write to the clipboard, so the link is also shown. */
export function CopyLink({
  label = 'Copy the private link',
  holder = 'the booker',
  refreshes,
  ...request
}: Props) {
  const [link, setLink] = useState<string>()
  const { refresh } = useRouter()
  async function copy(answer: { link: string }) {
    setLink(answer.link)
    if (refreshes) refresh()
    try {
      await navigator.clipboard.writeText(answer.link)
      toast.success(`The link is copied. Give it to ${holder} only.`)
    } catch {
      toast.info(`Select the link and copy it. Give it to ${holder} only.`)
    }
  }
  return (
    <>
      <ActionButton<{ link: string }>
        {...request}
        label={label}
        onDone={(answer) => void copy(answer)}
      />
      {link && <code className="ct-link">{link}</code>}
    </>
  )
}
