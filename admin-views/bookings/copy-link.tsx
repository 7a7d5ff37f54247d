'use client'
import { toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useRef, useState } from 'react'
import { copyText } from '@/ui/copy-text'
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
  const isCopied = useRef<Promise<boolean>>(undefined)
  async function show(answer: { link: string }) {
    setLink(answer.link)
    if (refreshes) refresh()
    if (await isCopied.current) toast.success(`The link is copied. Give it to ${holder} only.`)
    else toast.info(`Select the link and copy it. Give it to ${holder} only.`)
  }
  return (
    <>
      <ActionButton<{ link: string }>
        {...request}
        label={label}
        onSend={(answer) => (isCopied.current = copyText(answer.then((sent) => sent.link)))}
        onDone={(answer) => void show(answer)}
      />
      {link && <code className="ct-link">{link}</code>}
    </>
  )
}
