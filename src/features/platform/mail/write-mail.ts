import type { PayloadRequest } from 'payload'
import { loadBrand } from '@/features/platform/brand/queries'
import { trialNotice } from '@/lib/base/trial-notice'
import { catalogue, isEditable, type MailName, type MailValues } from './catalogue'
import { quote, renderLetter } from './letter'
import type { Wording } from './wording'

async function savedWording(req: PayloadRequest, name: MailName): Promise<Wording | undefined> {
  if (!isEditable(name)) return undefined
  return (await req.payload.findGlobal({ slug: 'booking-mail', depth: 0, req }))[name]
}

/**
 * A mail whose values include the `mode` of a booking or payment starts with a notice if that is a
 * trial mode.
 */
const noticeFor = (values: object) =>
  'mode' in values ? trialNotice(String(values.mode)) : undefined

/** A mail's subject, HTML and plain text: in the saved wording, unless a preview passes another. */
export async function writeMail<Name extends MailName>(
  req: PayloadRequest,
  name: Name,
  values: MailValues[Name],
  unsaved?: Wording,
) {
  const letter = catalogue[name].write(values, unsaved ?? (await savedWording(req, name)))
  const notice = noticeFor(values)
  const site = await req.payload.findGlobal({ slug: 'site', depth: 0, req })
  const body = notice ? [quote(notice), ...letter.body] : letter.body
  return renderLetter(site, await loadBrand(req.payload, site), { ...letter, body })
}
