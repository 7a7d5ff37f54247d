import type { ServerProps } from 'payload'
import { formatMoment } from '../panels/format-moment'

/**
 * Payload prints times in the zone of whichever machine draws them, and has no setting for another.
 * It prints them all through one date-fns locale, whose preprocessor may rewrite a pattern.
 */
export function printTimesIn(timeZone: string, { dateFNS }: Pick<ServerProps['i18n'], 'dateFNS'>) {
  // The browser loads it after the first render.
  if (!dateFNS) return
  dateFNS.localize.preprocessor = (date, parts) =>
    parts.some(({ isToken, value }) => isToken && value === 'HH')
      ? [{ isToken: false, value: formatMoment(date.toISOString(), timeZone) }]
      : parts
}
