import { z } from 'zod'
import { optionalLine, requiredLine, tickBox, wholeNumber } from '@/lib/input'
import { callsToAction } from '@/providers/ads/types'

const lines = (label: string) =>
  z
    .array(optionalLine(label, 500), `${label} must be a list of texts.`)
    .max(250, `${label} can be 250 at most.`)
    .transform((list) => list.filter(Boolean))
    .optional()

function budget(label: string, fallback: number) {
  const message = `${label} must be a number from 0 to 10,000,000.`
  const fromText = (value: unknown) =>
    typeof value === 'string' && value.trim() ? Number(value) : value
  return z.preprocess(
    fromText,
    z.number(message).min(0, message).max(10_000_000, message).default(fallback),
  )
}

const age = wholeNumber('An age', 0, 120)

const ageRange = z.preprocess(
  (range) => (Array.isArray(range) ? { min: range[0], max: range[1] } : range),
  z
    .object({ min: age, max: age }, 'The ageRange needs a min and a max.')
    .default({ min: 25, max: 65 }),
)

export const campaignSchema = z.object({
  name: requiredLine('Campaign name', 80),
  objective: z
    .enum(['conversions', 'traffic'], 'The objective is conversions or traffic.')
    .default('conversions'),
  dailyBudget: budget('The daily budget', 20),
  totalBudget: budget('The total budget', 500),
  audiences: lines('Audiences'),
  targeting: z
    .object({ locations: lines('Locations'), ageRange }, 'The targeting must be an object.')
    .prefault({}),
  adCopy: z
    .object(
      {
        headline: optionalLine('Headline', 500),
        description: optionalLine('Description', 500),
        headlines: lines('Headlines'),
        descriptions: lines('Descriptions'),
        callToAction: z
          .enum(callsToAction, `The call to action is one of: ${callsToAction.join(', ')}.`)
          .default('Learn More'),
      },
      'The adCopy must be an object.',
    )
    .prefault({}),
  keywords: lines('Keywords'),
  tour: optionalLine('Tour', 24),
  picture: optionalLine('Picture', 24),
  landingPath: optionalLine('Landing page', 200),
  draft: tickBox,
  /** The same key always means the same campaign. */
  key: optionalLine('The key', 100),
})

export type CampaignInput = z.output<typeof campaignSchema>

export const toggleSchema = z.object({
  status: z.enum(['active', 'paused'], 'The status is active or paused.'),
})
