import { inspect } from 'node:util'
import mongoose from 'mongoose'
import nodemailer from 'nodemailer'
import { ValidationError } from 'payload'
import { pino } from 'pino'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startMailServer } from '../../../scripts/simulators/mail-server'
import { fieldRefusal } from '../base/errors'
import { logConsole, logOptions } from './log.mjs'
import { scrubText } from './scrub.mjs'

const ID = '676bf0c2a1b2c3d4e5f60718'

function capture() {
  const lines: string[] = []
  const destination = { write: (line: string) => void lines.push(line) }
  const terminal = { ...console }
  logConsole(terminal, destination)
  const logger = pino(logOptions, destination)
  return { lines, logger, terminal }
}

async function thrownBy(act: () => unknown) {
  try {
    await act()
  } catch (error) {
    return error
  }
  throw new Error('Nothing was thrown.')
}

const Person = mongoose.model(
  'Person',
  new mongoose.Schema({ age: Number, role: { type: String, enum: ['staff'] } }),
)

describe('the log', () => {
  test('has the same one-line form from Payload and from the console', () => {
    const { lines, logger, terminal } = capture()
    const err = new TypeError("Cannot read properties of undefined (reading 'title')")
    logger.error({ err, booking: ID, tries: 3 }, 'It failed')
    terminal.error('\u001b[31m⨯\u001b[39m It failed', err)

    expect(lines.map((line) => line.split('\n').length)).toEqual([2, 2])
    const common = {
      level: 'error',
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      msg: 'It failed',
      err: {
        type: 'TypeError',
        message: err.message,
        stack: expect.arrayContaining([expect.stringContaining('log.test.ts')]),
      },
    }
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { ...common, booking: ID, tries: 3 },
      common,
    ])
  })

  test.each<[string, () => unknown]>([
    ['a cast error', () => Person.find({ age: 'Nino "N" Beridze' }).cast()],
    ['a Mongoose validation error', () => new Person({ role: 'Nino Beridze' }).validate()],
    ['broken JSON', () => JSON.parse('{"a": Nino}')],
    ['a bad address', () => new URL('Nino Beridze')],
    ['a refusal', () => Promise.reject(fieldRefusal('name', 'Nino Beridze is booked already.'))],
    [
      'a duplicate key',
      () => {
        const message = 'E11000 duplicate key error index: name_1 dup key: { name: "Nino" }'
        throw new mongoose.mongo.MongoServerError({ message, keyValue: { name: 'Nino' } })
      },
    ],
    [
      'validation data',
      () => {
        throw new ValidationError({ errors: [{ path: 'name', message: 'Nino is taken.' }] })
      },
    ],
    [
      "a mail server's reply",
      async () => {
        const server = await startMailServer()
        onTestFinished(server.stop)
        server.treat('nino@example.com', 'reject')
        const mail = { from: 'us@example.com', to: 'nino@example.com', text: 'Hello' }
        await nodemailer.createTransport(server.url).sendMail(mail)
      },
    ],
  ])('keeps no value from %s, however it is logged', async (_, act) => {
    const err = await thrownBy(act)
    expect(inspect(err, { depth: 5 })).toMatch(/nino/i)

    const { lines, logger, terminal } = capture()
    logger.error(err)
    logger.error({ err })
    logger.error({ err: new Error('Outer', { cause: err }), msg: 'It failed' })
    terminal.error(err)
    expect(lines).toHaveLength(4)
    for (const line of lines) {
      expect(line).not.toMatch(/nino|beridze/i)
      expect(line).toContain(`"type":"${(err as Error).name}"`)
    }
  })

  test('lets no record or personal field through', () => {
    const { lines, logger, terminal } = capture()
    logger.info({ user: { city: 'Nino' }, firstName: 'Nino', list: ['Nino'] }, 'Saved')
    terminal.log('Saved', { city: 'Nino' })
    expect(lines).toHaveLength(2)
    expect(lines.join()).not.toContain('Nino')
  })
})

test.each([
  ["To <Nino.O'Hara+x@example.com> failed", 'To <[email]> failed'],
  ['/api/people/nino%40example.com', '/api/people/[email]'],
  ['GET /booking?token=abc.def failed', 'GET /booking?[query] failed'],
  ['mongodb://me:p@ss@db.example:27017/tours', 'mongodb://[login]@db.example:27017/tours'],
  ['Refused: 550 5.1.1 Nino has left', 'Refused: 550 [reply]'],
  ['Invalid API Key provided: sk_live_****abcd', 'Invalid API Key provided: [secret]'],
  ['No such intent pi_3Nx1a2b3c4d5_secret_6e7f8g9h', 'No such intent [secret]'],
  [`/admin/reset/${'a1'.repeat(20)}`, '/admin/reset/[secret]'],
  [`${ID}.Zm9vYmFyYmF6cXV4`, '[secret]'],
  ['Call +995 555 01 00 00 now', 'Call [number] now'],
  ['Pay DE89 3704 0044 0532 0130 00 now', 'Pay [account] now'],
  ['From 203.0.113.9 and 2001:db8::1', 'From [address] and [address]'],
  ['The password opensesame or letmein-now', 'The password [secret] or [secret]'],
  [`${'word '.repeat(199)}nino@example.com`, `${'word '.repeat(199)}…`],
])('scrubs text %#', (text, scrubbed) => {
  const settings = { OWNER_PASSWORD: 'opensesame', SMTP_URL: 'smtp://me:letmein-now@mail.example' }
  expect(scrubText(text, settings)).toBe(scrubbed)
})

test.each([
  `The departure ${ID} has no seat map.`,
  `/api/bookings/${ID}/refund`,
  'connect ECONNREFUSED 127.0.0.1:27017',
  "It isn't due until 2026-12-25, after 4000 ms",
])('keeps %s', (text) => expect(scrubText(text, {})).toBe(text))
