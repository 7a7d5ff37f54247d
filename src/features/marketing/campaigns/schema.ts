import { z } from 'zod'
import { optionalDay, optionalLine, requiredLine, tickBox, wholeNumber } from '@/lib/base/input'
import { callsToAction } from '@/providers/ads/types'

const lines = (label: string) =>
  z
    .array(optionalLine(label, 500), `${label} must be a list of texts.`)
    .max(250, `${label} can be 250 at most.`)
    .transform((list) => list.filter(Boolean))
    .optional()

function budget(label: string) {
  const message = `${label} must be a number from 0 to 10,000,000.`
  const fromText = (value: unknown) =>
    typeof value === 'string' && value.trim() ? Number(value) : value
  return z.preprocess(fromText, z.number(message).min(0, message).max(10_000_000, message))
}

const age = wholeNumber('An age', 0, 120)

const ageRange = z.preprocess(
  (range) => (Array.isArray(range) ? { min: range[0], max: range[1] } : range),
  z
    .object({ min: age, max: age }, 'The ageRange needs a min and a max.')
    .default({ min: 25, max: 65 }),
)

/** A missing value becomes undefined, and an empty value becomes null. */
const clearable = (text: z.ZodType<string, string | null | undefined>) =>
  z
    .string('Give a text, or null to clear it.')
    .nullable()
    .transform((value): string | null | undefined => value)
    .pipe(text)
    .transform((value) => value || null)
    .optional()

const dates = {
  startDate: clearable(optionalDay('The start date')),
  endDate: clearable(optionalDay('The end date')),
}

const callToAction = z.enum(
  callsToAction,
  `The call to action is one of: ${callsToAction.join(', ')}.`,
)

const copy = z.object(
  {
    headline: optionalLine('Headline', 500),
    description: optionalLine('Description', 500),
    headlines: lines('Headlines'),
    descriptions: lines('Descriptions'),
    callToAction: callToAction.optional(),
  },
  'The adCopy must be an object.',
)

/** The revision that the form loaded. */
const revision = wholeNumber('The revision', 0, 1_000_000).optional()

export const campaignSchema = z.object({
  name: requiredLine('Campaign name', 80),
  objective: z
    .enum(['conversions', 'traffic'], 'The objective is conversions or traffic.')
    .default('conversions'),
  dailyBudget: budget('The daily budget').default(20),
  totalBudget: budget('The total budget').default(500),
  ...dates,
  audiences: lines('Audiences'),
  targeting: z
    .object({ locations: lines('Locations'), ageRange }, 'The targeting must be an object.')
    .prefault({}),
  adCopy: copy.prefault({}),
  keywords: lines('Keywords'),
  tour: optionalLine('Tour', 24),
  picture: optionalLine('Picture', 24),
  landingPath: optionalLine('Landing page', 200),
  draft: tickBox,
  /** An idempotency key: the same key always means the same campaign. */
  key: optionalLine('The key', 100),
  revision,
  /** Refuses a new campaign that has the name of another at its network. */
  uniqueName: tickBox,
})

export type CampaignInput = z.output<typeof campaignSchema>

export const changeSchema = z.object({
  dailyBudget: budget('The daily budget').optional(),
  totalBudget: budget('The total budget').optional(),
  ...dates,
  adCopy: copy.prefault({}),
  tour: clearable(optionalLine('Tour', 24)),
  picture: clearable(optionalLine('Picture', 24)),
  landingPath: optionalLine('Landing page', 200).transform((path) => path || undefined),
  revision,
})

export type ChangeInput = z.output<typeof changeSchema>

export const toggleSchema = z.object({
  status: z.enum(['active', 'paused'], 'The status is active or paused.'),
})
