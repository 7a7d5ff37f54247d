import type { Payload } from 'payload'
import { companyOf, withBlanksFilled } from '@/features/platform/company/company'
import { siteMode } from '@/features/platform/trade-mode/rules'
import type { LegalPage, Site } from '@/payload-types'
import { INFORMATION_FORM } from './legal-pages'

const WORDS = ['title', 'intro', 'heading', 'text']

/** The owner's standard information form, with its blanks filled. A live site shows no sample. */
export async function informationForm(payload: Payload, site: Site) {
  const where = { path: { equals: INFORMATION_FORM } }
  const [page] = (await payload.find({ collection: 'legal-pages', where, depth: 0 })).docs
  if (!page || (page.isSample && siteMode() === 'live')) return undefined
  const company = companyOf(site)
  return JSON.parse(JSON.stringify(page), (key, value: unknown) =>
    WORDS.includes(key) && typeof value === 'string' ? withBlanksFilled(value, company) : value,
  ) as LegalPage
}
