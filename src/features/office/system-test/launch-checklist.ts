import { createLocalReq, type Payload } from 'payload'
import { findSamples } from '@/features/office/samples/find-samples'
import { countRecords, trialModes } from '@/features/office/trial/remove-records'
import { DAY_MS, now } from '@/lib/base/clock'
import { formatInstant } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { progress } from '@/lib/db/progress'
import { env } from '@/lib/env'
import { jobHealth } from '@/lib/runtime/jobs'
import { paymentProvider } from '@/providers/payments'
import type { Item } from './checklist-item'
import { ownContentTasks } from './content-checklist'
import { beforeBookingItem } from './selling-checklist'

const BACKUP_MS = 2 * DAY_MS

function webhookSecrets(): Item {
  const secrets = [
    ['stripe', 'STRIPE_WEBHOOK_SECRET'],
    ['paypal', 'PAYPAL_WEBHOOK_ID'],
  ] as const
  // The site refuses to start with a provider's keys but no webhook secret, so a live or sandbox
  // provider has one.
  const missing = secrets.filter(
    ([name]) => !['live', 'sandbox'].includes(paymentProvider(name)?.mode ?? ''),
  )
  const lines = missing.map(
    ([name, setting]) =>
      `${setting} is not set. It comes from a webhook to ${env().SITE_URL}/api/webhooks/${name}.`,
  )
  const isUnused = missing.length === 1 && !paymentProvider(missing[0]?.[0] ?? 'stripe')
  return isUnused
    ? { label: 'Webhook secrets', tasks: [], note: `One provider is switched off: ${lines[0]}` }
    : { label: 'Webhook secrets', tasks: lines.map((text) => ({ text })) }
}

function jobs(): Item {
  const { running, stalled } = jobHealth()
  const tasks = running
    ? stalled.map((name) => ({
        text: `The job “${name}” has not finished for minutes. The site’s log says why.`,
      }))
    : [
        {
          text: 'No job is running, so no mail is sent and no payment is reconciled. Start the site with “npm start”.',
        },
      ]
  return {
    label: 'Jobs',
    tasks,
    note: `${count(running - stalled.length, 'job is', 'jobs are')} running.`,
  }
}

async function backup(payload: Payload): Promise<Item> {
  const at = (await progress(payload).findOne({ _id: 'backup' }))?.at
  const isRecent = at && now().getTime() - at.getTime() < BACKUP_MS
  return {
    label: 'A recent backup',
    note: at && `The last was made on ${formatInstant(at, env().TIME_ZONE)}.`,
    tasks: isRecent
      ? []
      : [
          {
            text: 'None was made in the last two days. Run “npm run backup”. A site on a public address makes one every night.',
          },
        ],
  }
}

export async function launchChecklist(payload: Payload) {
  const { SITE_URL } = env()
  const site = await payload.findGlobal({ slug: 'site', depth: 0 })
  const samples = await findSamples(await createLocalReq({}, payload))
  const items: Item[] = [
    {
      label: 'Your own content',
      tasks: await ownContentTasks(payload, site, samples),
    },
    await beforeBookingItem(payload),
    webhookSecrets(),
    {
      label: 'HTTPS',
      tasks: SITE_URL.startsWith('https:')
        ? []
        : [
            {
              text: `The site is at ${SITE_URL}. Serve it over HTTPS, and set SITE_URL to that address.`,
            },
          ],
    },
    jobs(),
    await backup(payload),
  ]
  return { items, trialRecords: await countRecords(payload, trialModes) }
}

export type Checklist = Awaited<ReturnType<typeof launchChecklist>>
