// This process runs between the launcher and one child program, and leads their process group.
// However the launcher ends, even by kill -9, its IPC channel closes and this process kills the
// group. Otherwise mongod and Next's workers would keep running, and hold the data folder and the
// port.
import { spawn } from 'node:child_process'
import os from 'node:os'

const [program = '', ...args] = process.argv.slice(2)
const killGroup = () => process.kill(-process.pid, 'SIGKILL')

process.on('disconnect', killGroup)
if (!process.connected) killGroup()

// The launcher signals the whole group. This process ignores the signal, so that it can report the
// program's exit code.
process.on('SIGTERM', () => {})
process.on('SIGINT', () => {})

spawn(program, args, { stdio: 'inherit' })
  .on('exit', (code, signal) => process.exit(signal ? 128 + os.constants.signals[signal] : code))
  .on('error', (error) => {
    console.error(`${program} could not be run: ${error.message}`)
    process.exit(127)
  })
