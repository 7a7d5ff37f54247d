import { expect, onTestFinished, test } from 'vitest'
import { removeUntouchedDrafts } from '@/features/catalog/drafts/untouched-drafts'
import { newAccount } from '../../../support/accounts'
import { pdfSaying, uploadAsStaff } from '../../../support/files'
import { paragraph, richText, words } from '../../../support/rich-text'
import { asOwner, asStaff, DAY, HOUR, passTime, shop } from '../../../support/shop'
import { saveDraft } from '../../../support/shop-content'

/** As Payload makes it when "Create New" opens. */
async function opened(collection, data = {}) {
  const { id } = await shop.payload.create({ collection, data, draft: true })
  const path = `/${collection}/${id}`
  onTestFinished(async () => void (await asOwner('DELETE', path)))
  const where = `where[id][equals]=${id}`
  const state = async () => ({
    listed: (await asOwner('GET', `/${collection}?draft=true&${where}`)).json.totalDocs,
    counted: (await asOwner('GET', `/${collection}/count?${where}`)).json.totalDocs,
    opens: (await asOwner('GET', `${path}?draft=true`)).status === 200,
  })
  return { id, path, state }
}

async function after(ms: number) {
  passTime(ms)
  await removeUntouchedDrafts(shop.payload)
}

const KEPT = { listed: 1, counted: 1, opens: true }

export function untouchedDrafts() {
  test('is in no list, still opens for a day, and is then deleted', async () => {
    const drafts = [await opened('tours'), await opened('pages'), await opened('articles')]
    await after(HOUR)
    for (const { state } of drafts)
      expect(await state()).toEqual({ listed: 0, counted: 0, opens: true })
    await after(DAY)
    for (const { state } of drafts) expect((await state()).opens).toBe(false)
  })

  test('is kept with anything in it, even without a title', async () => {
    const [typed, erased, papers] = [
      await opened('tours'),
      await opened('tours'),
      await opened('tours'),
    ]
    await saveDraft(typed.path, { summary: 'Only this' })
    await asOwner('PATCH', `${erased.path}?draft=true`, { summary: 'Under Versions' })
    await saveDraft(erased.path, { summary: null })
    const documents = [{ file: (await uploadAsStaff(pdfSaying('Visas'))).json.id, title: 'Visas' }]
    await asStaff('POST', '/documents/add', { for: 'tour', id: papers.id, documents })
    const blocks = [{ blockType: 'text', text: richText(paragraph(words('Sent by a program'))) }]
    const sent = [
      await opened('articles', { blocks }),
      await opened('tours', { photographer: { name: 'Nino' } }),
      await opened('tours', { position: 1 }),
    ]
    await after(2 * DAY)
    for (const { state } of [typed, erased, papers, ...sent]) expect(await state()).toEqual(KEPT)
  })

  test('is listed once it has a departure', async () => {
    const { id: tour, state } = await opened('tours')
    const dates = { startDate: '2040-05-01', endDate: '2040-05-05' }
    const departure = { tour, ...dates, capacity: 5, priceCents: 10_000 }
    const { id } = (await asOwner('POST', '/departures', departure)).json.doc
    onTestFinished(async () => void (await asOwner('DELETE', `/departures/${id}`)))
    expect(await state()).toEqual(KEPT)
  })

  test('tells an editor’s form that it is gone', async () => {
    const { path } = await opened('tours')
    await after(2 * DAY)
    const editor = await newAccount('editor')
    expect((await editor.send('PATCH', `${path}?draft=true`, { title: 'Late' })).status).toBe(404)
  })
}
