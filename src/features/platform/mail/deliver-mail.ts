import { setTimeout as sleep } from 'node:timers/promises'
import type { Payload } from 'payload'
import { env } from '@/lib/env'
import type { Message, Site } from '@/payload-types'
import { connectMailServer, type MailConnection } from '@/providers/smtp/mail-server'
import { claimNext } from './claim-message'
import { sendMessage, type SkipCheck } from './send-message'

/** If the server has not answered after this long, the next mail is sent in parallel. */
const SLOW_SERVER_MS = 2000

/**
 * Announcements are sent separately, on their own connections, so that they do not delay other
 * mail.
 */
type Lane = { bulk: boolean; whySkip?: SkipCheck }

const maxParallel = (bulk: boolean) => (bulk ? 3 : 10)

/** Sends the due mail of one lane: one at a time, or in parallel while the server is slow. */
export async function deliverMail(payload: Payload, { bulk, whySkip }: Lane, url = env().SMTP_URL) {
  if (!url) return
  const idle: MailConnection[] = []
  const underWay = new Map<string, Promise<unknown>>()
  const errors: unknown[] = []
  let site: Site | undefined

  function start(message: Message, site: Site, url: string) {
    const connection = idle.pop() ?? connectMailServer(url, new URL(env().SITE_URL).hostname)
    const attempt = sendMessage(payload, message, { site, connection, whySkip })
      .catch((error: unknown) => errors.push(error))
      .finally(() => {
        underWay.delete(message.id)
        idle.push(connection)
      })
    underWay.set(message.id, attempt)
    return attempt
  }

  const waitForAnyOrTimeout = (attempts: Iterable<Promise<unknown>>) =>
    Promise.race([...attempts, sleep(SLOW_SERVER_MS, undefined, { ref: false })])

  try {
    while (!errors.length) {
      // An attempt that finishes during `claimNext` may make more mail ready to send.
      const wasBusy = underWay.size > 0
      const message =
        underWay.size < maxParallel(bulk) && (await claimNext(payload, bulk, [...underWay.keys()]))
      if (message) {
        site ??= await payload.findGlobal({ slug: 'site', depth: 0 })
        await waitForAnyOrTimeout([start(message, site, url)])
      } else if (underWay.size) await waitForAnyOrTimeout(underWay.values())
      else if (!wasBusy) return
    }
    throw errors[0]
  } finally {
    // Not awaited, so that after an error the job can run again without waiting for a slow server.
    void Promise.all(underWay.values()).then(() => idle.forEach(({ close }) => close()))
  }
}
