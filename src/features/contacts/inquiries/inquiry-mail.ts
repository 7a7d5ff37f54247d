import type { PayloadRequest } from 'payload'
import { advertisingLinks } from '@/features/platform/consent/links'
import { mayMail } from '@/features/platform/mail/flood-guard'
import { notifyStaff, queueMail } from '@/features/platform/mail/queue-mail'
import type { Inquiry } from '@/payload-types'

type Received = Inquiry & { email: string }

export async function notifyOfInquiry(req: PayloadRequest, inquiry: Received, tourTitle?: string) {
  const { id, name, email, phone, source, message } = inquiry
  await notifyStaff(req, { replyTo: email, about: email, cause: id }, 'newInquiry', {
    id,
    name,
    email,
    phone,
    source,
    message,
    tour: tourTitle,
  })
}

/**
 * The mail quotes nothing from the form, not even the name, because the address may be a
 * stranger's.
 */
export async function acknowledgeInquiry(
  req: PayloadRequest,
  { id, email }: Received,
  askForConsent: boolean,
) {
  if (!(await mayMail(req, { name: 'acknowledgement', perDay: 3 }, email))) return
  const { replyNote } = await req.payload.findGlobal({ slug: 'contact-page', depth: 0, req })
  await queueMail(req, { to: email, cause: id }, 'inquiryReceived', {
    replyNote: replyNote || 'We will get back to you soon.',
    advertising: askForConsent ? advertisingLinks(req.payload, email) : undefined,
  })
}
