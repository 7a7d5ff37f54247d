import { z } from 'zod'
import { optionalLine, optionalText } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { catalogue, mailNames } from './catalogue'
import { describePause, probeNow } from './pause'
import { wordingParts } from './wording'
import { writeMail } from './write-mail'

/** Writes a mail with sample values. `kind` is its name in the catalogue. */
export const previewEndpoint = endpoint({
  method: 'post',
  path: '/preview',
  allow: 'staff',
  body: z.object({
    kind: z.enum(mailNames, 'There is no mail of this name.'),
    subject: optionalLine(wordingParts.subject.label, wordingParts.subject.maxLength),
    body: optionalText(wordingParts.body.label, wordingParts.body.maxLength),
  }),
  handle: (req, { kind, ...wording }) => writeMail(req, kind, catalogue[kind].sample, wording),
})

export const messageEndpoints = [
  endpoint({
    method: 'get',
    path: '/pause',
    allow: 'staff',
    handle: async ({ payload }) => ({ pause: await describePause(payload) }),
  }),
  endpoint({
    method: 'post',
    path: '/try-now',
    allow: 'staff',
    handle: async ({ payload }) => {
      await probeNow(payload)
      return { success: true, message: 'Trying now. The notice goes once a mail gets through.' }
    },
  }),
]
