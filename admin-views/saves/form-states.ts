import type { FormState } from 'payload'
import { reduceFieldsToValues } from 'payload/shared'
import { BASE, CONFLICTS } from '@/features/platform/saves/form-keys'

const valueAt = (record: unknown, path: string) =>
  path.split('.').reduce((value, key) => (value as Record<string, unknown>)?.[key], record)

/** Records the form's current values as the base for the next save's merge. */
export function withBase({ [BASE]: former, ...fields }: FormState): FormState {
  return { ...fields, [BASE]: { value: JSON.stringify(reduceFieldsToValues(fields, true)) } }
}

/**
 * After a save, Payload updates the form's values but keeps rows and values that the saved record
 * no longer has. This removes them.
 */
export function withoutLeftovers(fields: FormState, saved: unknown): FormState {
  const state: FormState = {}
  for (const [path, field] of Object.entries(fields)) {
    const row = /^(.*\.\d+)\./.exec(path)?.[1]
    if (path.startsWith(CONFLICTS) || (row && !valueAt(saved, row))) continue
    const isGone = field.value !== undefined && valueAt(saved, path) === undefined
    state[path] = isGone ? { ...field, value: undefined, initialValue: undefined } : field
  }
  return state
}

/** The form as the user left it, with the panels that the server has rendered again. */
export function withNewPanels(typed: FormState, fresh: FormState): FormState {
  const panels = Object.entries(fresh).filter(
    ([, field]) => field.disableFormData && !field.rows && field.customComponents?.Field,
  )
  return { ...typed, ...Object.fromEntries(panels) }
}
