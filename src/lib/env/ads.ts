import { z } from 'zod'
import { incompleteSettings } from './incomplete-settings'

const word = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, 'must be one word, without spaces or accents')
  .optional()

const digits = z.string().trim().regex(/^\d+$/, 'must be an id made of digits').optional()

const customerId = z
  .string()
  .trim()
  .regex(/^\d{3}-?\d{3}-?\d{4}$/, 'must be ten digits, such as 123-456-7890')
  .transform((value) => value.replaceAll('-', ''))
  .optional()

export const adKeys = {
  GOOGLE_CLIENT_ID: word,
  GOOGLE_CLIENT_SECRET: word,
  GOOGLE_ADS_CUSTOMER_ID: customerId,
  GOOGLE_ADS_LOGIN_CUSTOMER_ID: customerId,
  GOOGLE_ADS_DEVELOPER_TOKEN: word,
  GOOGLE_ADS_INQUIRY_ACTION_ID: digits,
  GOOGLE_ADS_BOOKING_ACTION_ID: digits,
  META_ACCESS_TOKEN: word,
  META_AD_ACCOUNT_ID: z
    .string()
    .trim()
    .regex(/^(act_)?\d+$/, 'must be digits, with or without act_ before them')
    .transform((value) => value.replace('act_', ''))
    .optional(),
  META_PAGE_ID: digits,
  META_PIXEL_ID: digits,
}

type Name = keyof typeof adKeys | 'GOOGLE_API_URL' | 'META_API_URL'

const NETWORKS: { keys: Name[]; extras: Name[] }[] = [
  {
    keys: ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET', 'GOOGLE_ADS_CUSTOMER_ID'],
    extras: [
      'GOOGLE_ADS_LOGIN_CUSTOMER_ID',
      'GOOGLE_ADS_DEVELOPER_TOKEN',
      'GOOGLE_ADS_INQUIRY_ACTION_ID',
      'GOOGLE_ADS_BOOKING_ACTION_ID',
      'GOOGLE_API_URL',
    ],
  },
  {
    keys: ['META_ACCESS_TOKEN', 'META_AD_ACCOUNT_ID', 'META_PAGE_ID'],
    extras: ['META_PIXEL_ID', 'META_API_URL'],
  },
]

/** Returns a message if the advertising settings are each valid but do not fit together. */
export const adSettingsProblem = (settings: Partial<Record<Name, string>>) =>
  incompleteSettings(settings, NETWORKS)
