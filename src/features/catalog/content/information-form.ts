import type { Payload } from 'payload'
import { companyOf, withBlanksFilled } from '@/features/platform/company/company'
import { siteMode } from '@/features/platform/trade-mode/rules'
import type { LegalPage, Site } from '@/payload-types'
import { INFORMATION_FORM, publishedLegalPage } from './legal-pages'

const WORDS = ['title', 'intro', 'heading', 'text']

export function withFormBlanksFilled(page: LegalPage, site: Site) {
  const company = companyOf(site)
  return JSON.parse(JSON.stringify(page), (key, value: unknown) =>
    WORDS.includes(key) && typeof value === 'string' ? withBlanksFilled(value, company) : value,
  ) as LegalPage
}

/** The owner's standard information form, with its blanks filled. A live site shows no sample. */
export async function informationForm(payload: Payload, site: Site) {
  const page = await publishedLegalPage(payload, INFORMATION_FORM)
  if (!page || (page.isSample && siteMode() === 'live')) return undefined
  return withFormBlanksFilled(page, site)
}
