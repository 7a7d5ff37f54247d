export const checkLabels = {
  mail: 'Email System',
  payments: 'Payment Integration',
  meta: 'Facebook Ads Connection',
  google: 'Google Ads Setup',
  database: 'Database',
}

export type CheckName = keyof typeof checkLabels

/** Only `working` counts as passed. Every other state says how to fix it. */
export type Outcome = { summary: string; details: string[] } & (
  | { state: 'working'; remedy?: undefined }
  | { state: 'simulated' | 'not-set-up' | 'failing'; remedy: string }
)
