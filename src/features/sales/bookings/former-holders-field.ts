import type { Field } from 'payload'
import { rowsOf } from '@/features/platform/saves/compare'
import type { CheckBase } from '@/features/platform/saves/merge-save'
import { Refusal } from '@/lib/base/errors'
import { unlisted } from '@/lib/cms/fields'
import { notPersonal, personal } from '@/lib/cms/privacy'

/** Those who have handed the booking over. Each is exported and erased apart from its holder. */
export const formerHoldersField: Field = personal({
  name: 'formerHolders',
  type: 'array',
  admin: unlisted,
  fields: [
    personal({ name: 'name', type: 'text', required: true }),
    personal({ name: 'email', type: 'text', index: true }),
    personal({ name: 'phone', type: 'text' }),
    notPersonal({ name: 'handedOverAt', type: 'date' }),
    personal({ name: 'notes', type: 'textarea' }),
    // How many lines the booking had when they left.
    notPersonal({ name: 'lineCount', type: 'number' }),
    // The ids of the ledger entries, attempts and refunds from their time.
    notPersonal({
      name: 'records',
      type: 'json',
      typescriptSchema: [() => ({ type: 'array', items: { type: 'string' } })],
    }),
  ],
})

/** What was typed into a form from before a hand-over is about the old holder. */
export const refuseFormOfFormerHolder: CheckBase = (base, stored) => {
  if (rowsOf(base.formerHolders).length < rowsOf(stored.formerHolders).length)
    throw new Refusal(
      409,
      `This booking has been handed over to ${String(stored.name)} since you opened it, so nothing was saved. Reload the page.`,
    )
}
