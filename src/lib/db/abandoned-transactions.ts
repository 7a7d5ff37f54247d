import { randomUUID } from 'node:crypto'
import type { Payload } from 'payload'

const PREFIX = 'concrete-trails '
const UNAUTHORISED = 13
const REFUSED_BY_ATLAS = 8000

/** The name under which one process connects. */
export const newClientName = () => PREFIX + randomUUID()

type Activity = { type: 'op' | 'idleSession'; appName: string; lsid?: { id: unknown } }

/**
 * MongoDB keeps a dead process's open transaction for over a minute, and meanwhile nobody can book
 * the departure that it had touched. This ends those whose process has no connection left.
 */
export async function endAbandonedTransactions(payload: Payload) {
  const admin = payload.db.connection.getClient().db('admin')
  try {
    const all = await admin
      .aggregate<Activity>([
        { $currentOp: { idleConnections: true, idleSessions: true } },
        { $match: { appName: { $regex: `^${PREFIX}` } } },
        { $project: { type: 1, appName: 1, 'lsid.id': 1 } },
      ])
      .toArray()
    const living = new Set(all.filter(({ type }) => type === 'op').map(({ appName }) => appName))
    const sessions = all.flatMap(({ appName, lsid }) => (living.has(appName) ? [] : (lsid ?? [])))
    // Given an empty list, the command would end every session.
    if (!sessions.length) return
    await admin.command({ killSessions: sessions })
    payload.logger.warn({ count: sessions.length }, 'Ended the transactions of a dead process')
  } catch (error) {
    // Where a host forbids this, MongoDB's own limit still applies.
    const { code } = error as { code?: number }
    if (code !== UNAUTHORISED && code !== REFUSED_BY_ATLAS) throw error
  }
}
