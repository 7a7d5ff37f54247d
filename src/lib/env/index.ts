import { existsSync } from 'node:fs'
import { isIP } from 'node:net'
import path from 'node:path'
import { z } from 'zod'
import type { TrustedProxies } from '../base/client-address'
import { isTimeZone } from '../base/time-zone'
import { adKeys, adSettingsProblem } from './ads'
import { incompleteSettings } from './incomplete-settings'
import { paymentKeys, paymentSettingsProblem } from './payments'

const wholeNumber = (min: number, max: number) => {
  const message = `must be a whole number from ${min} to ${max}`
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .pipe(z.number().min(min, message).max(max, message))
}

const absolute = (value: string) => path.resolve(/* turbopackIgnore: true */ value)
const folder = (fallback: string) => z.string().default(fallback).transform(absolute)

const origin = z
  .string()
  .refine(
    (value) => /^https?:\/\/[^/?#@\s]+\/?$/i.test(value) && URL.canParse(value),
    'must be an address without a path, such as https://tours.example.com',
  )
  .transform((value) => new URL(value).origin)

const headerName = z
  .string()
  .regex(/^[\w-]+$/, 'must be the name of a header')
  .optional()

const bucketName = z
  .string()
  .regex(/^[\w.-]+$/, 'must be the name of a bucket')
  .optional()

const schema = z.object({
  PORT: wholeNumber(1, 65535).default(3000),
  HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], 'must be an IP address or a host name')
    .default('127.0.0.1'),
  SITE_URL: origin.optional(),
  DATABASE_URL: z
    .string()
    .regex(/^mongodb(\+srv)?:\/\/./, 'must start with mongodb:// or mongodb+srv://')
    // Without the name of a replica set the adapter silently turns transactions off.
    .regex(/[?&]replicaSet=[^&]+/, 'must name a replica set, as in ?replicaSet=rs0')
    .optional(),
  DATA_DIR: folder('.data'),
  MEDIA_DIR: folder('media'),
  BACKUP_DIR: z.string().transform(absolute).optional(),
  BACKUP_S3_BUCKET: bucketName,
  BACKUP_S3_ENDPOINT: origin.optional(),
  BACKUP_S3_REGION: z.string().default('us-east-1'),
  BACKUP_S3_ACCESS_KEY_ID: z.string().optional(),
  BACKUP_S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_BUCKET: bucketName,
  S3_ENDPOINT: origin.optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  PAYLOAD_SECRET: z.string().min(16, 'must have at least 16 characters').optional(),
  OWNER_EMAIL: z.email('must be an email address').toLowerCase().default('owner@example.com'),
  OWNER_PASSWORD: z.string().min(8, 'must have at least 8 characters').optional(),
  SMTP_URL: z
    .string()
    .refine(
      (value) => /^smtps?:\/\/[^/]/.test(value) && URL.canParse(value),
      'must look like smtps://user:password@mail.example.com',
    )
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(
      /^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
      'must look like Tours <hello@example.com>',
    )
    .optional(),
  DNS_SERVERS: z
    .string()
    .transform((value) => value.split(',').map((server) => server.trim()))
    .refine(
      (servers) =>
        servers.every(
          (server) => isIP(server) || isIP(/^\[?(.*?)\]?:\d{1,5}$/.exec(server)?.[1] ?? ''),
        ),
      'must be IP addresses, each with an optional port, separated by commas',
    )
    .optional(),
  TIME_ZONE: z
    .string()
    .refine(isTimeZone, 'must be a time zone such as Europe/Rome')
    .default('Europe/Rome'),
  TRUSTED_PROXIES: wholeNumber(0, 10).optional(),
  GEOIP_DATABASE: z
    .string()
    .transform(absolute)
    .refine(
      (file) => existsSync(/* turbopackIgnore: true */ file),
      'must be an MMDB file that exists',
    )
    .optional(),
  GEO_COUNTRY_HEADER: headerName,
  GEO_CITY_HEADER: headerName,
  GA_MEASUREMENT_ID: z
    .string()
    .regex(/^G-[A-Z\d]+$/, 'must look like G-XXXXXXXXXX')
    .optional(),
  ...paymentKeys,
  STRIPE_API_URL: origin.optional(),
  PAYPAL_API_URL: origin.optional(),
  ...adKeys,
  GOOGLE_API_URL: origin.optional(),
  META_API_URL: origin.optional(),
})

export type Env = Omit<z.output<typeof schema>, 'TRUSTED_PROXIES'> & {
  SITE_URL: string
  TRUSTED_PROXIES: TrustedProxies
}

const storageProblem = (settings: z.output<typeof schema>) =>
  incompleteSettings(settings, [
    { keys: ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'], extras: ['S3_ENDPOINT'] },
    {
      keys: ['BACKUP_S3_BUCKET', 'BACKUP_S3_ACCESS_KEY_ID', 'BACKUP_S3_SECRET_ACCESS_KEY'],
      extras: ['BACKUP_S3_ENDPOINT'],
    },
  ]) ??
  (settings.S3_BUCKET && settings.S3_BUCKET === settings.BACKUP_S3_BUCKET
    ? 'BACKUP_S3_BUCKET must not be S3_BUCKET, whose files the site serves to anyone.'
    : undefined)

export class SettingError extends Error {}

/** Checks the settings. An empty value counts as unset; the error is one line that names the setting. */
export function parseEnv(source: Record<string, string | undefined>): Env {
  const given = Object.entries(source).filter(([, value]) => value?.trim())
  const result = schema.safeParse(Object.fromEntries(given))
  if (!result.success) {
    const [issue] = result.error.issues
    throw new SettingError(`${String(issue?.path[0])} ${issue?.message}.`)
  }
  const problem =
    storageProblem(result.data) ??
    paymentSettingsProblem(result.data) ??
    adSettingsProblem(result.data)
  if (problem) throw new SettingError(problem)
  return {
    ...result.data,
    SITE_URL: result.data.SITE_URL ?? `http://localhost:${result.data.PORT}`,
    // The site does not serve HTTPS itself, so an https SITE_URL means that a proxy is in front.
    TRUSTED_PROXIES:
      result.data.TRUSTED_PROXIES ??
      (result.data.SITE_URL?.startsWith('https:') ? 'private peer' : 0),
  }
}

let cached: Env | undefined

/** The settings of this process. */
export const env = (): Env => (cached ??= parseEnv(process.env))
