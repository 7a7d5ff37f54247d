import fs from 'node:fs'
import path from 'node:path'
import util from 'node:util'
import type { Variables } from './children'
import { ROOT } from './paths.mjs'

const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: '1' }

/** Next and Payload's command line read these files by themselves. */
const ENV_FILE = /^\.env(\.(development|production|test))?(\.local)?$/

// This is an allowlist, so that a setting added later is kept out by default.
const SYSTEM_VARIABLE = new RegExp(
  '^(PATH|HOME|USER|LOGNAME|SHELL|TMPDIR|TZ|LANG|TERM|COLORTERM|NO_COLOR|FORCE_COLOR|CI|DEBUG|' +
    'DISPLAY|WAYLAND_DISPLAY|XAUTHORITY|LD_LIBRARY_PATH|NODE_OPTIONS|NODE_EXTRA_CA_CERTS|' +
    'PWDEBUG|PROVIDER_SCHEMAS|(LC|XDG|SSL_CERT|PLAYWRIGHT)_.*)$',
)

const readEnvFile = (file: string) =>
  (fs.statSync(file, { throwIfNoEntry: false })?.isFile()
    ? util.parseEnv(fs.readFileSync(file, 'utf8'))
    : {}) as Variables

/** The variables from `.env`, overridden by those from the shell. */
export const userEnvironment = (root = ROOT): Variables => ({
  ...readEnvFile(path.join(root, '.env')),
  ...process.env,
  ...NO_TELEMETRY,
})

/**
 * The system's variables and none of the user's settings. Every name in an env file is set to
 * empty, which counts as unset and stops any program from filling it in from the file.
 */
export function cleanEnvironment(root = ROOT): Variables {
  const blanks = fs
    .readdirSync(root)
    .filter((name) => ENV_FILE.test(name))
    .flatMap((name) => Object.keys(readEnvFile(path.join(root, name))))
    .map((name) => [name, ''] as const)
  const system = Object.entries(process.env).filter(([name]) => SYSTEM_VARIABLE.test(name))
  return { ...Object.fromEntries([...blanks, ...system]), ...NO_TELEMETRY }
}
