import type { CollectionSlug, Payload, Where } from 'payload'
import { requiredLegalPages } from '@/features/catalog/content/legal-pages'
import { countRecords, trialModes } from '@/features/office/trial/remove-records'
import { DAY_MS, now } from '@/lib/base/clock'
import { formatInstant } from '@/lib/base/time-zone'
import { count } from '@/lib/base/words'
import { published } from '@/lib/cms/access'
import { progress } from '@/lib/db/progress'
import { env } from '@/lib/env'
import { operatorDay } from '@/lib/env/operator-day'
import { jobHealth } from '@/lib/runtime/jobs'
import { paymentProvider } from '@/providers/payments'
import type { Item, Task } from './checklist-item'
import { beforeBookingItem } from './selling-checklist'

const BACKUP_MS = 2 * DAY_MS

async function samples(payload: Payload): Promise<Task[]> {
  const marked = { isSample: { equals: true } }
  const kinds: [CollectionSlug, string, Where][] = [
    [
      'tours',
      'Sample reviews or photographer',
      {
        ...published,
        or: [{ 'reviews.isSample': marked.isSample }, { 'photographer.isSample': marked.isSample }],
      },
    ],
    [
      'departures',
      'Sample departure',
      { ...marked, endDate: { greater_than_equal: operatorDay() } },
    ],
    ['policies', 'Sample policy', marked],
    ['legal-pages', 'Sample legal text', marked],
  ]
  const { contact, reviews } = await payload.findGlobal({ slug: 'site', depth: 0 })
  const tasks = [
    contact?.isSample && 'Sample contact details',
    reviews?.isSample && 'Sample review figures',
  ].flatMap((text) => (text ? { text, href: '/admin/globals/site' } : []))
  for (const [collection, what, where] of kinds) {
    const { docs } = await payload.db.find<{ id: string; title?: string; name?: string }>({
      collection,
      where,
      pagination: false,
    })
    tasks.push(
      ...docs.map(({ id, title, name }) => ({
        text: `${what}: ${title ?? name}`,
        href: `/admin/collections/${collection}/${id}`,
      })),
    )
  }
  return tasks
}

async function missingLegalPages(payload: Payload): Promise<Task[]> {
  const { docs } = await payload.find({ collection: 'legal-pages', select: { path: true } })
  return Object.entries(requiredLegalPages)
    .filter(([path]) => !docs.some((page) => page.path === path))
    .map(([path, title]) => ({
      text: `Missing legal text: ${title}, at ${path}`,
      href: '/admin/collections/legal-pages/create',
    }))
}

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
  const items: Item[] = [
    {
      label: 'Your own content',
      tasks: [...(await missingLegalPages(payload)), ...(await samples(payload))],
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
