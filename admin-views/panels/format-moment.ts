export const formatMoment = (instant: string, timeZone: string) =>
  new Date(instant).toLocaleString('en-GB', { timeZone, dateStyle: 'medium', timeStyle: 'short' })
