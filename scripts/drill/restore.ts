import path from 'node:path'
import { type Command, startChild, typeScript } from '../launcher/children'
import { LaunchError } from '../launcher/errors'
import { noUnexpectedStatus } from './answer-checks'
import { statementsAddUp } from './change-checks'
import type { Check } from './check'
import { AFTER_ANY_LOSS } from './checks'
import { type Evidence, readRecords } from './evidence'
import { type Load, prepareLoad } from './load'
import { feesAgree, numbersHaveNoGap, transfersCountOnce } from './money-checks'
import type { Rig } from './rig'
import { until } from './until'
import { giveVerdict, settle } from './verdict'

const archiveOf = ({ first }: Rig) => path.join(first.variables.DATA_DIR, 'drill.tar.gz')

async function runOn({ first }: Rig, command: Command) {
  let output = ''
  const child = startChild(command, first.variables, (text) => (output += text))
  if (await child.exited) throw new LaunchError(`The drill failed: ${command.join(' ')}\n${output}`)
}

const launcher = (...args: string[]): Command => [process.execPath, 'scripts/run.mjs', ...args]

/**
 * Backs up the running site. The providers are down meanwhile, so the archive has a refund that
 * waits, and that is paid before the restore.
 */
export async function backUp(rig: Rig, load: Load) {
  console.log('Backing up, while a refund waits...')
  const providers = Object.values(rig.providers)
  await Promise.all(providers.map((each) => each.interrupt()))
  for (const { bookingId } of load.changes.amendments.slice(0, -1))
    if ((await load.refund(bookingId)).status === 200) break
  await runOn(rig, launcher('backup', archiveOf(rig)))
  await Promise.all(providers.map((each) => each.resume()))
}

/** Does what the page after a restore asks of the owner. Returns the bookings that were let go. */
async function goThroughCheck(rig: Rig, load: Load, before: Evidence) {
  const call = (path: string, body?: object) =>
    load.call(rig.first.app, path, { body, headers: load.asOwner })
  const liftHold = async () => {
    const shown = /shown\W+([\da-f]{64})/.exec((await call('/admin/after-restore')).text)?.[1]
    const choices = { letters: 'drop', reminders: 'drop', announcements: 'drop' }
    return (await call('/api/after-restore/confirm', { shown, ...choices })).status === 200
  }
  // The site asks the providers about each payment, a few in a second.
  await until('the hold to be lifted', liftHold, 120 + before.attempts.length / 2, 2000)

  const { lostBookings, departures } = await readRecords(rig.database.url)
  const letGo = []
  for (const { _id, departureId, seats: groupSize, name, email } of lostBookings) {
    const act = (action: string, body = {}) =>
      call(`/api/after-restore/bookings/${_id}/${action}`, body)
    // Its departure may be lost too, or its seats may have been freed by a change that is lost.
    const isEntered =
      departures.some(({ id }) => id === departureId) &&
      (await act('enter', { departureId, groupSize, name, email })).status === 200
    if (isEntered) continue
    await act('dismiss')
    letGo.push(_id)
  }
  for (const { id: series, last } of before.series)
    await call('/api/invoices/confirm-last-number', { series, last })
  return { lost: lostBookings.length, letGo }
}

const noRefundAgain = (before: Evidence): Check => ({
  claim: 'The restore has sent no refund again',
  problems: ({ books }) =>
    Object.entries(before.books).flatMap(([id, { refundedCents }]) => {
      const now = books[id]?.refundedCents
      return now === refundedCents ? [] : `${id} had ${refundedCents} refunded, and now ${now}`
    }),
  corrupt: ({ books }) => Object.values(books).forEach((each) => (each.refundedCents *= 2)),
})

const invoicesAreKept = (before: Evidence): Check => ({
  claim: 'Every invoice and credit note from before the restore is kept',
  problems({ invoices }) {
    const describe = ({ id, number, totalCents }: (typeof invoices)[number]) =>
      `${number} (${id}) of ${totalCents}`
    const kept = new Set(invoices.map(describe))
    return before.invoices.map(describe).filter((each) => !kept.has(each))
  },
  corrupt: ({ invoices }) => invoices.shift(),
})

const bookingsAreAccountedFor = (before: Evidence, letGo: string[]): Check => ({
  claim: 'Every booking that was confirmed is confirmed again, or was put to the owner',
  jobsMayFix: true,
  problems({ bookings }) {
    const confirmed = (all: typeof bookings) =>
      all.filter(({ status }) => status === 'confirmed').map(({ reference }) => reference)
    const known = new Set([...confirmed(bookings), ...letGo])
    return confirmed(before.bookings).filter((reference) => !known.has(reference))
  },
  corrupt: ({ bookings }) => bookings.forEach((booking) => (booking.status = 'held')),
})

/** Restores the backup over all the trade since, goes through the check, and trades again. */
export async function drillRestore(rig: Rig, before: Evidence, seed: number) {
  console.log('\nRestoring the backup...')
  const { app } = rig.first
  await app.kill()
  await runOn(rig, launcher('restore', archiveOf(rig), '--overwrite'))
  const archived = await readRecords(rig.database.url)
  await runOn(rig, typeScript('scripts/tasks/prepare.ts'))
  await app.start()

  console.log('Going through the check after a restore...')
  const load = await prepareLoad(rig, { seed, refunds: false })
  const { lost, letGo } = await goThroughCheck(rig, load, before)
  for (const line of before.bankLines)
    if (!letGo.includes(line.reference)) load.bank.lines.push({ ...line, recorded: 0 })
  await load.uploadWholeStatement()

  load.start()
  await until('an invoice to be issued again', async () => load.changes.invoices.length)
  await load.stop()

  const checks = [
    ...AFTER_ANY_LOSS,
    ...[statementsAddUp, transfersCountOnce, feesAgree, numbersHaveNoGap, noUnexpectedStatus],
    ...[noRefundAgain(before), invoicesAreKept(before), bookingsAreAccountedFor(before, letGo)],
  ]
  giveVerdict(await settle(rig, load, [], checks), checks, [
    ['Ledger entries that the archive lacked', before.ledger.length - archived.ledger.length, 1],
    ['Invoices that it lacked', before.invoices.length - archived.invoices.length],
    ['Refunds that waited in it', archived.refunds.filter((r) => r.status !== 'done').length, 1],
    ['Lost bookings that were entered again', lost - letGo.length, 1],
    ['Lost bookings that were let go', letGo.length],
    ['Bookings acknowledged after the restore', load.acknowledged.bookings.length, 1],
  ])
}
