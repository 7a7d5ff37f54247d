// Stands between the launcher and one program, at the head of their own process group. The
// channel to the launcher closes however the launcher ends, kill -9 included, and the group goes
// with it. mongod and Next's workers would otherwise live on, holding the data and the port.
import { spawn } from 'node:child_process'
import os from 'node:os'

const [program = '', ...args] = process.argv.slice(2)
const killGroup = () => process.kill(-process.pid, 'SIGKILL')

process.on('disconnect', killGroup)
if (!process.connected) killGroup()

// The launcher signals the whole group; the tether stays to report how the program ended.
process.on('SIGTERM', () => {})
process.on('SIGINT', () => {})

spawn(program, args, { stdio: 'inherit' })
  .on('exit', (code, signal) => process.exit(signal ? 128 + os.constants.signals[signal] : code))
  .on('error', (error) => {
    console.error(`${program} could not be run: ${error.message}`)
    process.exit(127)
  })
