import type { mongo } from 'mongoose'
import { LaunchError } from '../../launcher/errors'
import { withClient } from '../../launcher/mongo-client'
import { median } from '../median'
import { round } from './figures'
import type { Rig } from './rig'
import { makeOriginals, tenthOf, type Originals, type Post } from './staff-records'

const [WARM_UPS, RUNS, TARGET] = [5, 11, 2]

/** An address under /admin or a search, and words that its answer must have. */
type Screen = { path: string; body?: object; shows: string }

function screensOf({ owing: { booking }, departure, tour }: Originals) {
  const list = (slug: string): Screen => ({ path: `/admin/collections/${slug}`, shows: 'row-2' })
  const search = (query: string): Screen => ({
    path: '/api/search',
    body: { query },
    shows: booking.reference,
  })
  return {
    Today: { path: '/admin', shows: 'Coming departures' },
    Bookings: list('bookings'),
    Departures: list('departures'),
    Tours: list('tours'),
    Photos: list('gallery-images'),
    Subscribers: list('subscribers'),
    'A booking': { path: `/admin/collections/bookings/${booking._id}`, shows: booking.name },
    'A departure': { path: `/admin/departures/${departure._id}`, shows: booking.name },
    'A tour’s form': { path: `/admin/collections/tours/${tour._id}`, shows: tour.slug },
    'A person': { path: `/admin/people/${booking._id}`, shows: booking.reference },
    'People, searched': { path: '/api/people/search', body: { query: 'tonger' }, shows: 'Odile' },
    'Search for a name': search('tonger'),
    'Search for a reference': search(booking.reference),
    Finance: { path: '/admin/finance', shows: 'Margin by tour' },
  } satisfies Record<string, Screen>
}

async function asOwner({ site, settings }: Rig) {
  const headers: Record<string, string> = { 'Content-Type': 'application/json' }
  async function call(path: string, body?: object) {
    const post = body && { method: 'POST', body: JSON.stringify(body) }
    const response = await fetch(site.url + path, { headers, ...post })
    const text = await response.text()
    if (!response.ok)
      throw new LaunchError(`${path} gave ${response.status}: ${text.slice(0, 200)}`)
    return text
  }
  const post: Post = async (path, body) => JSON.parse(await call(`/api${path}`, body))
  const account = { email: settings.OWNER_EMAIL, password: settings.OWNER_PASSWORD }
  headers.Authorization = `JWT ${JSON.parse(await call('/api/users/login', account)).token}`

  /** Returns the milliseconds until the last byte. */
  async function open({ path, body, shows }: Screen) {
    const began = performance.now()
    const text = await call(path, body)
    if (!text.includes(shows)) throw new LaunchError(`${path} does not show “${shows}”.`)
    return performance.now() - began
  }
  return { post, open }
}

/** The screens take turns, so that a job or other load falls on all of them alike. */
async function timesOf(screens: Screen[], open: (screen: Screen) => Promise<number>) {
  const times = screens.map((): number[] => [])
  for (let run = 0; run < WARM_UPS + RUNS; run++)
    for (const [index, screen] of screens.entries()) times[index]?.push(await open(screen))
  return times.map((all) => ({ first: all[0] ?? NaN, usual: median(all.slice(WARM_UPS)) }))
}

export const measureStaff = (rig: Rig) =>
  withClient(rig.site.databaseUrl, {}, async (client) => {
    const db = client.db()
    const { post, open } = await asOwner(rig)
    const originals = await makeOriginals(db, post)
    const screens = screensOf(originals)
    const added: [name: string, ids: mongo.ObjectId[]][] = []
    async function add(tenth: number) {
      for (const [name, records] of Object.entries(tenthOf(originals, tenth))) {
        added.push([name, records.map(({ _id }) => _id)])
        await db.collection(name).insertMany(records)
      }
    }
    try {
      await add(0)
      // Five requests leave the server's code slower than it gets, which would flatter the ratio.
      await timesOf(Object.values(screens), open)
      const small = await timesOf(Object.values(screens), open)
      for (let tenth = 1; tenth < 10; tenth++) await add(tenth)
      const large = await timesOf(Object.values(screens), open)
      const rows = Object.keys(screens).map((name, index) => {
        const [tenth = NaN, all = NaN] = [small[index]?.usual, large[index]?.usual]
        const row = {
          'a tenth, ms': round(tenth, 1),
          'all, ms': round(all, 1),
          ratio: round(all / tenth, 2),
          target: TARGET,
          'all, first time, ms': round(large[index]?.first ?? NaN),
        }
        return [name, row]
      })
      console.table(Object.fromEntries(rows))
    } finally {
      for (const [name, ids] of added.reverse())
        await db.collection(name).deleteMany({ _id: { $in: ids } })
    }
  })
