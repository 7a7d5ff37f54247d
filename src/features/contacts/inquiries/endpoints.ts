import { addDataAndFileToRequest, type Endpoint, type PayloadRequest } from 'payload'
import { HONEYPOT } from '@/lib/base/honeypot'
import { staff } from '@/lib/cms/access'
import { endpoint, seeOther } from '@/lib/cms/endpoint'
import { isMultipart, isPlainFormPost } from '@/lib/cms/request-body'
import { requireRightTypes } from '@/lib/cms/wrong-types'
import type { Inquiry } from '@/payload-types'
import { receiveInquiry } from './receive-inquiry'
import { contactSchema, inquirySchema, type InquiryInput } from './schema'

const inquiryHandler =
  (defaultSource: string) => async (req: PayloadRequest, input: InquiryInput) => {
    // A bot gets the same response as a person, so that it cannot tell that it was caught.
    if (!input[HONEYPOT])
      await receiveInquiry(req, { ...input, source: input.source || defaultSource })
    return isPlainFormPost(req)
      ? seeOther('/thank-you')
      : Response.json({ success: true, message: 'Message sent successfully!' }, { status: 201 })
  }

export const contactEndpoint = endpoint({
  method: 'post',
  path: '/contact',
  allow: 'anyone',
  body: contactSchema,
  handle: inquiryHandler('Contact Page'),
})

const visitorEndpoint = endpoint({
  method: 'post',
  path: '/',
  allow: 'anyone',
  body: inquirySchema,
  handle: inquiryHandler(''),
})

/** The site's forms always carry the honeypot, also when the visitor happens to be signed in. */
async function isStaffEntry(req: PayloadRequest) {
  if (!staff({ req }) || isPlainFormPost(req)) return false
  return isMultipart(req) || !(await req.clone?.().text())?.includes(`"${HONEYPOT}"`)
}

async function createStaffEntry(req: PayloadRequest) {
  await addDataAndFileToRequest(req)
  requireRightTypes(req.payload.collections.inquiries.config.flattenedFields, req.data ?? {})
  const doc = await req.payload.create({
    collection: 'inquiries',
    data: (req.data ?? {}) as Inquiry,
    depth: 0,
    overrideAccess: false,
    req,
  })
  return Response.json({ doc, success: true, message: 'Inquiry saved.' }, { status: 201 })
}

/** Replaces Payload's own "create" route, so it also handles the admin's form. */
export const createInquiryEndpoint: Endpoint = {
  ...visitorEndpoint,
  handler: async (req) =>
    (await isStaffEntry(req)) ? createStaffEntry(req) : visitorEndpoint.handler(req),
}
