import { convertLexicalToPlaintext } from '@payloadcms/richtext-lexical/plaintext'
import type { CollectionSlug, FlattenedField, PayloadRequest } from 'payload'
import { formatDay, isDay } from '@/lib/base/day'
import { formatEuros } from '@/lib/base/money'
import { fieldsOfRow, isEmpty, isGroup, isList, recordOf, rowsOf, type Data } from './compare'
import { labelOf, type Conflict } from './merge'

type RichText = Parameters<typeof convertLexicalToPlaintext>[0]['data']

async function titleOf(req: PayloadRequest, collection: CollectionSlug, id: string) {
  const query = { collection, id, req, depth: 0, overrideAccess: false, disableErrors: true }
  const related = recordOf(await req.payload.findByID(query))
  const { useAsTitle = 'id' } = req.payload.collections[collection].config.admin
  return String(related[useAsTitle] ?? id)
}

async function formatValue(req: PayloadRequest, field: FlattenedField, value: unknown) {
  switch (field.type) {
    case 'richText':
      return convertLexicalToPlaintext({ data: value as RichText })
    case 'relationship':
    case 'upload':
      return typeof value === 'string'
        ? titleOf(req, field.relationTo as CollectionSlug, value)
        : JSON.stringify(value)
    case 'select': {
      const option = field.options.map(recordOf).find((each) => each.value === value)
      return String(option?.label ?? value)
    }
    default:
      if (field.name.endsWith('Cents')) return formatEuros(Number(value))
      if (isDay(value)) return formatDay(value)
      return typeof value === 'object' ? JSON.stringify(value) : String(value)
  }
}

async function describeRecord(req: PayloadRequest, fields: FlattenedField[], record: Data) {
  const parts: string[] = []
  for (const field of fields) {
    if (field.name === 'id' || isEmpty(record[field.name])) continue
    parts.push(`${labelOf(field)}: ${await describe(req, field, record[field.name])}`)
  }
  return parts.join('; ') || '(empty)'
}

async function describe(req: PayloadRequest, field: FlattenedField, value: unknown) {
  if (field.type === 'checkbox') return value ? 'Yes' : 'No'
  if (isEmpty(value)) return '(empty)'
  if (isGroup(field)) return describeRecord(req, field.flattenedFields, recordOf(value))
  const parts: string[] = []
  if (isList(field)) {
    for (const [index, row] of rowsOf(value).entries())
      parts.push(`${index + 1}. ${await describeRecord(req, fieldsOfRow(field, row), row)}`)
    return parts.join('\n')
  }
  for (const each of [value].flat()) parts.push(await formatValue(req, field, each))
  return parts.join(', ')
}

/** A line that names the field, and below it the stored value as the form would show it. */
export async function describeConflict(req: PayloadRequest, { field, labels, theirs }: Conflict) {
  const what = isList(field) ? 'had rows removed, moved or changed, and is now' : 'is now'
  return `${labels.join(', ')} ${what}:\n${await describe(req, field, theirs)}`
}
