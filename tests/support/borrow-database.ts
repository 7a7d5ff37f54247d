// A program that opens the database of the DATA_DIR it is given, as any command does, and tells
// its parent the address.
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
