import { readOptions } from './read-options'
import { openPayload, runTask } from './run-task'

await runTask(async () => {
  const { email } = readOptions(['email'], 'npm run reset-password -- [--email ADDRESS]')
  const { resetOwnerPassword } = await import('./owner-account')
  await resetOwnerPassword(await openPayload(), email)
})
