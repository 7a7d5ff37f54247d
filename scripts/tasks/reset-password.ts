import { readOptions } from './read-options'
import { openPayload, runTask } from './run-task'

await runTask(async () => {
  const { email, 'clear-second-factor': clear } = readOptions(
    ['email'],
    'npm run reset-password -- [--email ADDRESS] [--clear-second-factor]',
    ['clear-second-factor'],
  )
  const { resetOwnerPassword } = await import('./owner-account')
  await resetOwnerPassword(await openPayload(), { email, clearSecondFactor: Boolean(clear) })
})
