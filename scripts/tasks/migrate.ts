import { runMigrations } from './run-migrations'
import { openPayload, runTask } from './run-task'

await runTask(async () => runMigrations(await openPayload()))
