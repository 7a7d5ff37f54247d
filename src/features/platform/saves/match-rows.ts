import { isDeepStrictEqual } from 'node:util'
import { fieldsOfRow, sameRecord, type Data, type ListField, type Versions } from './compare'

const idsOf = (rows: Data[]) => rows.map(({ id }) => id)

const inSameOrder = (one: unknown[], other: unknown[]) =>
  isDeepStrictEqual(
    one.filter((id) => other.includes(id)),
    other.filter((id) => one.includes(id)),
  )

/**
 * Keeps the order of `leading`, and inserts each missing id after the id that it follows in
 * `other`.
 */
function interleave(leading: unknown[], other: unknown[]) {
  const order = [...leading]
  other.forEach((id, index) => {
    if (!order.includes(id)) order.splice(order.indexOf(other[index - 1]) + 1, 0, id)
  })
  return order
}

/** The rows of the merged list, each in its three versions, or undefined if the lists conflict. */
export function matchRows(
  field: ListField,
  lists: Versions<Data[]>,
): Partial<Versions<Data>>[] | undefined {
  const base = idsOf(lists.base)
  const theirs = idsOf(lists.theirs)
  const mine: unknown[] = lists.mine.map(({ id }) => id ?? Symbol())

  const iReordered = !inSameOrder(base, mine)
  if (iReordered && !inSameOrder(base, theirs) && !inSameOrder(mine, theirs)) return

  const matched = []
  for (const id of iReordered ? interleave(mine, theirs) : interleave(theirs, mine)) {
    const row = {
      base: lists.base[base.indexOf(id)],
      mine: lists.mine[mine.indexOf(id)],
      theirs: lists.theirs[theirs.indexOf(id)],
    }
    if (!row.base || (row.mine && row.theirs)) matched.push(row)
    // One side removed the row. That is a conflict if the other side edited it.
    else if (!sameRecord(fieldsOfRow(field, row.base), row.base, row.mine ?? row.theirs ?? {}))
      return
  }
  return matched
}
