import type { PayloadRequest } from 'payload'
import { countRecords, trialModes } from '@/features/office/trial/remove-records'
import { recordOf } from '@/features/platform/saves/compare'
import { count } from '@/lib/base/words'
import { isStillSample, type SampleRecord } from './find-samples'
import { planRemoval } from './plan-removal'
import type { SampleField } from './sample-fields'

const EXCERPT = 90

/** A line with a `key` can be kept as the owner's own. */
export type Line = { title: string; href: string; detail?: string; key?: string; path?: string }
export type Section = { label: string; lines: Line[] }

function textOf(node: unknown): string {
  const { root, text, children = [] } = recordOf(node)
  return root ? textOf(root) : String(text ?? (children as unknown[]).map(textOf).join(' '))
}

function excerptOf({ type, value, rowIds }: SampleField) {
  if (rowIds) return count(rowIds.length, 'row')
  if (!['text', 'textarea', 'email', 'number', 'richText'].includes(type)) return undefined
  const text = type === 'richText' ? textOf(value) : String(value)
  return text.length > EXCERPT ? `${text.slice(0, EXCERPT).trimEnd()}…` : text
}

export async function previewRemoval(req: PayloadRequest) {
  const { goes, stays, globals, heldByTrials, revision } = await planRemoval(req)
  const byCollection = <T extends SampleRecord>(records: T[], lineOf: (record: T) => Line) =>
    req.payload.config.collections.flatMap(({ slug, labels }): Section[] => {
      const lines = records.filter(({ collection }) => collection === slug).map(lineOf)
      return lines.length ? [{ label: String(labels.plural), lines }] : []
    })
  return {
    revision,
    goes: byCollection(goes, ({ title, href, key }) => ({ title, href, key })),
    cleared: globals.map(({ key, label, href, fields }): Section => ({
      label,
      lines: fields.map((field) => ({
        title: field.label,
        detail: excerptOf(field),
        ...{ href, key, path: field.path },
      })),
    })),
    stays: byCollection(stays, ({ reason, ...sample }) => ({
      title: sample.title,
      href: sample.href,
      detail: reason,
      key: isStillSample(sample) && !sample.record.isSample ? sample.key : undefined,
    })),
    heldByTrials,
    trialRecords: heldByTrials ? await countRecords(req.payload, trialModes) : [],
  }
}

export type Preview = Awaited<ReturnType<typeof previewRemoval>>
