import { isDeepStrictEqual } from 'node:util'
import { fieldsOfRow, sameRecord, type Data, type ListField, type Versions } from './compare'

/**
 * The `custom` of a list with one row for each of what `countField` counts, such as seats. Rows that
 * two people add at the same place are then one row, and not two.
 */
export const oneRowEach = (countField: string) => ({ countField })

const idsOf = (rows: Data[]) => rows.map(({ id }) => id)

const inSameOrder = (one: unknown[], other: unknown[]) =>
  isDeepStrictEqual(
    one.filter((id) => other.includes(id)),
    other.filter((id) => one.includes(id)),
  )

/** The `leading` order, with each id that it lacks put after the one that it follows in `other`. */
function interleave(leading: unknown[], other: unknown[]) {
  const order = [...leading]
  other.forEach((id, index) => {
    if (!order.includes(id)) order.splice(order.indexOf(other[index - 1]) + 1, 0, id)
  })
  return order
}

/** The rows of the merged list, each in its three versions. Nothing, if that would take a guess. */
export function matchRows(
  field: ListField,
  lists: Versions<Data[]>,
  records: Versions<Data>,
): Partial<Versions<Data>>[] | undefined {
  const base = idsOf(lists.base)
  const theirs = idsOf(lists.theirs)
  let mine: unknown[] = lists.mine.map(({ id }) => id ?? Symbol())

  const countField = field.custom?.countField as string | undefined
  if (countField) {
    const isNew = (id: unknown) => id !== undefined && !base.includes(id)
    if (records.base[countField] !== records.theirs[countField] && mine.some(isNew)) return
    mine = mine.map((id, index) => (isNew(id) && isNew(theirs[index]) ? theirs[index] : id))
  }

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
    // One side removed the row, which is plain only if the other left it alone.
    else if (!sameRecord(fieldsOfRow(field, row.base), row.base, row.mine ?? row.theirs ?? {}))
      return
  }
  return matched
}
