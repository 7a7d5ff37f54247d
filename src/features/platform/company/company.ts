import { siteMode } from '@/features/platform/trade-mode/rules'
import type { Site } from '@/payload-types'

/** What the site is called until its owner names it. */
export const NO_NAME_YET = 'Guided Tours'

export const tourNoun = ({ words }: Pick<Site, 'words'>) => words?.tour?.trim() || 'tour'

export type Company = NonNullable<Site['company']>

/** The company's details. A live site never prints the sample ones. */
export const companyOf = ({ company }: Pick<Site, 'company'>): Company =>
  !company || (company.isSample && siteMode() === 'live') ? {} : company

const filled = (texts: (string | null | undefined | false)[]) =>
  texts.flatMap((text) => (text && text.trim()) || [])

export const oneLine = (text: string | null | undefined) =>
  filled((text ?? '').split('\n').map((line) => line.replace(/,\s*$/, ''))).join(', ')

const numbers = ({ vatNumber, registrationNumber, licence }: Company) =>
  filled([
    vatNumber && `VAT number: ${vatNumber}`,
    registrationNumber && `Registration: ${registrationNumber}`,
    licence && `Licence: ${licence}`,
  ])

export const insurerOf = ({ insurer, insurerContact }: Company) =>
  filled([insurer, oneLine(insurerContact)]).join(', ')

/** The seller's name, address and numbers, one to a line, as a paper or a receipt is headed. */
export function sellerLines(site: Site) {
  const company = companyOf(site)
  const { email, isSample } = site.contact ?? {}
  return filled([
    company.legalName || site.name,
    ...(company.address ?? '').split('\n'),
    ...numbers(company),
    company.phone,
    !(isSample && siteMode() === 'live') && email,
    company.isSample && '(Sample details)',
  ])
}

/** The small print under each page and each mail. It is empty until the details are filled in. */
export function smallPrint(site: Site) {
  const company = companyOf(site)
  const { legalName, address, emergencyPhone, isSample } = company
  const insurer = insurerOf(company)
  const parts = filled([
    legalName,
    oneLine(address),
    ...numbers(company),
    insurer && `Insolvency protection: ${insurer}`,
    emergencyPhone && `Emergency phone: ${emergencyPhone}`,
  ])
  return parts.join(' · ') + (parts.length && isSample ? ' (sample details)' : '')
}

/**
 * Fills the blanks of the standard information form: XY and YZ, as the official texts have them,
 * and `{insurer contact}`. A blank stays while its detail is missing.
 */
export const withBlanksFilled = (text: string, company: Company) =>
  text.replace(/\bXY\b|\bYZ\b|\{insurer contact\}/g, (blank) => {
    if (blank === 'XY') return company.legalName || blank
    return (blank === 'YZ' ? company.insurer : oneLine(company.insurerContact)) || blank
  })
