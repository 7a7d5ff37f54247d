import type { Payload } from 'payload'
import { published } from '@/lib/cms/access'

/** The full legal texts. The checkout, the forms and the footer link to them. */
export const requiredLegalPages: Record<string, string> = {
  '/privacy': 'Privacy Policy',
  '/terms': 'Terms of Service',
}

/** The standard information form for packages. It has no short version. */
export const INFORMATION_FORM = '/legal/package-travel'

export const isShortVersion = (path: string) => path.startsWith('/legal/')

/** The path of a full text's short version, or of a short version's full text. */
export const otherVersionOf = (path: string) =>
  isShortVersion(path) ? path.replace('/legal', '') : `/legal${path}`

export async function publishedLegalPage(payload: Payload, path: string) {
  const where = { ...published, path: { equals: path } }
  return (await payload.find({ collection: 'legal-pages', where, depth: 0 })).docs.at(0)
}
