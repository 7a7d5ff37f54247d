// Runs the TypeScript file that the first argument names. That file gets the other arguments.
import { importTypeScript } from './import-typescript.mjs'

const [file = ''] = process.argv.splice(2, 1)
await importTypeScript(file)
