import { z } from 'zod'
import { wholeNumber } from '@/lib/base/input'
import { endpoint } from '@/lib/cms/endpoint'
import { countExpired } from './expired'
import { byKind, MAX_MONTHS, retained } from './rules'
import { retentionTimes, setRetentionTimes } from './times'

const months = z.object(
  byKind((kind) => wholeNumber(`The months for ${retained[kind].words[1]}`, 1, MAX_MONTHS)),
  'Give the months for each kind.',
)

const counts = z.object(
  byKind((kind) => wholeNumber(`The count of ${retained[kind].words[1]}`, 0, 1e9)),
  'Send back the counts that the preview gave.',
)

export const retentionEndpoints = [
  endpoint({ method: 'get', path: '/retention', allow: 'owner', handle: retentionTimes }),
  endpoint({
    method: 'post',
    path: '/retention/preview',
    allow: 'owner',
    body: z.object({ months }),
    handle: async (req, { months }) => ({ months, counts: await countExpired(req, months) }),
  }),
  endpoint({
    method: 'post',
    path: '/retention',
    allow: 'owner',
    body: z.object({ months, counts, revision: wholeNumber('The revision', 0, 1e9).optional() }),
    handle: async (req, agreement) => {
      await setRetentionTimes(req, agreement)
      return { success: true, message: 'Saved. What is older goes within 10 minutes.' }
    },
  }),
]
