import { z } from 'zod'
import { emailAddress } from '@/lib/base/email-address'
import { optionalLine } from '@/lib/base/input'
import { CLICK_IDS, MAX_PAGE_VIEWS, MAX_SECONDS } from './limits'

const BAD_ID = 'The sessionId must be 8 to 80 letters, digits, dots, hyphens or underscores.'
const sessionId = z.string(BAD_ID).regex(/^[\w.-]{8,80}$/, BAD_ID)

function boundedNumber(name: string, max: number) {
  const message = `${name} must be a number from 0 to ${max}.`
  return z.number(message).min(0, message).max(max, message).transform(Math.round).default(0)
}

/** An invalid optional value is dropped, so that the visit still counts. */
const optionalText = (max: number) =>
  z
    .string()
    .transform(
      (value) =>
        value
          .slice(0, max)
          .toWellFormed()
          .replace(/\p{Cc}/gu, '')
          .trim() || undefined,
    )
    .optional()
    .catch(undefined)

export const reportSchema = z.object({
  sessionId,
  pageViews: boundedNumber('pageViews', MAX_PAGE_VIEWS),
  timeOnSite: boundedNumber('timeOnSite', MAX_SECONDS),
  scrollDepth: boundedNumber('scrollDepth', 100),
  pagesVisited: z
    .array(z.string('A page must be a path.'), 'pagesVisited must be a list of paths.')
    .default([]),
  currentPage: optionalText(200),
  deviceType: z.enum(['mobile', 'tablet', 'desktop']).catch('desktop'),
  referrer: optionalText(500),
  timezone: optionalText(60),
  userAgent: optionalText(400),
  screenResolution: z
    .string()
    .regex(/^\d{1,5}x\d{1,5}$/)
    .optional()
    .catch(undefined),
  language: optionalText(35),
  browser: z.enum(['Chrome', 'Firefox', 'Safari', 'Edge', 'Opera', 'Unknown']).catch('Unknown'),
  os: z.enum(['Windows', 'macOS', 'Linux', 'Android', 'iOS', 'Unknown']).catch('Unknown'),
  /** Absent until the visitor has chosen. */
  consent: z.boolean().optional().catch(undefined),
  tags: z
    .object({ source: optionalText(60), medium: optionalText(60), campaign: optionalText(100) })
    .optional()
    .catch(undefined),
  /** The names of the click ids in the URL. Their values are sent only with consent. */
  clicks: z.array(z.string()).catch([]),
  clickIds: z
    .partialRecord(z.enum(CLICK_IDS), z.string().regex(/^[\w.-]{1,500}$/))
    .optional()
    .catch(undefined),
})

export type Report = z.output<typeof reportSchema>

export const captureSchema = z.object({
  sessionId,
  email: emailAddress,
  firstName: optionalLine('First name', 200),
})
