// A child process for tests. It opens the database in DATA_DIR as any command does, and sends the
// URL to its parent.
import { parseEnv } from '@/lib/env'
import { createFolders } from '../../scripts/launcher/data-dir'
import { borrowDatabase } from '../../scripts/launcher/database'
import { shutDownOnSignals } from '../../scripts/launcher/shutdown'

shutDownOnSignals({ isServer: true })
const settings = parseEnv(process.env)
createFolders(settings)
process.send?.(
  await borrowDatabase(settings).then(
    ({ url }) => ({ url }),
    ({ message }: Error) => ({ message }),
  ),
)
