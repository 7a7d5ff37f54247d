type WithTemporal = { Temporal?: { Now: { timeZoneId: () => string } } }

/** Temporal answers at once where a browser has it. Intl first loads all of its date formats. */
export const deviceTimeZone = () =>
  (globalThis as WithTemporal).Temporal?.Now.timeZoneId() ??
  Intl.DateTimeFormat().resolvedOptions().timeZone
