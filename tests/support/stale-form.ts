import { BASE, CONFLICTS } from '@/features/platform/saves/form-keys'
import { asOwner } from './shop'

/**
 * Opens a record as the admin's form does. Each save sends every field as it was when opened, plus
 * the edits.
 */
export async function openForm(path: string, as = asOwner) {
  const base = (await as('GET', `${path}?depth=0`)).json
  const method = path.startsWith('/globals') ? 'POST' : 'PATCH'
  const save = (edits: object, choices?: object) =>
    as(method, `${path}?depth=0`, {
      ...base,
      ...edits,
      [BASE]: JSON.stringify(base),
      [CONFLICTS]: choices,
    })
  return { base, save }
}

/** What the user is shown of each conflict, by its key. */
export const conflictsIn = ({ json }): Record<string, string> =>
  Object.fromEntries(
    Object.entries<string>(json.fields ?? {})
      .filter(([path]) => path.startsWith(CONFLICTS))
      .map(([path, shown]) => [path.slice(CONFLICTS.length + 1), shown]),
  )

export const keeping = (keep: 'mine' | 'theirs', refusal) =>
  Object.fromEntries(
    Object.entries(conflictsIn(refusal)).map(([key, shown]) => [key, { keep, shown }]),
  )
