import type { Payload } from 'payload'
import { openText, sealText } from '@/lib/base/seal'
import type { Message } from '@/payload-types'

// The collection's field hooks encrypt and decrypt a mail. The two functions here are for raw
// database calls, which run no hooks.

export const UNREADABLE = 'It was sealed with another secret than this site’s, and cannot be read.'

export const sealContents = (payload: Payload, parts: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(parts).map(([name, text]) => [name, sealText(payload, 'mail', text)]),
  )

/** Returns undefined unless every part can be decrypted. */
export function openContents(payload: Payload, stored: Message): Message | undefined {
  let isWhole = true
  function open(part: string) {
    const text = openText(payload, 'mail', part)
    if (text === undefined) isWhole = false
    return text ?? ''
  }
  const message = {
    ...stored,
    html: open(stored.html),
    text: open(stored.text),
    unsubscribeUrl: stored.unsubscribeUrl && open(stored.unsubscribeUrl),
    attachments: stored.attachments?.map((file) => ({
      ...file,
      content: file.content && open(file.content),
    })),
  }
  return isWhole ? message : undefined
}
