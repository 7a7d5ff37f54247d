import { createRandom } from '../random'

const KINDS = ['app', 'MongoDB', 'SMTP', 'payments'] as const

export type Kind = (typeof KINDS)[number]

/** `afterMs` counts from the start of its round. */
export type Fault = { kind: Kind; afterMs: number; lastsMs: number }

/**
 * How long the first fault of each kind lasts. MongoDB stays down for longer than the site may take
 * to answer 503.
 */
const FIRST_LASTS_MS = { app: 0, MongoDB: 6000, SMTP: 2000, payments: 2000 }

/**
 * Plans rounds of faults. Each round starts on a healthy site. The first rounds have one kind each;
 * later rounds have up to three kinds that overlap.
 */
export function planFaults(seed: number, total: number): Fault[][] {
  const random = createRandom(`${seed} faults`)
  const fault = (kind: Kind, lastsMs: number) => ({ kind, afterMs: random.int(500, 2500), lastsMs })
  const rounds = KINDS.map((kind) => [fault(kind, FIRST_LASTS_MS[kind])])
  for (let left = total - KINDS.length; left > 0;) {
    const kinds = new Set<Kind>()
    const size = Math.min(left, random.int(1, 3))
    while (kinds.size < size) kinds.add(random.pick(KINDS))
    rounds.push([...kinds].map((kind) => fault(kind, random.int(0, kind === 'app' ? 2000 : 8000))))
    left -= size
  }
  return rounds
}
