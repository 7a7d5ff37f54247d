import { userEnvironment } from '../environment'
import { LaunchError } from '../errors'
import { launchSite } from '../site'

export async function start(mode: 'production' | 'development') {
  const { variables, stopped } = await launchSite(userEnvironment(), mode)
  const simulated = [variables.STRIPE_API_URL && 'Stripe', variables.PAYPAL_API_URL && 'PayPal']
    .filter(Boolean)
    .join(' and ')
  console.log(
    [
      '',
      `  Site:   ${variables.SITE_URL}`,
      `  Admin:  ${variables.SITE_URL}/admin`,
      ...(simulated ? [`  Simulated: ${simulated}. No real money moves.`] : []),
      '',
      'Ready. Press Ctrl-C to stop.',
    ].join('\n'),
  )
  throw new LaunchError(await stopped)
}
