import { setTimeout as sleep } from 'node:timers/promises'
import type { Payload } from 'payload'
import { env } from '@/lib/env'
import type { Message, Site } from '@/payload-types'
import { connectMailServer, type MailConnection } from '@/providers/smtp/mail-server'
import { claimNext } from './claim-message'
import { sendMessage, type SkipCheck } from './send-message'

/** After this long, the next mail no longer waits for the server's answer to the last. */
const PATIENCE_MS = 2000

/** Announcements have a lane and connections of their own, so that they delay nothing else. */
type Lane = { bulk: boolean; whySkip?: SkipCheck }

const mostAtOnce = (bulk: boolean) => (bulk ? 3 : 10)

/** Sends what may go in one lane: one mail after another, and side by side while the server is slow. */
export async function deliverMail(payload: Payload, { bulk, whySkip }: Lane, url = env().SMTP_URL) {
  if (!url) return
  const idle: MailConnection[] = []
  const underWay = new Map<string, Promise<unknown>>()
  const faults: unknown[] = []
  let site: Site | undefined

  function start(message: Message, site: Site, url: string) {
    const connection = idle.pop() ?? connectMailServer(url, new URL(env().SITE_URL).hostname)
    const attempt = sendMessage(payload, message, { site, connection, whySkip })
      .catch((error: unknown) => faults.push(error))
      .finally(() => {
        underWay.delete(message.id)
        idle.push(connection)
      })
    underWay.set(message.id, attempt)
    return attempt
  }

  const awhile = (attempts: Iterable<Promise<unknown>>) =>
    Promise.race([...attempts, sleep(PATIENCE_MS, undefined, { ref: false })])

  try {
    while (!faults.length) {
      // An attempt that ends during the search may have let more mail go.
      const wasBusy = underWay.size > 0
      const message =
        underWay.size < mostAtOnce(bulk) && (await claimNext(payload, bulk, [...underWay.keys()]))
      if (message) {
        site ??= await payload.findGlobal({ slug: 'site', depth: 0 })
        await awhile([start(message, site, url)])
      } else if (underWay.size) await awhile(underWay.values())
      else if (!wasBusy) return
    }
    throw faults[0]
  } finally {
    // After a fault the job runs again at once, and does not wait for a slow answer.
    void Promise.all(underWay.values()).then(() => idle.forEach(({ close }) => close()))
  }
}
