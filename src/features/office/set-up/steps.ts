import type { Payload, PayloadRequest } from 'payload'
import { listTourLinks } from '@/features/catalog/tours/queries'
import { findSamples, isStillSample, type Samples } from '@/features/office/samples/find-samples'
import type { Item, Task } from '@/features/office/system-test/checklist-item'
import {
  brandTasks,
  contactTasks,
  legalTasks,
} from '@/features/office/system-test/content-checklist'
import { companyTasks } from '@/features/office/system-test/selling-checklist'
import { currentPause } from '@/features/platform/mail/pause'
import { isMailSetUp } from '@/features/platform/mail/queue-mail'
import { bankAccount } from '@/features/sales/payments/methods'
import { providerNotes } from '@/features/sales/payments/provider-notes'
import { paymentProvider } from '@/providers/payments'

const SYSTEM_TEST = '/admin/system-test'

async function tourTasks(payload: Payload, { records }: Samples): Promise<Task[]> {
  const samples = new Set(records.filter(isStillSample).map(({ id }) => id))
  const hasOwn = (await listTourLinks(payload)).some(({ id }) => !samples.has(id))
  const href = '/admin/collections/tours/create'
  return hasOwn ? [] : [{ text: 'Write and publish a tour', href }]
}

async function policyTasks(payload: Payload): Promise<Task[]> {
  const { docs } = await payload.find({
    collection: 'policies',
    sort: '-createdAt',
    pagination: false,
  })
  const own = docs.find(({ isSample }) => !isSample)
  const href = '/admin/collections/policies'
  if (!own) return [{ text: 'Add your policy, or change a sample and untick “Sample”', href }]
  const standard = docs.find(({ defaultFor }) => defaultFor === 'listed')
  if (!standard?.isSample) return []
  const text = `New departures still get the sample policy. Make “${own.name}” the default for listed departures`
  return [{ text, href: `${href}/${own.id}` }]
}

async function mailTasks(payload: Payload): Promise<Task[]> {
  const href = SYSTEM_TEST
  if (!isMailSetUp()) return [{ text: 'Set SMTP_URL, restart the site, and send a test', href }]
  const pause = await currentPause(payload)
  return pause ? [{ text: `Mail is not going out: ${pause.error}`, href }] : []
}

async function paymentTasks(payload: Payload): Promise<Task[]> {
  const isLive = providerNotes.some(({ name }) => paymentProvider(name)?.mode === 'live')
  if (isLive || (await bankAccount(payload))) return []
  return [
    { text: 'Enter your bank account, for transfers', href: '/admin/globals/payment-settings' },
    { text: 'Or set the live keys of Stripe or PayPal, restart, and test them', href: SYSTEM_TEST },
  ]
}

/** The first things to do with a new site. Each is done when it has no tasks left. */
export async function setUpSteps(req: PayloadRequest) {
  const { payload } = req
  const site = await payload.findGlobal({ slug: 'site', depth: 0 })
  const samples = await findSamples(req)
  const steps: Item[] = [
    {
      label: 'Name and logo',
      note: 'Put yours on the site, the mail and the PDFs. Your colour and type are set with the logo.',
      tasks: brandTasks(site, samples),
    },
    {
      label: 'Company',
      note: 'Say who sells the tours and how to reach you, then untick “Sample”.',
      tasks: [...companyTasks(site, false), ...contactTasks(site)],
    },
    {
      label: 'First tour',
      note: 'A tour is the page. Its dates, seats and price go under Departures.',
      tasks: await tourTasks(payload, samples),
    },
    {
      label: 'Policy',
      note: 'Say when travellers pay and what they get back, and write your legal texts.',
      tasks: [...(await policyTasks(payload)), ...(await legalTasks(payload))],
    },
    {
      label: 'Mail',
      note: 'Confirmations and receipts need a mail server, which is set where the site runs.',
      tasks: await mailTasks(payload),
    },
    {
      label: 'Payments',
      note: 'Give travellers one real way to pay.',
      tasks: await paymentTasks(payload),
    },
  ]
  return { steps, hasSamples: samples.globals.length > 0 || samples.records.some(isStillSample) }
}

export type SetUp = Awaited<ReturnType<typeof setUpSteps>>
