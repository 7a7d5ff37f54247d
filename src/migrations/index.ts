import type { Migration } from 'payload'
import { up as audienceMembers } from './2026-12-25-audience-members'
import { up as dailyTotals } from './2026-12-25-daily-totals'
import { up as inquiryFigures } from './2026-12-25-inquiry-figures'
import { up as mailAllowances } from './2026-12-25-mail-allowances'
import { up as seatMaps } from './2026-12-25-seat-maps'
import { up as formerAddresses } from './2026-12-29-former-addresses'
import { up as plainAddresses } from './2026-12-29-plain-addresses'
import { up as channels } from './2026-12-29-channels'
import { up as retention } from './2026-12-29-retention'
import { up as sealing } from './2026-12-29-sealing'
import { up as unpaidHolds } from './2026-12-29-unpaid-holds'
import { up as specialRequests } from './2026-12-30-special-requests'
import { up as mailWording } from './2026-12-30-mail-wording'
import { up as alertCodes } from './2026-12-30-alert-codes'
import { up as recordCodes } from './2026-12-30-record-codes'
import { up as bookingLines } from './2026-12-31-booking-lines'
import { up as paymentDates } from './2026-12-31-payment-dates'
import { up as refundDates } from './2026-12-31-refund-dates'
import { up as providerFees } from './2026-12-31-provider-fees'
import { up as richGuides } from './2026-12-31-rich-guides'
import { up as uniqueGlobals } from './2026-12-31-unique-globals'
import { up as ownWords } from './2027-01-01-own-words'
import { up as sampleValues } from './2027-01-01-sample-values'
import { up as tourTitles } from './2027-01-01-tour-titles'
import { up as drafts } from './2027-01-01-drafts'
import { up as leaderWords } from './2027-01-01-leader-words'
import { up as pageLabels } from './2027-01-01-page-labels'

const steps = {
  '2026-12-25-mail-allowances': mailAllowances,
  '2026-12-25-seat-maps': seatMaps,
  '2026-12-25-daily-totals': dailyTotals,
  '2026-12-25-inquiry-figures': inquiryFigures,
  '2026-12-25-audience-members': audienceMembers,
  '2026-12-29-sealing': sealing,
  '2026-12-29-plain-addresses': plainAddresses,
  '2026-12-29-unpaid-holds': unpaidHolds,
  '2026-12-29-retention': retention,
  '2026-12-29-former-addresses': formerAddresses,
  '2026-12-29-channels': channels,
  '2026-12-30-special-requests': specialRequests,
  '2026-12-30-mail-wording': mailWording,
  '2026-12-30-alert-codes': alertCodes,
  '2026-12-30-record-codes': recordCodes,
  '2026-12-31-unique-globals': uniqueGlobals,
  '2026-12-31-booking-lines': bookingLines,
  '2026-12-31-payment-dates': paymentDates,
  '2026-12-31-refund-dates': refundDates,
  '2026-12-31-provider-fees': providerFees,
  '2026-12-31-rich-guides': richGuides,
  '2027-01-01-own-words': ownWords,
  '2027-01-01-tour-titles': tourTitles,
  '2027-01-01-page-labels': pageLabels,
  '2027-01-01-sample-values': sampleValues,
  '2027-01-01-drafts': drafts,
  '2027-01-01-leader-words': leaderWords,
}

/** Changes to stored data, oldest first. Each runs once, in a transaction, before the site serves. */
export const migrations = Object.entries(steps).map(([name, up]) => ({
  name,
  up,
  down: () => Promise.reject(new Error('Migrations are not undone: restore a backup.')),
})) as Migration[]
