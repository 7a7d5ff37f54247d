import { rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { count } from '@/lib/base/words'
import { env } from '@/lib/env'
import { listFiles } from '../seed/list-files'
import { readOptions } from './read-options'
import { openPayload, runTask } from './run-task'

const USAGE =
  'npm run seed, or npm run seed -- --photos DIR --tour SLUG, or -- --demo [--size VISITS] [--inquiries N], or -- --remove-demo'

const statementFile = () => path.join(env().DATA_DIR, 'demo-bank-statement.csv')

function amount(option: string, typed: string | undefined, fallback: number) {
  const value = Number(typed?.replace(/[,_]/g, '') ?? fallback)
  if (!Number.isInteger(value) || value < 1 || value > 5_000_000)
    throw new Error(`${option} must be a whole number from 1 to 5,000,000.`)
  return value
}

async function demo(size: string | undefined, inquiries: string | undefined) {
  const visits = amount('--size', size, 12_000)
  const wanted = { visits, inquiries: amount('--inquiries', inquiries, Math.ceil(visits / 25)) }
  const { addDemo } = await import('../seed/demo/add-demo')
  const { demoBankStatement } = await import('../seed/demo/bank-statement')
  const payload = await openPayload()
  const added = Object.entries(await addDemo(payload, wanted))
  await writeFile(statementFile(), await demoBankStatement(payload))
  console.log(
    `Added demo data: ${added.map(([kind, number]) => `${number.toLocaleString('en-GB')} ${kind}`).join(', ')}.`,
  )
  console.log(`To try "Upload a bank statement", choose ${statementFile()}`)
  console.log('"npm run seed -- --remove-demo" removes it.')
}

async function removeDemo() {
  const { removeRecords } = await import('@/features/office/trial/remove-records')
  console.log(
    `Removed ${count(await removeRecords(await openPayload(), ['demo']), 'demo record')}.`,
  )
  await rm(statementFile(), { force: true })
}

await runTask(async () => {
  const options = readOptions(['photos', 'tour', 'size', 'inquiries'], USAGE, [
    'demo',
    'remove-demo',
  ])
  const { photos, tour, size, inquiries } = options
  if ([options.demo, options['remove-demo'], photos ?? tour].filter(Boolean).length > 1)
    throw new Error(`Use only one of --demo, --remove-demo and --photos. Usage: ${USAGE}`)
  if (options.demo) return demo(size, inquiries)
  if (size || inquiries) throw new Error(`--size and --inquiries go with --demo. Usage: ${USAGE}`)
  if (options['remove-demo']) return removeDemo()
  if (!photos && !tour) {
    const { addSamples } = await import('../seed/add-samples')
    return addSamples(await openPayload())
  }
  if (!photos || !tour) throw new Error(`--photos and --tour go together. Usage: ${USAGE}`)
  const files = listFiles(photos)
  const { loadPhotos } = await import('../seed/load-photos')
  await loadPhotos(await openPayload(), files, tour)
})
