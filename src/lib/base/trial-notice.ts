/** What every screen and mail says about a booking or payment that is not real. */
export function trialNotice(mode: string): string | undefined {
  if (mode === 'live') return undefined
  return mode === 'sandbox' ? 'Test mode: no real money moves' : 'Simulated: no real money moves'
}
