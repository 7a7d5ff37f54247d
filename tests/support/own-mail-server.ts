import { onTestFinished } from 'vitest'
import { whySkip } from '@/features/office/stale-mail/why-stale'
import { deliverMail } from '@/features/platform/mail/deliver-mail'
import { queueMail } from '@/features/platform/mail/queue-mail'
import { modelOf } from '@/lib/db/model'
import { startMailServer } from '../../scripts/simulators/mail-server'
import { uniqueEmail } from './api'
import { plainMail } from './plain-mail'
import { asStaff, newRequest, shop } from './shop'

async function emptyQueue() {
  await modelOf(shop.payload, 'messages').deleteMany({})
  await shop.payload.db.connection.collection('mail-pause').deleteMany({})
}

/** Starts a mail server for one in-process test, and empties the mail queue. */
export async function ownMailServer(options?: Parameters<typeof startMailServer>[1]) {
  const server = await startMailServer(0, options)
  onTestFinished(server.stop)
  onTestFinished(emptyQueue)
  await emptyQueue()

  async function queue(to = uniqueEmail(), bulk = false) {
    const { id } = await queueMail(await newRequest(), { to }, ...plainMail)
    await modelOf(shop.payload, 'messages').updateOne({ _id: id }, { bulk })
    const stored = () => shop.payload.findByID({ collection: 'messages', id })
    const state = async () => [(await stored()).status, server.sourcesTo(to).length]
    return { id, to, stored, state }
  }

  return {
    server,
    queue,
    deliver: (bulk = false, url = server.url) => deliverMail(shop.payload, { bulk, whySkip }, url),
    pause: async () => (await asStaff('GET', '/messages/pause')).json.pause,
  }
}
