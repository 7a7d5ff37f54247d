import fs from 'node:fs'
import sharp from 'sharp'
import { LaunchError } from '../launcher/errors'
import { cycle, times } from '../random'
import { noUnexpectedStatus, pagesServe } from './answer-checks'
import type { App } from './app'
import type { Check } from './check'
import { RECORD_CHECKS, seatsTaken, sum } from './checks'
import { type Load, prepareLoad } from './load'
import { startObjectStore } from './object-store'
import { type Rig, showingLogsIfStuck, startRig, temporaryFolder } from './rig'
import { newVisitor } from './scene'
import { until } from './until'
import { figuresOf, giveVerdict, isReached, rarerFigures, settle } from './verdict'

function check(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new LaunchError(`The drill failed: ${otherwise}.`)
}

const sentByOneInstance: Check = {
  claim: 'No mail was sent twice, or by both instances',
  problems: ({ copies }) =>
    Object.entries(copies).flatMap(([id, each]) =>
      sum(each) > 1 ? `Message ${id} was sent ${each.join(' and ')} times` : [],
    ),
  corrupt: ({ copies, messages }) => (copies[messages[0]?.id ?? ''] = [1, 1]),
}

/** 200 visitors ask for one of 8 seats at the same moment, half through each instance. */
async function raceForSeats(load: Load, apps: App[]): Promise<Check> {
  const departureId = load.goods.takeDeparture() ?? ''
  const answers = await Promise.all(
    times(200, (index) => {
      const { details, headers } = newVisitor()
      const body = { departureId, customerInfo: details, acceptTerms: true }
      return load.call(cycle(apps, index), '/api/create-payment-intent', { body, headers })
    }),
  )
  const held = answers.filter(({ status }) => status === 200).length
  const full = answers.filter(({ status, json }) => status === 409 && json.seatsLeft === 0).length
  return {
    claim: '200 checkouts across both instances gave 8 holds and 192 "fully booked"',
    problems(evidence) {
      const outcome = `${held} told yes, ${full} told no, ${seatsTaken(evidence, departureId)} stored`
      return outcome === '8 told yes, 192 told no, 8 stored' ? [] : [outcome]
    },
    corrupt: ({ bookings }) => bookings.push(...bookings),
  }
}

async function sharePhoto({ instances }: Rig, load: Load, from: App, to: App) {
  const create = { width: 1600, height: 1000, channels: 3, background: '#987' } as const
  const image = new Uint8Array(await sharp({ create }).jpeg().toBuffer())
  const body = new FormData()
  body.set('file', new File([image], 'wall.jpg', { type: 'image/jpeg' }))
  body.set('_payload', JSON.stringify({ alt: 'A wall' }))
  const headers = load.asOwner
  const { status, json, text } = await load.call(from, '/api/gallery-images', { body, headers })
  check(status === 201, `the upload got ${status}, ${text}`)

  type Stored = { filename?: string; width: number }
  const files = [json.doc as Stored, ...Object.values<Stored>(json.doc.sizes)].filter(
    ({ filename }) => filename,
  )
  check(files.length > 1, 'the upload has no sizes')
  for (const { filename, width } of files) {
    const response = await fetch(`${to.url}/media/${filename}`)
    check(response.ok, `the other instance answered ${response.status} for ${filename}`)
    const { info } = await sharp(await response.arrayBuffer()).toBuffer({ resolveWithObject: true })
    check(info.width === width, `${filename} is ${info.width} pixels wide, not ${width}`)
  }
  const onDisk = instances.flatMap(({ variables }) => fs.readdirSync(variables.MEDIA_DIR))
  check(!onDisk.length, `the upload left ${onDisk.join(', ')} in MEDIA_DIR`)

  await load.call(to, `/api/gallery-images/${json.doc.id}`, { method: 'DELETE', headers })
  for (const { filename } of files) {
    const { status } = await fetch(`${from.url}/media/${filename}`)
    check(status === 404, `${filename} got ${status} after its photo was deleted`)
  }
  return files.length
}

/**
 * Edits a tour that both instances have cached. Returns the milliseconds until both show the edit.
 */
async function timeAnEdit(load: Load, through: App, apps: App[], title: string) {
  const allShow = async () => {
    const pages = await Promise.all(apps.map((app) => load.call(app, '/drill-tour')))
    return pages.every(({ text }) => text.includes(title))
  }
  check(!(await allShow()), 'the new title showed before the edit')
  const [{ id }] = (await load.call(through, '/api/tours?where[slug][equals]=drill-tour')).json.docs
  const edit = { method: 'PATCH', body: { title, _status: 'published' }, headers: load.asOwner }
  const began = performance.now()
  const { status } = await load.call(through, `/api/tours/${id}`, edit)
  check(status === 200, `the edit got ${status}`)
  await until('an edit to reach both instances', allShow, 60)
  return Math.round(performance.now() - began)
}

/**
 * Kills the primary. Returns the milliseconds until both instances are healthy again without it.
 */
async function losePrimary(rig: Rig, load: Load, apps: App[]) {
  const trade = () => {
    const target = load.acknowledged.bookings.length + 25
    return until('bookings', async () => load.acknowledged.bookings.length >= target)
  }
  await trade()
  const primary = await rig.database.primary()
  console.log(`Killing the primary at ${primary.host}...`)
  await primary.kill()
  const began = performance.now()
  await rig.database.primary()
  for (const app of apps) await until('the site to find the new primary', app.isHealthy)
  const took = Math.round(performance.now() - began)
  await trade()
  await primary.restart()
  return took
}

export async function drillCluster(seed: number) {
  const settings = await startObjectStore(temporaryFolder())
  const rig = await startRig({ members: 3, apps: 2, departures: 80, settings })
  await showingLogsIfStuck(rig, () => runOnCluster(rig, seed))
}

async function runOnCluster(rig: Rig, seed: number) {
  const apps = rig.instances.map(({ app }) => app)
  const [one, other] = [cycle(apps, 0), cycle(apps, 1)]
  const load = await prepareLoad(rig, { seed, refunds: true })

  console.log('Racing for seats, sharing a photo and editing a tour...')
  const race = await raceForSeats(load, apps)
  const files = await sharePhoto(rig, load, one, other)
  const edit = await timeAnEdit(load, one, apps, 'First new title')

  load.start()
  // The first failover tests the cached pages. The second can catch a quote as it is accepted.
  await load.pauseEdits()
  const gaps = [await losePrimary(rig, load, apps)]
  load.resumeEdits()
  gaps.push(await losePrimary(rig, load, apps))
  await until('each kind of trade', async () => rarerFigures(load, 20).every(isReached))
  await load.stop()
  const laterEdit = await timeAnEdit(load, other, apps, 'Second new title')

  const evidence = await settle(rig, load, [])
  const sentBy = (index: number) => Object.values(evidence.copies).filter((c) => c[index]).length
  giveVerdict(
    evidence,
    [race, sentByOneInstance, ...RECORD_CHECKS, noUnexpectedStatus, pagesServe],
    [
      ...figuresOf(evidence, 20),
      ...rarerFigures(load, 20),
      ['Mails sent by the first instance', sentBy(0), 10],
      ['Mails sent by the second instance', sentBy(1), 10],
      ['Files of a photo uploaded through one instance and served by the other', files],
      ['ms for an edit to reach both', edit],
      ['ms for an edit to reach both, after the failovers', laterEdit],
      ['ms without a primary, in the longer of two failovers', Math.max(...gaps)],
    ],
  )
}
