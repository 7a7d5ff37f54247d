import { createLocalReq, type PayloadRequest } from 'payload'
import { audit } from '@/features/platform/audit/record'
import { markRemoved } from '@/features/platform/samples/ledger'
import { Refusal } from '@/lib/base/errors'
import { withLock } from '@/lib/base/lock'
import { count } from '@/lib/base/words'
import { inTransaction } from '@/lib/db/transaction'
import { raiseContentVersion } from '@/lib/runtime/content-version.mjs'
import { planRemoval, type Plan } from './plan-removal'
import { clearFields } from './store'

function requireAsShown(plan: Plan, revision: string) {
  if (plan.revision !== revision)
    throw new Refusal(
      409,
      'Nothing was removed, because something has changed since this preview. Check the new list.',
    )
}

async function carryOut(req: PayloadRequest, revision: string) {
  const plan = await planRemoval(req)
  const { goes, globals } = plan
  if (!goes.length && !globals.length) return undefined
  requireAsShown(plan, revision)

  for (const { slug, fields } of globals) await clearFields(req, slug, fields)
  // Samples point at each other, so each would refuse to be the first to go.
  const context = { isKnownUnused: true }
  for (const { collection, id } of goes)
    await req.payload.delete({ collection, id, depth: 0, context, req })
  await markRemoved(req)
  const fields = globals.flatMap((each) => each.fields)
  const summary = `${count(goes.length, 'sample record')} and ${count(fields.length, 'sample setting')}`
  await audit(req, { action: 'delete', summary })

  // A booking or an edit of a sample conflicts with this transaction. A new record that only points
  // at one, such as an inquiry, does not, so look once more from outside it.
  requireAsShown(await planRemoval(await createLocalReq({}, req.payload)), revision)
  return summary
}

/** Removes all that the preview with this revision showed, or nothing. Returns what went, in words. */
export async function removeSamples(req: PayloadRequest, revision: string) {
  const summary = await withLock('remove samples', () =>
    inTransaction(req, () => carryOut(req, revision)),
  )
  raiseContentVersion()
  return summary
}
