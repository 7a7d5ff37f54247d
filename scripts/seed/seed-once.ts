import type { Payload } from 'payload'
import { findEntry, mark } from './ledger'

/**
 * Seeds a new database, or finishes a first seed that was interrupted. Any other database is left
 * unchanged.
 */
export async function seedOnce(payload: Payload) {
  if (await findEntry(payload, 'first-seed:settled')) return
  const begun = await findEntry(payload, 'first-seed:begun')
  if (begun || !(await payload.count({ collection: 'tours' })).totalDocs) {
    await mark(payload, 'first-seed:begun')
    console.log(begun ? 'Finishing the sample content...' : 'Adding the sample content...')
    // Imported here, so that an ordinary start does not load the drawings and the texts.
    const { addSamples } = await import('./add-samples')
    await addSamples(payload)
    const { addJournal } = await import('./add-journal')
    await addJournal(payload)
  }
  await mark(payload, 'first-seed:settled')
}
