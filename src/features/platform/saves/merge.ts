import type { FlattenedField } from 'payload'
import {
  fieldsOfRow,
  isGroup,
  isList,
  recordOf,
  rowsOf,
  sameValue,
  type Data,
  type ListField,
  type Versions,
} from './compare'
import type { Side } from './form-keys'
import { matchRows } from './match-rows'

type Place = {
  /** Identifies rows by id, so the key stays the same when rows are reordered. */
  key: string[]
  /** Identifies rows by their index in the form. */
  path: string[]
  labels: string[]
}

export type Conflict = Place & { field: FlattenedField; theirs: unknown }

type Decide = (conflict: Conflict) => Side

export const labelOf = ({ label, name }: FlattenedField) =>
  typeof label === 'string' ? label : name

const childPlace = (
  { key, path, labels }: Place,
  id: string,
  step: string,
  label: string,
): Place => ({
  key: [...key, id],
  path: [...path, step],
  labels: [...labels, label],
})

const mapVersions = <From, To>(
  { base, mine, theirs }: Versions<From>,
  read: (value: From) => To,
) => ({
  base: read(base),
  mine: read(mine),
  theirs: read(theirs),
})

function mergeList(field: ListField, records: Versions<Data>, place: Place, decide: Decide) {
  const lists = mapVersions(records, (record) => rowsOf(record[field.name]))
  const rowNoun = field.labels?.singular
  const aboveList = { ...place, labels: place.labels.slice(0, -1) }
  return matchRows(field, lists)?.map(({ base = {}, mine, theirs }) => {
    if (!mine || !theirs) return mine ?? theirs
    const index = lists.mine.indexOf(mine)
    const label = `${typeof rowNoun === 'string' ? rowNoun : labelOf(field)} ${index + 1}`
    const row = childPlace(aboveList, String(theirs.id), String(index), label)
    const versions = { base, mine: { ...mine, id: theirs.id }, theirs }
    return { ...theirs, ...mergeRecord(fieldsOfRow(field, mine), versions, decide, row) }
  })
}

function mergeField(field: FlattenedField, records: Versions<Data>, place: Place, decide: Decide) {
  const values = mapVersions(records, (record) => record[field.name])
  const { base, mine, theirs } = values
  if (isGroup(field))
    return mergeRecord(field.flattenedFields, mapVersions(values, recordOf), decide, place)
  if (sameValue(field, base, mine)) return theirs
  if (isList(field)) {
    const rows = mergeList(field, records, place, decide)
    if (rows) return rows
  } else if (sameValue(field, base, theirs) || sameValue(field, mine, theirs)) return mine
  return values[decide({ ...place, field, theirs })]
}

/** A virtual field has no stored value, and `_status` says which button was pressed. */
const isInstruction = (field: FlattenedField) =>
  ('virtual' in field && field.virtual) || field.name === '_status'

/**
 * A three-way merge. A field that the user did not change keeps the stored value, and a field that
 * only the user changed takes the user's value. `decide` chooses when both sides changed a field
 * differently.
 */
export function mergeRecord(
  fields: FlattenedField[],
  records: Versions<Data>,
  decide: Decide,
  place: Place = { key: [], path: [], labels: [] },
): Data {
  const merged = { ...records.mine }
  for (const field of fields) {
    const { name } = field
    if (merged[name] === undefined || isInstruction(field)) continue
    merged[name] = mergeField(field, records, childPlace(place, name, name, labelOf(field)), decide)
  }
  return merged
}
