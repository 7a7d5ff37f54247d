import { z } from 'zod'
import { ok, route, type Routes } from '../../http'
import { accountDay } from '../spending'
import { deliver } from '../state'
import { checked, type Dialect, type World } from '../world'
import {
  ACTION_IDS,
  adsError,
  assertOwnAccount,
  badField,
  CLIENT,
  CUSTOMER,
  CUSTOMER_ID,
  googleError,
} from './account'
import { dataManagerRoutes } from './data-manager'
import { mutate, notFound, status } from './mutate'
import { authorise, oauthRoutes, SCOPES } from './oauth'
import { adsSchema } from './schemas'
import { search } from './search'
import { update, updates } from './update'

const change = z.object({
  operations: z.tuple([
    z.union([
      z.object({ remove: z.string() }),
      z.object({
        update: z.object({ resourceName: z.string(), status }),
        updateMask: z.literal('status'),
      }),
    ]),
  ]),
})

function adsRoutes(world: World, schemas: string | undefined): Routes {
  const { state } = world
  const schema = adsSchema(schemas)

  function changeCampaign(body: unknown) {
    const [operation] = checked(change, body, badField).operations
    const { resourceName, status } =
      'remove' in operation
        ? { resourceName: operation.remove, status: 'removed' as const }
        : operation.update
    const campaign = state.campaigns.find(
      ({ id }) => resourceName === `${CUSTOMER}/campaigns/${id}`,
    )
    if (!campaign) throw notFound(resourceName)
    if (campaign.status === 'removed') {
      throw adsError(
        { contextError: 'OPERATION_NOT_PERMITTED_FOR_REMOVED_RESOURCE' },
        'The operation is not allowed for removed resources.',
      )
    }
    campaign.status = status
    deliver(campaign, accountDay(world))
    return { results: [{ resourceName }] }
  }

  const method =
    (type: string, act: (body: unknown) => unknown): Routes[string] =>
    (request, customerId) => {
      assertOwnAccount(customerId)
      if (!/^\d*$/.test(String(request.headers['login-customer-id'] ?? ''))) {
        throw adsError(
          { headerError: 'INVALID_LOGIN_CUSTOMER_ID' },
          'The login customer id must be digits.',
        )
      }
      return ok(act(schema.body(request, type)))
    }

  return {
    'GET /v26/customers:listAccessibleCustomers': () => ok({ resourceNames: [CUSTOMER] }),
    'POST /v26/customers/{id}/googleAds:search': method('SearchGoogleAdsRequest', (body) =>
      search(world, schema, body),
    ),
    'POST /v26/customers/{id}/googleAds:mutate': method('MutateGoogleAdsRequest', (body) =>
      (updates.safeParse(body).success ? update : mutate)(world, body),
    ),
    'POST /v26/customers/{id}/campaigns:mutate': method('MutateCampaignsRequest', changeCampaign),
  }
}

/** One server stands in for Google's sign-in, the Ads API and the Data Manager API. */
export function googleDialect(world: World, schemas: string | undefined): Dialect {
  const routes = {
    ...oauthRoutes(world),
    ...adsRoutes(world, schemas),
    ...dataManagerRoutes(world),
  }
  return {
    settings: (url) => ({
      GOOGLE_API_URL: url,
      GOOGLE_CLIENT_ID: CLIENT.id,
      GOOGLE_CLIENT_SECRET: CLIENT.secret,
      GOOGLE_ADS_CUSTOMER_ID: CUSTOMER_ID,
      GOOGLE_ADS_INQUIRY_ACTION_ID: ACTION_IDS.inquiry,
      GOOGLE_ADS_BOOKING_ACTION_ID: ACTION_IDS.booking,
    }),

    answer(request) {
      const { pathname } = request.url
      if (pathname.startsWith('/v26/')) authorise(world, request, SCOPES.ads)
      if (pathname.startsWith('/v1/')) authorise(world, request, SCOPES.dataManager)
      return route(routes, request)
    },

    faultReplies: {
      throttle: googleError(
        429,
        'RESOURCE_EXHAUSTED',
        'Resource has been exhausted (e.g. check quota).',
      ).reply,
      fail: googleError(503, 'UNAVAILABLE', 'The service is currently unavailable.').reply,
      refuse: badField('The simulator was told to refuse this.').reply,
    },
  }
}
