import { ok, type Request, route, type Routes } from '../../http'
import { bearerOf, type Dialect, type World } from '../world'
import { campaignRoutes } from './campaigns'
import { MINIMUM_CAP } from './changes'
import { ACCOUNT, graphError, invalid, PAGE_ID, paged, pick, PIXEL_ID, TOKEN } from './graph'
import { peopleRoutes } from './people'

function authorise({ behaviour: { metaToken } }: World, request: Request) {
  const bearer = bearerOf(request)
  if (!bearer) throw graphError(104, 'An access token is required to request this resource.')
  // The real API also repeats the token in this error.
  if (bearer !== TOKEN) throw graphError(190, `Malformed access token ${bearer}`)
  if (metaToken === 'valid') return
  const [reason, error_subcode] =
    metaToken === 'expired'
      ? ['Session has expired.', 463]
      : ['The session has been invalidated.', 460]
  throw graphError(190, `Error validating access token: ${reason}`, { error_subcode })
}

export function metaDialect(world: World): Dialect {
  const account = () => ({
    id: ACCOUNT,
    name: 'Simulated Meta ad account',
    currency: world.state.currency,
    timezone_name: world.behaviour.timeZone,
    min_campaign_group_spend_cap: String(MINIMUM_CAP),
  })
  const routes: Routes = {
    [`GET /v26.0/${ACCOUNT}`]: (request) => ok(pick(request, account())),
    'GET /v26.0/me/adaccounts': (request) => paged(world, request, [account()]),
    ...peopleRoutes(world),
    ...campaignRoutes(world),
  }

  return {
    settings: (url) => ({
      META_API_URL: url,
      META_ACCESS_TOKEN: TOKEN,
      META_AD_ACCOUNT_ID: ACCOUNT,
      META_PAGE_ID: PAGE_ID,
      META_PIXEL_ID: PIXEL_ID,
    }),

    answer(request) {
      authorise(world, request)
      return route(routes, request)
    },

    faultReplies: {
      throttle: graphError(
        80004,
        'There have been too many calls to this ad-account. Wait a bit and try again.',
      ).reply,
      fail: graphError(
        2,
        'An unexpected error has occurred. Please retry your request later.',
        { is_transient: true },
        500,
      ).reply,
      refuse: invalid('The simulator was told to refuse this.').reply,
    },
  }
}
