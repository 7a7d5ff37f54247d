import type { PayloadRequest } from 'payload'
import { advertisingRequest } from '@/features/platform/consent/links'
import { mayMail } from '@/features/platform/mail/flood-guard'
import { button, facts, note, paragraph, quote, siteLink } from '@/features/platform/mail/letter'
import { notifyStaff, queueMail } from '@/features/platform/mail/queue-mail'
import type { Inquiry } from '@/payload-types'

type Received = Inquiry & { email: string }

export async function notifyOfInquiry(req: PayloadRequest, inquiry: Received, tourTitle?: string) {
  const { id, name, email, phone, source, message } = inquiry
  await notifyStaff(
    req,
    { kind: 'inquiry-notification', replyTo: email, about: email, cause: id },
    {
      subject: `New inquiry from ${name}`,
      heading: 'New inquiry',
      body: [
        facts([
          ['Name', name],
          ['Email', email],
          ['Phone', phone],
          ['Tour', tourTitle],
          ['Source', source],
        ]),
        Boolean(message) && quote(message ?? ''),
        button('Open the inquiry', siteLink(`/admin/collections/inquiries/${id}`)),
        note('Reply to this mail to answer them.'),
      ],
    },
  )
}

/** Repeats nothing that was typed, not even the name: the address may be a stranger's. */
export async function acknowledgeInquiry(
  req: PayloadRequest,
  { id, email }: Received,
  askForConsent: boolean,
) {
  if (!(await mayMail(req, { name: 'acknowledgement', perDay: 3 }, email))) return
  const { replyNote } = await req.payload.findGlobal({ slug: 'contact-page', depth: 0, req })
  await queueMail(
    req,
    { to: email, kind: 'inquiry-acknowledgement', cause: id },
    {
      subject: 'We have your message',
      body: [
        paragraph(`Thank you for writing to us. ${replyNote || 'We will get back to you soon.'}`),
        askForConsent && advertisingRequest(req.payload, email),
        note(
          'If you did not write to us, someone else typed your address. There is nothing to do.',
        ),
      ],
    },
  )
}
