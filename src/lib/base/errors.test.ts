import { expect, test } from 'vitest'
import { answerFor } from './errors'

const failureIn = (file: string, code: string) =>
  Object.assign(new Error('This socket has been ended by the other party'), {
    code,
    stack: `Error\n    at Socket.writeAfterFIN [as write] (node:net:566:14)\n    at write (/site/${file}:392:25)`,
  })

const DRIVER = 'node_modules/mongoose/node_modules/mongodb/lib/cmap/connection.js'

test.each([
  [DRIVER, 'EPIPE', 503],
  [DRIVER, 'ERR_STREAM_DESTROYED', 503],
  [DRIVER, 'ERR_INVALID_ARG_TYPE', 500],
  ['node_modules/nodemailer/lib/smtp-connection/index.js', 'EPIPE', 500],
])('a write in %s that fails with %s gives a %i', (file, code, status) => {
  expect(answerFor(failureIn(file, code)).status).toBe(status)
})
