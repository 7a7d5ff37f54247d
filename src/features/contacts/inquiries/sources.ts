import type { Tour } from '@/payload-types'

/** What staff see as the source of a message sent from a tour's page. */
export const inquirySources = ({ title, inquiry }: Pick<Tour, 'title' | 'inquiry'>) => ({
  page: inquiry?.source || `${title} Page`,
  countdown: inquiry?.countdownSource || `${title} - Booking Countdown`,
})
