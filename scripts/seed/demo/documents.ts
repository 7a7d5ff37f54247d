import { createLocalReq, type Payload } from 'payload'
import { storeFile } from '@/features/platform/files/store-file'
import { loadLetterhead } from '@/features/platform/papers/letterhead'
import { renderPdf } from '@/features/platform/papers/render-pdf'
import { addDocuments } from '@/features/trips/documents/add-documents'
import { now } from '@/lib/base/clock'
import { operatorDay } from '@/lib/env/operator-day'

/** Gives the next demo departure a packing list. */
export async function addPackingList(payload: Payload) {
  const { docs } = await payload.find({
    collection: 'departures',
    where: { isDemo: { equals: true }, startDate: { greater_than: operatorDay() } },
    sort: 'startDate',
    depth: 0,
    limit: 1,
  })
  const [departure] = docs
  if (!departure) return
  const title = 'Packing list'
  const bytes = await renderPdf(
    {
      fileName: 'packing-list.pdf',
      brand: 'Demo',
      title,
      subtitle: departure.name ?? '',
      blocks: [
        { type: 'list', items: ['Walking shoes', 'A tripod', 'Spare batteries', 'A torch'] },
      ],
      footer: 'Demo data',
      issuedAt: now().toISOString(),
    },
    await loadLetterhead(payload),
  )
  const req = await createLocalReq({}, payload)
  const file = await storeFile(req, { name: 'packing-list.pdf', bytes })
  const documents = [{ file: file.id, title }]
  await addDocuments(req, { for: 'departure', id: departure.id, documents })
}
