import { z } from 'zod'
import { accountDay } from '../spending'
import { type Campaign, type Fields, newId, type Part, type State } from '../state'
import { checked, type World } from '../world'
import { adsError, badField, COUNTRIES, CUSTOMER } from './account'

export const status = z
  .enum(['ENABLED', 'PAUSED'])
  .transform((value) => (value === 'ENABLED' ? 'active' : 'paused'))

const words = (max: number) =>
  z
    .string()
    .min(1)
    .refine((text) => [...text].length <= max, 'Too long.')

const assets = (min: number, max: number, length: number) =>
  z
    .array(z.object({ text: words(length) }))
    .min(min, 'Too few.')
    .max(max, 'Too many.')
    .refine(
      (all) => new Set(all.map(({ text }) => text)).size === all.length,
      'Assets are duplicated.',
    )

const budget = z.object({
  amountMicros: z.coerce.number().positive(),
  totalAmountMicros: z.never('A budget is daily or total, not both.').optional(),
  explicitlyShared: z.literal(false),
})

const campaign = z
  .looseObject({
    name: words(255),
    status,
    advertisingChannelType: z.literal('SEARCH'),
    campaignBudget: z.string(),
    networkSettings: z.object({ targetGoogleSearch: z.literal(true) }),
    containsEuPoliticalAdvertising: z.literal('DOES_NOT_CONTAIN_EU_POLITICAL_ADVERTISING'),
    endDate: z.never('Cannot find field.').optional(),
  })
  .refine(
    (fields) => fields.targetSpend ?? fields.maximizeConversions ?? fields.manualCpc,
    'A bidding strategy is required.',
  )

const location = z.object({
  campaign: z.string(),
  location: z.object({
    geoTargetConstant: z.enum(
      COUNTRIES.map(({ id }) => `geoTargetConstants/${id}`),
      'Unknown location.',
    ),
  }),
})

const adGroup = z.object({ campaign: z.string(), name: words(255), status })

const observing = z.object({
  targetingSetting: z.object({
    targetRestrictions: z.tuple([
      z.object({ targetingDimension: z.literal('AUDIENCE'), bidOnly: z.literal(true) }),
    ]),
  }),
})

const criterion = z.object({
  adGroup: z.string(),
  keyword: z
    .object({
      text: words(80)
        .regex(/^[^!@%,*=;<>?^{}|~()\\]*$/, 'The keyword has invalid characters.')
        .refine((text) => text.split(/\s+/).length <= 10, 'The keyword has too many words.'),
      matchType: z.enum(['EXACT', 'PHRASE', 'BROAD']),
    })
    .optional(),
  ageRange: z
    .object({
      type: z.string().regex(/^AGE_RANGE_(18_24|25_34|35_44|45_54|55_64|65_UP|UNDETERMINED)$/),
    })
    .optional(),
  userList: z.object({ userList: z.string() }).optional(),
})

export const adContent = z.object({
  finalUrls: z.array(z.url({ protocol: /^https?$/ })).min(1),
  responsiveSearchAd: z.object({ headlines: assets(3, 15, 30), descriptions: assets(2, 4, 90) }),
})

const ad = z.object({ adGroup: z.string(), status, ad: adContent })

const dayAt = (time: string) =>
  z
    .string()
    .regex(new RegExp(`^\\d{4}-\\d\\d-\\d\\d ${time}$`), `must be a day at ${time}`)
    .transform((text) => text.slice(0, 10))
    .optional()

const dates = z.object({ startDateTime: dayAt('00:00:00'), endDateTime: dayAt('23:59:59') })

export function datesOf(world: World, fields: Fields, before?: Campaign) {
  const { startDateTime, endDateTime } = checked(dates, fields, badField)
  const today = accountDay(world)
  if ([startDateTime, endDateTime].some((day) => day && day < today))
    throw adsError({ campaignError: 'CANNOT_SET_DATE_TO_PAST' }, 'A date is in the past.')
  const firstDay = startDateTime ?? before?.firstDay ?? today
  const lastDay = endDateTime ?? before?.lastDay
  if (lastDay && lastDay < firstDay) throw badField('The end date is before the start date.')
  return { firstDay, lastDay }
}

export function assertWholeUnits({ currency }: State, micros: number) {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency })
  const unit = format.resolvedOptions().maximumFractionDigits ? 10_000 : 1_000_000
  if (micros > 0 && micros % unit === 0) return
  throw adsError(
    { campaignBudgetError: 'NON_MULTIPLE_OF_MINIMUM_CURRENCY_UNIT' },
    'A money amount was not a multiple of a minimum unit.',
  )
}

const request = z.object({
  mutateOperations: z.array(z.record(z.string(), z.object({ create: z.looseObject({}) }))).min(1),
  validateOnly: z.boolean().optional(),
})

export const notFound = (name: string) =>
  adsError({ mutateError: 'RESOURCE_NOT_FOUND' }, `Resource was not found: ${name}.`)

/** Builds the campaigns as drafts, and stores them only if every operation succeeds. */
export function mutate(world: World, body: unknown) {
  const { state, behaviour } = world
  const { mutateOperations, validateOnly } = checked(request, body, badField)
  const drafts: Campaign[] = []
  const defined = new Map<unknown, { part: Part; owner?: Campaign }>()

  function earlier(name: string, kind: string) {
    const found = defined.get(name)
    if (found?.part.kind !== kind) throw notFound(name)
    return found
  }

  function add(
    collection: string,
    kind: string,
    fields: Fields,
    owner?: Campaign,
    status?: Part['status'],
  ) {
    const part = {
      id: kind === 'campaign' && owner ? owner.id : newId(state),
      kind,
      status,
      fields,
    }
    const { resourceName } = fields
    if (defined.has(resourceName))
      throw adsError(
        { newResourceCreationError: 'DUPLICATE_TEMP_IDS' },
        'A temporary id is used twice.',
      )
    if (resourceName) defined.set(resourceName, { part, owner })
    if (kind !== 'campaign') owner?.parts.push(part)
    return `${CUSTOMER}/${collection}/${part.id}`
  }

  const creators: Record<string, (fields: Fields) => string> = {
    campaignBudget(fields) {
      assertWholeUnits(state, checked(budget, fields, badField).amountMicros)
      return add('campaignBudgets', 'budget', fields)
    },

    campaign(fields) {
      const { name, status, campaignBudget } = checked(campaign, fields, badField)
      if (
        [...state.campaigns, ...drafts].some(
          (other) => other.name === name && other.status !== 'removed',
        )
      ) {
        throw adsError(
          { campaignError: 'DUPLICATE_CAMPAIGN_NAME' },
          'The name is already assigned to another active or paused campaign.',
        )
      }
      if (fields.maximizeConversions && !behaviour.tracksConversions) {
        throw adsError(
          { campaignError: 'CONVERSION_TRACKING_NOT_ENABLED' },
          'Conversion tracking is not enabled for the account.',
        )
      }
      const { part } = earlier(campaignBudget, 'budget')
      const dailyCents = Number(part.fields.amountMicros) / 10_000
      const draft: Campaign = { id: newId(state), name, status, dailyCents, fields, parts: [part] }
      Object.assign(draft, datesOf(world, fields), { review: behaviour.review })
      drafts.push(draft)
      return add('campaigns', 'campaign', fields, draft)
    },

    campaignCriterion(fields) {
      const { owner } = earlier(checked(location, fields, badField).campaign, 'campaign')
      return add('campaignCriteria', 'location', fields, owner)
    },

    adGroup(fields) {
      const { campaign, status } = checked(adGroup, fields, badField)
      return add('adGroups', 'adGroup', fields, earlier(campaign, 'campaign').owner, status)
    },

    adGroupCriterion(fields) {
      const { adGroup, ...kinds } = checked(criterion, fields, badField)
      const { owner, part: group } = earlier(adGroup, 'adGroup')
      const [kind] = Object.keys(kinds)
      if (!kind) throw badField('The criterion is of no known kind.')
      const list = kinds.userList?.userList
      if (list && !state.lists.some(({ id }) => list === `${CUSTOMER}/userLists/${id}`))
        throw notFound(list)
      if (list && !observing.safeParse(group.fields).success)
        throw badField('This account may use a customer list only for observation.')
      return add('adGroupCriteria', kind, fields, owner)
    },

    adGroupAd(fields) {
      const { adGroup, status } = checked(ad, fields, badField)
      return add('adGroupAds', 'ad', fields, earlier(adGroup, 'adGroup').owner, status)
    },
  }

  const mutateOperationResponses = mutateOperations
    .flatMap(Object.entries)
    .map(([name, { create }]) => {
      const kind = name.replace(/Operation$/, '')
      const creator = Object.hasOwn(creators, kind) && creators[kind]
      if (!creator) throw badField(`The simulator does not know ${name}.`)
      return { [`${kind}Result`]: { resourceName: creator(create) } }
    })
  if (validateOnly) return {}
  state.campaigns.push(...drafts)
  return { mutateOperationResponses }
}
