import type { Where } from 'payload'
import { catalogue, namesIn } from '@/features/platform/mail/catalogue'

/** Leaves out the notices that staff get. */
export const toVisitors: Where = {
  kind: { not_in: namesIn('staff').map((name) => catalogue[name].kind) },
  about: { exists: false },
}
