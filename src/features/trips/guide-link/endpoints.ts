import type { PayloadRequest } from 'payload'
import { z } from 'zod'
import { optionalLine } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { findOrRefuse } from '@/lib/cms/find-or-refuse'
import type { Departure } from '@/payload-types'
import { allowPassports, copyGuideLink, makeGuideLink, revokeGuideLink } from './links'

const showsPassports = z.boolean('showsPassports must be true or false.')
const shown = z.object({ linkId: optionalLine('linkId', 100) })

const action = <Body>(
  name: string,
  body: z.ZodType<Body>,
  act: (req: PayloadRequest, departure: Departure, body: Body) => Promise<object>,
) =>
  endpoint({
    method: 'post',
    path: `/:id/guide-link${name}`,
    allow: 'staff',
    body,
    handle: async (req, input) =>
      act(req, await findOrRefuse(req, 'departures', req.routeParams?.id), input),
  })

export const guideLinkEndpoints = [
  action(
    '',
    z.object({ showsPassports: showsPassports.default(false) }),
    async (req, departure, input) => ({
      ...(await makeGuideLink(req, departure, input.showsPassports)),
      message: 'The link is made. Copy it, and send it to the guide.',
    }),
  ),
  action('/copy', shown, (req, departure, { linkId }) => copyGuideLink(req, departure, linkId)),
  action('/passports', shown.extend({ showsPassports }), async (req, departure, input) => {
    await allowPassports(req, departure, input)
    const change = input.showsPassports ? 'shows' : 'no longer shows'
    return { success: true, message: `The link ${change} passport data.` }
  }),
  action('/revoke', shown, async (req, departure, { linkId }) => {
    await revokeGuideLink(req, departure, linkId)
    return { success: true, message: 'The guide’s link is revoked.' }
  }),
]
