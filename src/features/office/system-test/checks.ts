import { randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { PayloadRequest } from 'payload'
import { atNetwork, isConnected, ownAccount } from '@/features/marketing/ad-networks/connections'
import { networkLabels, networkSettings } from '@/features/marketing/ad-networks/labels'
import { probeNow } from '@/features/platform/mail/pause'
import { isMailSetUp, queueMail } from '@/features/platform/mail/queue-mail'
import { cancelIfQueued } from '@/features/platform/mail/store'
import { providerNotes } from '@/features/sales/payments/provider-notes'
import { trialNotice } from '@/lib/base/trial-notice'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import { tryWriting } from '@/lib/db/progress'
import { inTransaction, sessionOf } from '@/lib/db/transaction'
import { adMode, isAdError, type NetworkName } from '@/providers/ads'
import { isProviderError, paymentProvider } from '@/providers/payments'
import type { CheckName, Outcome } from './outcome'

const MAIL_WAIT_MS = 20_000
const RESTART = 'and restart the site.'

/**
 * Sends a test message the way all mail is sent: through the queue, the job and the mail server.
 */
async function mail(req: PayloadRequest): Promise<Outcome> {
  if (!isMailSetUp())
    return {
      state: 'not-set-up',
      summary: 'Mail is saved under People → Outgoing mail, but not sent.',
      details: [],
      remedy: `Set SMTP_URL, ${RESTART}`,
    }
  const to = req.user?.email ?? ''
  let message = await queueMail(req, { to }, 'systemTest', {})
  await probeNow(req.payload)
  for (
    let waited = 0;
    message.status === 'queued' && !message.error && waited < MAIL_WAIT_MS;
    waited += 250
  ) {
    await sleep(250)
    message = await findOrRefuse(req, 'messages', message.id)
  }
  if (message.status === 'sent')
    return {
      state: 'working',
      summary: `The mail server accepted a message to ${to}.`,
      details: ['Check that it arrives, and not as spam.'],
    }
  await cancelIfQueued(req.payload, message.id)
  return {
    state: 'failing',
    summary: `A message to ${to} was not sent.`,
    details: [message.error ?? 'It was still in the queue after 20 seconds.'],
    remedy: message.error
      ? 'Check the host, port, user and password in SMTP_URL.'
      : 'Check that the mail server answers, and that the jobs are running (below).',
  }
}

/** Creates a payment of 50 cents, which nobody is shown, and cancels it. */
async function tryProvider({ name, label, settings }: (typeof providerNotes)[number]) {
  const provider = paymentProvider(name)
  if (!provider) return { state: 'not-set-up', settings, line: `${label}: switched off.` } as const
  try {
    const { id } = await provider.create({
      attemptId: randomBytes(12).toString('hex'),
      amountCents: 50,
      description: 'System test',
    })
    await provider.cancel(id)
  } catch (error) {
    if (!isProviderError(error)) throw error
    return { state: 'failing', settings, line: `${label}: ${error.message}` } as const
  }
  const notice = trialNotice(provider.mode)
  return {
    state: notice ? 'simulated' : 'working',
    settings,
    line: `${label}: answers. ${notice ?? 'Live'}.`,
  } as const
}

async function payments(): Promise<Outcome> {
  const tried = await Promise.all(providerNotes.map(tryProvider))
  const details = tried.map(({ line }) => line)
  const settingsOf = (state: string) =>
    tried.flatMap((each) => (each.state === state ? each.settings : [])).join('; ')
  const failing = settingsOf('failing')
  const trial = settingsOf('simulated')
  const off = settingsOf('not-set-up')
  if (failing)
    return {
      state: 'failing',
      summary: 'A provider refused us, or did not answer.',
      details,
      remedy: `Check the provider’s status page, and ${failing}.`,
    }
  if (trial)
    return {
      state: 'simulated',
      summary: 'No real money moves.',
      details,
      remedy: `Set the live values of ${trial}, ${RESTART}`,
    }
  if (settingsOf('working')) return { state: 'working', summary: 'The live keys work.', details }
  return {
    state: 'not-set-up',
    summary: 'Nobody can pay by card or PayPal.',
    details,
    remedy: `Set ${off}, ${RESTART}`,
  }
}

const adNetwork = (name: NetworkName) =>
  async function check({ payload }: PayloadRequest): Promise<Outcome> {
    const label = networkLabels[name]
    const mode = adMode(name)
    const setUp = `Set ${networkSettings[name]}, ${RESTART}`
    if (!mode)
      return {
        state: 'not-set-up',
        summary: `${label} is switched off.`,
        details: [],
        remedy: setUp,
      }
    const notice = trialNotice(mode)
    if (!(await isConnected(payload, name))) {
      const details = notice ? [`${notice}. ${setUp}`] : []
      return {
        state: 'not-set-up',
        summary: `${label} is not connected.`,
        details,
        remedy: 'Connect it under Marketing → Advertising.',
      }
    }
    try {
      const account = await atNetwork(payload, name, ({ network }) => ownAccount(network))
      const details = [`Ad account: ${account.name} (${account.id}), in ${account.currency}.`]
      return notice
        ? { state: 'simulated', summary: `${notice}.`, details, remedy: setUp }
        : { state: 'working', summary: `${label} answers.`, details }
    } catch (error) {
      if (!isAdError(error)) throw error
      const reconnect =
        name === 'google'
          ? 'Connect it again under Marketing → Advertising.'
          : `Set a new META_ACCESS_TOKEN, ${RESTART}`
      const remedy =
        error.outcome === 'signed-out'
          ? reconnect
          : `Try again later. If it keeps failing, check ${networkSettings[name]}.`
      return {
        state: 'failing',
        summary: `${label} refused us, or did not answer.`,
        details: [error.message],
        remedy,
      }
    }
  }

async function database(req: PayloadRequest): Promise<Outcome> {
  const { connection } = req.payload.db
  const began = performance.now()
  try {
    await inTransaction(req, async () => {
      const session = await sessionOf(req)
      if (!session) throw new Error('Transactions are switched off.')
      if (!(await tryWriting(req.payload, session)))
        throw new Error('What was written could not be read.')
    })
    const took = Math.round(performance.now() - began)
    const { setName, hosts } = await connection.getClient().db('admin').command({ hello: 1 })
    return {
      state: 'working',
      summary: 'A record was written, read and deleted in a transaction.',
      details: [`It took ${took} ms.`, `Replica set ${setName}, members: ${hosts.length}.`],
    }
  } catch (error) {
    return {
      state: 'failing',
      summary: 'A record could not be written.',
      details: [(error as Error).message],
      remedy: 'Check that MongoDB has a primary and free disk space.',
    }
  }
}

export const checks: Record<CheckName, (req: PayloadRequest) => Promise<Outcome>> = {
  mail,
  payments,
  meta: adNetwork('facebook'),
  google: adNetwork('google'),
  database,
}
