import { createLocalReq, type Payload } from 'payload'
import { informationForm } from '@/features/catalog/content/information-form'
import { INFORMATION_FORM } from '@/features/catalog/content/legal-pages'
import { withDraftContent } from '@/features/catalog/departures/booked-tour'
import { startTimeOf } from '@/features/catalog/departures/offer'
import { isPackage } from '@/features/catalog/departures/package-rules'
import { comingDepartures } from '@/features/catalog/departures/queries'
import { missingFacts } from '@/features/catalog/tours/practical-facts'
import type { Company } from '@/features/platform/company/company'
import { withAnd } from '@/lib/base/words'
import { idOf } from '@/lib/cms/relation'
import type { Site, Tour } from '@/payload-types'
import type { Item, Task } from './checklist-item'

const FOR_ALL = { legalName: 'legal name', address: 'address', phone: 'office phone' }

const FOR_PACKAGES = {
  insurer: 'insolvency insurer',
  insurerContact: 'how to reach the insurer',
  emergencyPhone: 'emergency phone',
  contractNotes: 'notes on each package contract',
}

export function companyTasks({ company = {} }: Site, sellsPackages: boolean): Task[] {
  const href = '/admin/globals/site'
  if (company.isSample) return [{ text: 'Sample company details', href }]
  const missing = Object.entries({ ...FOR_ALL, ...(sellsPackages && FOR_PACKAGES) })
    .filter(([name]) => !String(company[name as keyof Company] ?? '').trim())
    .map(([, words]) => words)
  return missing.length ? [{ text: `Missing company details: ${withAnd(missing)}`, href }] : []
}

async function formTasks(payload: Payload, site: Site): Promise<Task[]> {
  const form = await informationForm(payload, site)
  const href = '/admin/collections/legal-pages'
  if (!form || form.isSample) {
    const text = `Missing: your country’s standard information form, as the legal page at ${INFORMATION_FORM}`
    return [{ text, href }]
  }
  const blanks = new Set(JSON.stringify(form).match(/\bXY\b|\bYZ\b|\{insurer contact\}/g))
  const text = `The standard information form still has blanks: ${withAnd(blanks)}`
  return blanks.size ? [{ text, href: '/admin/globals/site' }] : []
}

/** What is missing from the information that travellers get before they pay. */
export async function beforeBookingItem(payload: Payload): Promise<Item> {
  const departures = await comingDepartures(await createLocalReq({}, payload))
  const tours = new Map<string, Tour>()
  for (const id of new Set(departures.map(({ tour }) => idOf(tour)))) {
    const tour = await payload.findByID({ collection: 'tours', id, depth: 0, disableErrors: true })
    if (tour) tours.set(id, await withDraftContent(payload, tour))
  }
  const packages = new Set<Tour>()
  const withoutTime: Task[] = []
  for (const departure of departures.filter(({ isDemo }) => !isDemo)) {
    const tour = tours.get(idOf(departure.tour))
    const href = `/admin/collections/departures/${departure.id}`
    if (tour && isPackage(departure, tour.stay)) packages.add(tour)
    else if (!startTimeOf(departure))
      withoutTime.push({ text: `No start time: ${departure.name}`, href })
  }
  const site = await payload.findGlobal({ slug: 'site', depth: 0 })
  return {
    label: 'Information before booking',
    note: 'This finds empty fields. It cannot tell whether what you wrote meets your law.',
    tasks: [
      ...companyTasks(site, packages.size > 0),
      ...(packages.size ? await formTasks(payload, site) : []),
      ...[...packages]
        .filter((tour) => missingFacts(tour).length)
        .map((tour) => ({
          text: `Missing from ${tour.title}: ${missingFacts(tour).join('; ')}`,
          href: `/admin/collections/tours/${tour.id}`,
        })),
      ...withoutTime,
    ],
  }
}
