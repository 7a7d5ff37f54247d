import { z } from 'zod'
import { outcomeOf, send, without } from '../ads/send'
import type { GoogleSettings } from '../ads/settings'
import { AdError, isAdError } from '../ads/types'
import { accessToken, forgetAccessToken } from './oauth'

const errorResponse = z.object({
  error: z.object({
    message: z.string().optional(),
    status: z.string().optional(),
    details: z
      .array(
        z.object({
          reason: z.string().optional(),
          errors: z
            .array(z.object({ message: z.string(), errorCode: z.record(z.string(), z.string()) }))
            .default([]),
          fieldViolations: z.array(z.object({ description: z.string() })).default([]),
        }),
      )
      .default([]),
  }),
})

function failure(status: number, body: unknown, bearer: string) {
  const error = errorResponse.safeParse(body).data?.error
  const details = error?.details ?? []
  // The outer message only says that an argument is invalid; the details say which and why.
  const reasons = details.flatMap(({ errors, fieldViolations }) => [
    ...errors.map(({ message, errorCode }) => `${message} (${Object.values(errorCode).join()})`),
    ...fieldViolations.map(({ description }) => description),
  ])
  const message =
    [...new Set(reasons)].slice(0, 3).join(' ') ||
    `${error?.message ?? 'No reason given.'} (${error?.status ?? status})`
  const signedOut =
    status === 401 || details.some(({ reason }) => reason === 'ACCESS_TOKEN_SCOPE_INSUFFICIENT')
  return new AdError(
    signedOut ? 'signed-out' : outcomeOf(status),
    without(bearer, `Google: ${message}`),
  )
}

export type GoogleApi = ReturnType<typeof googleApi>

export function googleApi(settings: GoogleSettings, refreshToken: string) {
  const { simulatorUrl, customerId, loginCustomerId, developerToken } = settings

  /** A call with a body is a POST. */
  const service =
    (base: string, headers: Record<string, string>) =>
    <T>(path: string, shape: z.ZodType<T>, body?: object): Promise<T> => {
      const attempt = (bearer: string) =>
        send({
          network: 'Google',
          url: `${base}/${path}`,
          init: {
            method: body ? 'POST' : 'GET',
            body: body && JSON.stringify(body),
            headers: {
              ...headers,
              'Content-Type': 'application/json',
              Authorization: `Bearer ${bearer}`,
            },
          },
          shape,
          failure: (status, answer) => failure(status, answer, bearer),
        })
      const renewed = async (error: unknown) => {
        if (!isAdError(error) || error.outcome !== 'signed-out') throw error
        forgetAccessToken(refreshToken)
        return attempt(await accessToken(settings, refreshToken))
      }
      return accessToken(settings, refreshToken).then((bearer) => attempt(bearer).catch(renewed))
    }

  const ads = service(`${simulatorUrl ?? 'https://googleads.googleapis.com'}/v26`, {
    ...(loginCustomerId && { 'login-customer-id': loginCustomerId }),
    ...(developerToken && { 'developer-token': developerToken }),
  })

  const dataManagerUrl = `${simulatorUrl ?? 'https://datamanager.googleapis.com'}/v1`
  const account = (accountId: string) => ({ accountType: 'GOOGLE_ADS', accountId })

  return {
    customer: `customers/${customerId}`,
    customerId,
    ads,
    /**
     * Requests about lists name the manager account in a header. Uploads name it in their
     * destination.
     */
    lists: service(
      dataManagerUrl,
      loginCustomerId
        ? { 'login-account': `accountTypes/GOOGLE_ADS/accounts/${loginCustomerId}` }
        : {},
    ),
    uploads: service(dataManagerUrl, {}),

    destination: (productDestinationId: string) => ({
      operatingAccount: account(customerId),
      ...(loginCustomerId && { loginAccount: account(loginCustomerId) }),
      productDestinationId,
    }),

    async search<T>(query: string, row: z.ZodType<T>, customer = `customers/${customerId}`) {
      const page = z.object({
        results: z.array(row).default([]),
        nextPageToken: z.string().optional(),
      })
      const rows: T[] = []
      let pageToken: string | undefined
      do {
        const answer = await ads(`${customer}/googleAds:search`, page, { query, pageToken })
        rows.push(...answer.results)
        pageToken = answer.nextPageToken
      } while (pageToken)
      return rows
    },
  }
}
