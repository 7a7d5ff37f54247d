import { z } from 'zod'
import { endpoint } from '@/lib/cms/endpoint'
import { databaseOf } from '@/lib/db/model'
import { markDone, markUndone } from '@/lib/db/progress'
import { PUT_AWAY } from './on-home'

export const setUpEndpoint = endpoint({
  method: 'post',
  path: '/set-up-guide',
  allow: 'owner',
  body: z.object({ putAway: z.boolean('Send putAway: true or false.') }),
  handle: async ({ payload }, { putAway }) => {
    await (putAway ? markDone : markUndone)(databaseOf(payload), PUT_AWAY)
    const message = putAway
      ? 'The guide is put away. You find it under Settings → Set-up guide.'
      : 'The guide is back on Today.'
    return { success: true, message }
  },
})
