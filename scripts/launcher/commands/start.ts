import { userEnvironment } from '../environment'
import { LaunchError } from '../errors'
import { launchSite } from '../site'

export async function start(mode: 'production' | 'development') {
  const { variables, stopped } = await launchSite(userEnvironment(), mode)
  console.log(
    [
      '',
      `  Site:   ${variables.SITE_URL}`,
      `  Admin:  ${variables.SITE_URL}/admin`,
      '',
      'Ready. Press Ctrl-C to stop.',
    ].join('\n'),
  )
  throw new LaunchError(await stopped)
}
