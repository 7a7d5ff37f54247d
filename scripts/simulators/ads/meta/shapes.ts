import { z } from 'zod'
import { json, PAGE_ID, PIXEL_ID } from './graph'

const EU = 'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(
  ' ',
)

const name = z.string().min(1).max(400)
const amount = json(z.int().positive())
const age = z.int().min(13).max(65)
const time = z.iso.datetime({ offset: true })
const link = z.url({ protocol: /^https?$/ })
const status = z
  .enum(['ACTIVE', 'PAUSED'])
  .transform((value) => (value === 'ACTIVE' ? 'active' : 'paused'))

export const statusChange = z.strictObject({ status })

export const campaign = z.strictObject({
  name,
  status,
  objective: z.enum(['OUTCOME_TRAFFIC', 'OUTCOME_LEADS', 'OUTCOME_SALES']),
  special_ad_categories: json(z.array(z.string())),
  is_adset_budget_sharing_enabled: json(z.boolean()),
  spend_cap: amount.optional(),
})

const targeting = z
  .strictObject({
    geo_locations: z.strictObject({ countries: z.array(z.string().regex(/^[A-Z]{2}$/)).min(1) }),
    age_min: age,
    age_max: age,
    custom_audiences: z.array(z.strictObject({ id: z.string() })).optional(),
    targeting_relaxation_types: z.strictObject({ custom_audience: z.literal([0, 1]) }).optional(),
    targeting_automation: z.strictObject({ advantage_audience: z.literal([0, 1]) }),
  })
  .refine(({ age_min, age_max }) => age_min <= age_max, 'the minimum age is above the maximum')
  .refine(
    ({ age_min, age_max, targeting_automation }) =>
      !targeting_automation.advantage_audience ||
      (age_min >= 18 && age_min <= 25 && age_max === 65),
    'an Advantage+ audience starts at 18 to 25 and has no upper age',
  )

export const adSet = z
  .strictObject({
    name,
    status,
    campaign_id: z.string(),
    daily_budget: amount.optional(),
    lifetime_budget: amount.optional(),
    start_time: time.optional(),
    end_time: time.optional(),
    billing_event: z.enum(['IMPRESSIONS', 'LINK_CLICKS']),
    optimization_goal: z.enum(['LINK_CLICKS', 'LANDING_PAGE_VIEWS', 'OFFSITE_CONVERSIONS']),
    bid_strategy: z.literal('LOWEST_COST_WITHOUT_CAP'),
    destination_type: z.literal('WEBSITE').optional(),
    promoted_object: json(
      z.strictObject({
        pixel_id: z.literal(PIXEL_ID),
        custom_event_type: z.enum(['LEAD', 'PURCHASE']),
      }),
    ).optional(),
    targeting: json(targeting),
    dsa_beneficiary: z.string().optional(),
    dsa_payor: z.string().optional(),
  })
  .refine(
    (set) => !set.daily_budget !== !set.lifetime_budget,
    'Give a daily or a lifetime budget, not both.',
  )
  .refine((set) => !set.lifetime_budget || set.end_time, 'A lifetime budget needs an end time.')
  .refine(
    (set) => set.optimization_goal !== 'OFFSITE_CONVERSIONS' || set.promoted_object,
    'A conversion goal needs a pixel.',
  )
  .refine(
    (set) =>
      !set.targeting.geo_locations.countries.some((code) => EU.includes(code)) ||
      (set.dsa_beneficiary && set.dsa_payor),
    'Ads in the EU must name their beneficiary and payer.',
  )

export const campaignChange = z.strictObject({ spend_cap: amount })

export const adSetChange = z.strictObject({
  daily_budget: amount.optional(),
  start_time: time.optional(),
  end_time: time.or(z.literal('0')).optional(),
  targeting: json(targeting).optional(),
})

export const image = z.strictObject({
  bytes: z.base64().regex(/^(\/9j\/|iVBOR)/, 'must be a JPEG or PNG picture'),
})

export const creative = z.strictObject({
  name: name.optional(),
  object_story_spec: json(
    z.strictObject({
      page_id: z.literal(PAGE_ID, 'must be a Page that the token may advertise for'),
      link_data: z.strictObject({
        link,
        message: z.string().min(1),
        name: z.string().optional(),
        description: z.string().optional(),
        image_hash: z.string(),
        call_to_action: z.strictObject({
          type: z.enum(['LEARN_MORE', 'BOOK_NOW', 'BOOK_TRAVEL', 'SIGN_UP', 'GET_DETAILS']),
          value: z.strictObject({ link }).optional(),
        }),
      }),
    }),
  ),
})

export const adChange = z.strictObject({
  creative: json(z.strictObject({ creative_id: z.string() })),
  conversion_domain: z.string().optional(),
})

export const ad = adChange.extend({ name, status, adset_id: z.string() })
