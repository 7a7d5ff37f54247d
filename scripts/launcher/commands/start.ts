import { userEnvironment } from '../environment'
import { LaunchError } from '../errors'
import { simulatedIn } from '../simulators'
import { launchSite } from '../site'

export async function start(mode: 'production' | 'development') {
  const { variables, stopped } = await launchSite(userEnvironment(), mode)
  const simulated = simulatedIn(variables)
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
