import type { ServerProps } from 'payload'
import { formatMoment } from '../panels/format-moment'

/**
 * Payload formats times in the zone of the machine that renders them, and has no setting to change
 * that. It formats them all through one date-fns locale, so we override that locale's preprocessor.
 */
export function printTimesIn(timeZone: string, { dateFNS }: Pick<ServerProps['i18n'], 'dateFNS'>) {
  // The browser loads the locale after the first render.
  if (!dateFNS) return
  dateFNS.localize.preprocessor = (date, parts) =>
    parts.some(({ isToken, value }) => isToken && value === 'HH')
      ? [{ isToken: false, value: formatMoment(date.toISOString(), timeZone) }]
      : parts
}
