import { register } from 'node:module'
import type { Payload, SanitizedConfig } from 'payload'

/** Runs a task to its end, and turns any failure into one line and exit code 1. */
export async function runTask(task: () => Promise<void>): Promise<never> {
  register('./resolve-lexical.mjs', import.meta.url)
  // Node would otherwise leave without a word when an awaited promise can no longer settle.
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
  // Payload logs what it also throws, with a stack, and that would bury the task's own lines.
  const logger = { options: { level: 'silent' } } as SanitizedConfig['logger']
  return getPayload({ config: { ...config, logger } })
}
