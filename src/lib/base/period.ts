import { z } from 'zod'
import { optionalDay } from './input'

/** Both days are included. An empty one leaves the period open at that end. */
export const period = z
  .object({ from: optionalDay('From'), to: optionalDay('To') })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ['to'],
    message: 'The last day cannot be before the first.',
  })

export type Period = z.output<typeof period>

export const wholePeriod = period
  .refine(({ from }) => from, { path: ['from'], message: 'Give the first day (from).' })
  .refine(({ to }) => to, { path: ['to'], message: 'Give the last day (to).' })
