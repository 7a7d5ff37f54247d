import type { Payload, SanitizedConfig } from 'payload'

/** Runs a task and exits. An error is printed as one line, with exit code 1. */
export async function runTask(task: () => Promise<void>): Promise<never> {
  // Without this, Node exits silently when an awaited promise can never resolve.
  process.once('beforeExit', () => {
    console.error('The task stopped before it had finished. Run the command again.')
    process.exit(1)
  })
  try {
    await task()
    process.exit(0)
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error)
    console.error(message.replace(/^Error: /, '').replace(/\s*\n\s*/g, ' '))
    process.exit(1)
  }
}

/** Loading Payload takes seconds, so a task checks its arguments before it calls this. */
export async function openPayload(): Promise<Payload> {
  const { getPayload } = await import('payload')
  const config = await (await import('@payload-config')).default
  // Payload logs errors that it also throws, with a stack trace, and those logs would bury the
  // task's own output.
  const logger = { options: { level: 'silent' } } as SanitizedConfig['logger']
  return getPayload({ config: { ...config, logger } })
}
