import type { PayloadRequest, Where } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { lockPaths } from '@/features/platform/page-registry/path-locks'
import { Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import { idOf } from '@/lib/cms/relation'
import { inTransaction } from '@/lib/db/transaction'
import { operatorDay } from '@/lib/env/operator-day'
import type { Departure } from '@/payload-types'
import { planCopies, type Terms } from './copy-rules'
import type { CopyRequest } from './schema'

const LOCK = 'copied departures'

const departuresWhere = async (req: PayloadRequest, where: Where) =>
  (await req.payload.find({ collection: 'departures', where, depth: 0, pagination: false, req }))
    .docs

async function plan(req: PayloadRequest, { departures, keep }: CopyRequest) {
  const ids = departures.map(({ id }) => id)
  const sources = await departuresWhere(req, { id: { in: ids } })
  const choices = departures.map(({ id, ...choice }) => {
    const source = sources.find((each) => each.id === id)
    if (!source) throw new Refusal(404, 'One of these departures has been deleted.')
    return { source, ...choice }
  })
  const today = operatorDay()
  const tours = [...new Set(sources.map(({ tour }) => idOf(tour)))]
  const stored = await departuresWhere(req, {
    or: [{ tour: { in: tours }, endDate: { greater_than: today } }, { copiedFrom: { in: ids } }],
  })
  return { choices, copies: planCopies(choices, stored, keep, today) }
}

/** The plan alone, without the bill or its days. */
async function copyCosts(req: PayloadRequest, from: string, to: string) {
  const { docs } = await req.payload.find({
    collection: 'costs',
    where: { departure: { equals: from }, isDemo: { not_equals: true } },
    sort: 'createdAt',
    depth: 0,
    pagination: false,
    req,
  })
  for (const { name, supplier, per, currency, plannedCents, rate } of docs) {
    const data = { name, supplier, per, currency, plannedCents, rate, departure: to }
    await req.payload.create({ collection: 'costs', data, depth: 0, req })
  }
}

/**
 * Each copied field is named, so that a new one is not copied by accident. The coordinator and the
 * meeting point belong to one run, and would be mailed unread. A sample's copy is a sample, so that
 * nobody can pay for made-up dates at a made-up price.
 */
async function addCopy(req: PayloadRequest, source: Departure, terms: Terms, how: CopyRequest) {
  const { tour, policy, timeZone, guide, capacity, minimumGroup, minimumGroupDays } = source
  const { bookingFeeCents, singleSupplementCents, isSample } = source
  const data = {
    ...{ tour, policy, timeZone, guide, capacity, minimumGroup, minimumGroupDays },
    ...{ bookingFeeCents, singleSupplementCents, isSample, ...terms },
    unlisted: !how.onSale,
    copiedFrom: source.id,
  }
  const { id } = await req.payload.create({ collection: 'departures', data, depth: 0, req })
  if (how.withCosts) await copyCosts(req, source.id, id)
  return id
}

async function carryOut(req: PayloadRequest, request: CopyRequest) {
  // Two transactions that only insert do not conflict, and each would miss the other's copies.
  await lockPaths(req, LOCK)
  const { choices, copies } = await plan(req, request)
  const added: string[] = []
  for (const [index, { source, updatedAt }] of choices.entries()) {
    const copy = copies[index]
    if (!copy || copy.existing) continue
    if (updatedAt && updatedAt !== source.updatedAt)
      throw new Refusal(409, `${source.name} has changed since you looked. Nothing was copied.`)
    if (copy.problem) throw new Refusal(400, `${source.name}: ${copy.problem} Nothing was copied.`)
    added.push(await addCopy(req, source, copy.terms, request))
  }
  if (added.length)
    await audit(req, { action: 'copy', summary: `${count(added.length, 'departure')} copied` })
  return { copies, added }
}

/** Copies all of the departures or none. One that has been copied before is skipped. */
export async function copyDepartures(req: PayloadRequest, request: CopyRequest) {
  if (request.withCosts && !hasRole(req.user, 'owner'))
    throw new Refusal(403, 'Only an owner can copy costs.')
  if (request.preview) return { copies: (await plan(req, request)).copies, added: [] }
  return withLock(LOCK, () => inTransaction(req, () => carryOut(req, request)))
}
