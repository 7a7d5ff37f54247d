import type { Env } from '@/lib/env'
import type { AdMode } from './types'

const modeOf = (simulatorUrl: string | undefined): AdMode => (simulatorUrl ? 'simulated' : 'live')

export function googleSettings(env: Env) {
  const {
    GOOGLE_CLIENT_ID: clientId,
    GOOGLE_CLIENT_SECRET: clientSecret,
    GOOGLE_ADS_CUSTOMER_ID: customerId,
    GOOGLE_API_URL: simulatorUrl,
  } = env
  if (!clientId || !clientSecret || !customerId) return undefined
  return {
    mode: modeOf(simulatorUrl),
    clientId,
    clientSecret,
    customerId,
    loginCustomerId: env.GOOGLE_ADS_LOGIN_CUSTOMER_ID,
    developerToken: env.GOOGLE_ADS_DEVELOPER_TOKEN,
    actionIds: {
      inquiry: env.GOOGLE_ADS_INQUIRY_ACTION_ID,
      booking: env.GOOGLE_ADS_BOOKING_ACTION_ID,
    },
    simulatorUrl,
  }
}

export function metaSettings(env: Env) {
  const {
    META_ACCESS_TOKEN: token,
    META_AD_ACCOUNT_ID: accountId,
    META_PAGE_ID: pageId,
    META_PIXEL_ID: pixelId,
    META_API_URL: simulatorUrl,
  } = env
  if (!token || !accountId || !pageId) return undefined
  return {
    mode: modeOf(simulatorUrl),
    token,
    account: `act_${accountId}`,
    pageId,
    pixelId,
    simulatorUrl,
  }
}

export type GoogleSettings = NonNullable<ReturnType<typeof googleSettings>>
export type MetaSettings = NonNullable<ReturnType<typeof metaSettings>>
