import { ValidationError, type FlattenedField, type PayloadRequest } from 'payload'
import { Refusal } from '@/lib/base/errors'
import { withAnd } from '@/lib/base/words'
import { recordOf, type Data } from './compare'
import { describeConflict } from './describe-conflict'
import { BASE, CONFLICTS, type Side } from './form-keys'
import { mergeRecord, type Conflict } from './merge'

const keyOf = ({ key }: Conflict) => key.join(':')

/** A collection's `custom.checkBase` refuses a form that is too old to be merged at all. */
export type CheckBase = (base: Data, stored: Data) => void

export function readBase(text: unknown) {
  try {
    return recordOf(JSON.parse(text as string))
  } catch {
    throw new Refusal(400, `The value of ${BASE} must be JSON in a string.`)
  }
}

/**
 * Payload's form keeps an error message under any path, so the conflicts are sent to their panel as
 * errors.
 */
function conflictError(unresolved: (Conflict & { message: string })[]) {
  const errors = unresolved.flatMap((conflict) => [
    { path: conflict.path.join('.'), message: 'Someone else has changed this too.' },
    { path: `${CONFLICTS}.${keyOf(conflict)}`, message: conflict.message },
  ])
  const names = withAnd(unresolved.map(({ labels }) => `“${labels.join(', ')}”`))
  const message = `Not saved yet. Someone else has changed ${names} too. Choose what to keep, and save again.`
  return Object.assign(new ValidationError({ errors }), { status: 409, message })
}

/**
 * Merges a form's values with the stored record. Refuses the save while a conflict is unresolved.
 */
export async function mergeSave(
  req: PayloadRequest,
  fields: FlattenedField[],
  { [BASE]: base, [CONFLICTS]: choices, ...mine }: Data,
  theirs: Data,
  checkBase?: CheckBase,
) {
  const records = { base: readBase(base), mine, theirs }
  checkBase?.(records.base, theirs)
  const conflicts: Conflict[] = []
  mergeRecord(fields, records, (conflict) => {
    conflicts.push(conflict)
    return 'theirs'
  })

  const chosen = new Map<string, Side>()
  const unresolved = []
  for (const conflict of conflicts) {
    const message = await describeConflict(req, conflict)
    const { keep, shown } = recordOf(recordOf(choices)[keyOf(conflict)])
    if (shown === message && (keep === 'mine' || keep === 'theirs'))
      chosen.set(keyOf(conflict), keep)
    else unresolved.push({ ...conflict, message })
  }
  if (unresolved.length) throw conflictError(unresolved)
  return mergeRecord(fields, records, (conflict) => chosen.get(keyOf(conflict)) ?? 'theirs')
}
