import { listFiles } from '../seed/list-files'
import { readOptions } from './read-options'
import { openPayload, runTask } from './run-task'

const USAGE = 'npm run seed, or npm run seed -- --photos DIR --tour SLUG'

await runTask(async () => {
  const { photos, tour } = readOptions(['photos', 'tour'], USAGE)
  if (!photos && !tour) {
    const { addSamples } = await import('../seed/add-samples')
    return addSamples(await openPayload())
  }
  if (!photos || !tour) throw new Error(`--photos and --tour go together. Usage: ${USAGE}`)
  const files = listFiles(photos)
  const { loadPhotos } = await import('../seed/load-photos')
  await loadPhotos(await openPayload(), files, tour)
})
