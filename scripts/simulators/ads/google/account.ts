import { getAllCountries } from 'countries-and-timezones'
import { Refusal } from '../../http'

export const CLIENT = { id: 'simulated-client-id', secret: 'simulated-client-secret' }
export const CUSTOMER_ID = '1234567890'
export const CUSTOMER = `customers/${CUSTOMER_ID}`
export const ACTION_IDS = { inquiry: '7001', booking: '7002' }

const KNOWN_IDS: Record<string, number> = { US: 2840, GB: 2826, CA: 2124 }
const EMBARGOED = ['CU', 'IR', 'KP']

/** Countries without a known id get made-up, odd-numbered ids. */
export const COUNTRIES = Object.keys(getAllCountries())
  .filter((code) => !EMBARGOED.includes(code))
  .map((countryCode, index) => ({
    id: String(KNOWN_IDS[countryCode] ?? 2001 + 2 * index),
    countryCode,
  }))

export const googleError = (code: number, status: string, message: string, details?: object[]) =>
  new Refusal(code, { error: { code, status, message, details } })

export const invalid = (description: string) =>
  googleError(400, 'INVALID_ARGUMENT', 'There was a problem with the request.', [
    { '@type': 'type.googleapis.com/google.rpc.BadRequest', fieldViolations: [{ description }] },
  ])

export const adsError = (errorCode: Record<string, string>, message: string) =>
  googleError(400, 'INVALID_ARGUMENT', 'Request contains an invalid argument.', [
    {
      '@type': 'type.googleapis.com/google.ads.googleads.v26.errors.GoogleAdsFailure',
      errors: [{ errorCode, message }],
    },
  ])

export const badField = (message: string) => adsError({ fieldError: 'INVALID_VALUE' }, message)

export function assertOwnAccount(id: string) {
  if (id !== CUSTOMER_ID)
    throw googleError(403, 'PERMISSION_DENIED', 'The caller does not have permission')
}
