import { z } from 'zod'

const action = z.enum(['publish', 'unpublish'], 'The action must be publish or unpublish.')

export type Action = z.infer<typeof action>

export const scheduleBody = z.object({
  action,
  at: z.iso.datetime({
    local: true,
    offset: true,
    error: 'Give the whole date and time, such as 2027-03-01T09:00.',
  }),
})

export const cancelBody = z.object({ action })

/** A schedule as the API gives it. One with a `problem` has failed, and is not tried again. */
export type ShownSchedule = { action: Action; at: string; problem?: string }
