import type { PayloadRequest } from 'payload'
import { richTextHtml } from '@/features/catalog/content/rich-text-html'
import { companyOf } from '@/features/platform/company/company'
import { facts, type Fact } from '@/features/trips/offline/parts'
import { withPhoneLinks } from '@/features/trips/offline/phones'
import type { Section } from '@/features/trips/offline/sheet'
import { markup } from '@/lib/base/html'
import type { Departure } from '@/payload-types'
import type { itineraryOf } from './itinerary'

// What the traveller's sheet and the guide's have in common.

type Days = Awaited<ReturnType<typeof itineraryOf>>['days']

const overnight = (lodging: string | null | undefined) =>
  lodging && markup`<p><b>Overnight:</b> ${lodging}</p>`

/** A card for each day. The page shows today's, by the device's clock, since a copy is read later. */
export const todayCards = (days: Days) =>
  markup`${days.map(
    ({ day, date, label, title, lodging, sun }) =>
      markup`<div class="today dark" data-day="${day}" hidden><p class="label">Today · ${label} · ${date}</p><h2><a href="#day-${day}">${title}</a></h2>${overnight(lodging)}${facts(sun, 'light')}</div>`,
  )}`

export const planSection = (days: Days): Section | false =>
  days.length > 0 && {
    id: 'plan',
    title: 'Day by day',
    short: 'Plan',
    body: markup`${days.map(
      ({ day, date, label, title, description, places, lodging, sun }) =>
        markup`<div class="entry" id="day-${day}"><p class="label">${label} · ${date}</p><h3>${title}</h3>${places && markup`<p class="small" translate="no">${places}</p>`}${description && markup`<div class="prose">${richTextHtml(description)}</div>`}${overnight(lodging)}${facts(sun, 'light')}</div>`,
    )}${days.some(({ sun }) => sun.length) && markup`<p class="small">All times are local.</p>`}`,
  }

export const meetingSection = ({ meetingPoint }: Departure): Section | false =>
  Boolean(meetingPoint) && {
    id: 'meeting',
    title: 'Where we meet',
    short: false,
    body: markup`<p class="lines">${meetingPoint}</p>`,
  }

export async function numbersSection(
  req: PayloadRequest,
  { coordinator }: Departure,
): Promise<Section | false> {
  const site = await req.payload.findGlobal({ slug: 'site', depth: 0 })
  const { emergencyPhone, phone, isSample } = companyOf(site)
  const sample = (label: string) => (isSample ? `${label} (sample)` : label)
  const numbers = [
    [sample('Emergency'), emergencyPhone],
    ['Coordinator', coordinator],
    [sample('Office'), phone],
  ] as const
  const body = facts(
    numbers.map(([label, text]): Fact => [label, text && withPhoneLinks(text)]),
    'facts ruled',
  )
  return body && { id: 'numbers', title: 'Emergency numbers', short: 'Numbers', body }
}
