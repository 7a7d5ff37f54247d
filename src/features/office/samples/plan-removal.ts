import { createHash } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { requiredLegalPages } from '@/features/catalog/content/legal-pages'
import { withAnd } from '@/lib/base/words'
import { findSamples, type SampleRecord } from './find-samples'
import { findUses, type Use } from './find-uses'

const NAMED_USES = 3

function ownReason({ isEdited, isKept, collection, record }: SampleRecord) {
  if (isEdited) return 'It has been edited.'
  if (isKept) return 'You chose to keep it.'
  if (collection === 'legal-pages' && requiredLegalPages[String(record.path)])
    return 'Visitors are asked to agree to it. Replace its text with your own.'
}

/** The samples that stay for a reason of their own, and all that they or other records lead to. */
function idsThatStay(records: SampleRecord[], uses: Use[]) {
  const going = new Set(records.filter((record) => !ownReason(record)).map(({ id }) => id))
  for (let before = -1; before !== going.size;) {
    before = going.size
    for (const { of, byId = '' } of uses) if (!going.has(byId)) going.delete(of)
  }
  return new Set(records.map(({ id }) => id).filter((id) => !going.has(id)))
}

function usedBy(uses: Use[]) {
  const realFirst = uses.toSorted((a, b) => Number(a.isTrial ?? 0) - Number(b.isTrial ?? 0))
  const names = [...new Set(realFirst.map(({ by }) => by))]
  const more = names.length - NAMED_USES
  return `Used by ${withAnd(more > 0 ? [...names.slice(0, NAMED_USES), `${more} more`] : names)}.`
}

/** What removing the samples would do now. The preview shows this, and the removal carries it out. */
export async function planRemoval(req: PayloadRequest) {
  const samples = await findSamples(req)
  const { records, globals } = samples
  const uses = records.length ? await findUses(req, samples) : []
  const staying = idsThatStay(records, uses)
  const goes = records.filter(({ id }) => !staying.has(id))
  const lasting = uses.filter(({ byId }) => !goes.some(({ id }) => id === byId))
  const stays = records
    .filter(({ id }) => staying.has(id))
    .map((sample) => ({
      ...sample,
      reason: ownReason(sample) ?? usedBy(lasting.filter(({ of }) => of === sample.id)),
    }))
  const realUses = uses.filter(({ isTrial }) => !isTrial)
  const going = [
    goes.map(({ id }) => id).sort(),
    globals.map(({ slug, fields }) => [slug, fields.map(({ path, rowIds }) => [path, rowIds])]),
  ]
  return {
    goes,
    stays,
    globals,
    /** How many more would go once the trial records are removed. */
    heldByTrials: staying.size - idsThatStay(records, realUses).size,
    revision: createHash('sha256').update(JSON.stringify(going)).digest('hex').slice(0, 16),
  }
}

export type Plan = Awaited<ReturnType<typeof planRemoval>>
