import { z } from 'zod'
import { emailAddress } from '@/lib/base/email-address'
import { optionalLine } from '@/lib/base/input'
import { CLICK_IDS, MAX_PAGE_VIEWS, MAX_SECONDS } from './limits'

const BAD_ID = 'The sessionId must be 8 to 80 letters, digits, dots, hyphens or underscores.'
const sessionId = z.string(BAD_ID).regex(/^[\w.-]{8,80}$/, BAD_ID)

function figure(name: string, max: number) {
  const message = `${name} must be a number from 0 to ${max}.`
  return z.number(message).min(0, message).max(max, message).transform(Math.round).default(0)
}

/** A detail that is odd is dropped: the visit still counts. */
const detail = (max: number) =>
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
  pageViews: figure('pageViews', MAX_PAGE_VIEWS),
  timeOnSite: figure('timeOnSite', MAX_SECONDS),
  scrollDepth: figure('scrollDepth', 100),
  pagesVisited: z
    .array(z.string('A page must be a path.'), 'pagesVisited must be a list of paths.')
    .default([]),
  currentPage: detail(200),
  deviceType: z.enum(['mobile', 'tablet', 'desktop']).catch('desktop'),
  referrer: detail(500),
  timezone: detail(60),
  userAgent: detail(400),
  screenResolution: z
    .string()
    .regex(/^\d{1,5}x\d{1,5}$/)
    .optional()
    .catch(undefined),
  language: detail(35),
  browser: z.enum(['Chrome', 'Firefox', 'Safari', 'Edge', 'Opera', 'Unknown']).catch('Unknown'),
  os: z.enum(['Windows', 'macOS', 'Linux', 'Android', 'iOS', 'Unknown']).catch('Unknown'),
  /** Absent until the visitor has chosen. */
  consent: z.boolean().optional().catch(undefined),
  tags: z
    .object({ source: detail(60), medium: detail(60), campaign: detail(100) })
    .optional()
    .catch(undefined),
  /** Which click ids the address had. Their values come only with consent. */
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
