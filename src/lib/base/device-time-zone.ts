type WithTemporal = { Temporal?: { Now: { timeZoneId: () => string } } }

/**
 * Temporal is fast where a browser has it. Intl is the fallback, because it first loads all of its
 * date formats.
 */
export const deviceTimeZone = () =>
  (globalThis as WithTemporal).Temporal?.Now.timeZoneId() ??
  Intl.DateTimeFormat().resolvedOptions().timeZone
