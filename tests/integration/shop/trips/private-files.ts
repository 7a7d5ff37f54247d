import sharp from 'sharp'
import { expect, test, vi } from 'vitest'
import { servePhoto } from '@/features/catalog/gallery/serve-photo'
import { writeArchive } from '@/features/platform/backup/write-archive'
import { claimAttachments, claimFiles } from '@/features/platform/files/claim-files'
import { removeUnusedFiles } from '@/features/platform/files/remove-unused'
import { deliverMail } from '@/features/platform/mail/deliver-mail'
import { fileAttachment } from '@/features/platform/mail/queue-mail'
import { mailBooker } from '@/features/sales/bookings/booking-mail'
import { modelOf } from '@/lib/db/model'
import { env } from '@/lib/env'
import { media, privateFileName } from '@/providers/media/store'
import { loadArchive } from '../../../../scripts/backup/load-archive'
import { readArchive } from '../../../../scripts/backup/read-archive'
import { unique } from '../../../support/api'
import { pdfSaying, uploadAsStaff } from '../../../support/files'
import { waitForMail } from '../../../support/inbox'
import { collectionsHolding } from '../../../support/people'
import { database, newFolder, shopSite } from '../../../support/restoring'
import {
  asStaff,
  call,
  DAY,
  HOUR,
  newDeparture,
  newRequest,
  passTime,
  shop,
  traveller,
} from '../../../support/shop'

const stored = (id: string) => media().read(privateFileName(id))

export function privateFiles() {
  test('is sealed with its name, and is only ever a download for staff', async () => {
    const [words, name] = [unique('Passport'), unique('ნინო')]
    const { json } = await uploadAsStaff(pdfSaying(words), `${name} (1).PDF`)
    expect(json).toMatchObject({ name: `${name} (1).pdf`, bytes: pdfSaying(words).length })
    expect((await stored(json.id)).includes(words)).toBe(false)
    expect(await collectionsHolding(name)).toEqual([])
    expect((await servePhoto(privateFileName(json.id))).status).toBe(404)
    expect((await call('GET', `/files/${json.id}/download`)).status).toBe(401)

    const { text, headers } = await asStaff('GET', `/files/${json.id}/download`)
    expect(text).toContain(words)
    expect(headers.get('Cache-Control')).toBe('no-store')
    expect(headers.get('Content-Disposition')).toMatch(/^attachment; /)
    expect(headers.get('Content-Disposition')).toContain(
      `${encodeURIComponent(name)}%20%281%29.pdf`,
    )
  })

  test('is judged by its contents, and named to match', async () => {
    const create = { width: 8, height: 8, channels: 3, background: 'grey' } as const
    const picture = await sharp({ create }).png().toBuffer()
    expect((await uploadAsStaff(picture, 'C:\\scans\\visa.html')).json.name).toBe('visa.html.png')
    for (const content of ['<svg xmlns="http://www.w3.org/2000/svg"/>', '<script></script>', ''])
      expect(await uploadAsStaff(Buffer.from(content), 'visa.pdf')).toMatchObject({
        status: 400,
        json: { fields: { file: expect.stringContaining('A PDF or a picture') } },
      })
  })

  test('can have 10 MB, and a mail 12 MB of them', async () => {
    const ofSize = (bytes: number) => uploadAsStaff(Buffer.concat([pdfSaying('')], bytes))
    const [largest, second] = [await ofSize(10 * 1024 * 1024), await ofSize(3 * 1024 * 1024)]
    expect(largest.status).toBe(200)
    expect((await ofSize(10 * 1024 * 1024 + 1)).status).toBe(413)
    await expect(
      claimAttachments(await newRequest(), [largest.json.id, second.json.id]),
    ).rejects.toThrow('come to 13.0 MB')
  })

  test('says so when the store refuses it', async () => {
    vi.spyOn(media(), 'write').mockRejectedValueOnce(new Error('The bucket is away'))
    expect((await uploadAsStaff(pdfSaying('Lost'))).status).toBe(503)
  })

  test('that no form has used goes after a day, and can then no longer be used', async () => {
    const { id } = (await uploadAsStaff(pdfSaying('Forgotten'))).json
    passTime(23 * HOUR)
    await removeUnusedFiles(shop.payload)
    expect(await stored(id)).toBeDefined()
    passTime(DAY)
    await removeUnusedFiles(shop.payload)
    expect(await stored(id)).toBeUndefined()
    await expect(claimFiles(await newRequest(), [id])).rejects.toThrow('no longer there')
  })

  test('arrives with a mail, and is kept for as long as the mail is', async () => {
    const guest = await traveller(await newDeparture()).book()
    await modelOf(shop.payload, 'messages').deleteMany({})
    const req = await newRequest()
    const { id } = (await uploadAsStaff(pdfSaying('A map'), 'Köln.pdf')).json
    const attachments = (await claimAttachments(req, [id])).map(fileAttachment)
    const values = { amount: '€1', receipt: [] }
    await mailBooker(req, await guest.booking(), 'paymentReceived', values, attachments)
    await removeUnusedFiles(shop.payload)
    await deliverMail(shop.payload, { bulk: false })
    expect((await waitForMail(guest.email)).attachments).toMatchObject([
      { filename: 'Köln.pdf', contentType: 'application/pdf', content: pdfSaying('A map') },
    ])

    await modelOf(shop.payload, 'messages').deleteMany({})
    await removeUnusedFiles(shop.payload)
    expect(await stored(id)).toBeUndefined()
  })

  test('is in the archive, and a restore puts it back and removes later ones', async () => {
    const { id: file } = (await uploadAsStaff(pdfSaying('Kept'))).json
    await asStaff('POST', '/documents/add', { for: 'tour', id: shop.tour, documents: [{ file }] })
    const folder = newFolder()
    await writeArchive(shopSite(env().MEDIA_DIR), `${folder}/archive`)
    const manifest = await readArchive(`${folder}/archive`, folder)
    const target = shopSite().media
    await target.write(privateFileName('a'.repeat(24)), Buffer.from('later'))
    const copy = database().client.db(unique('restored'))
    try {
      await loadArchive(copy, target, { manifest, folder, withoutSecret: false })
      expect(await target.list()).toEqual([privateFileName(file)])
      expect(await target.read(privateFileName(file))).toEqual(await stored(file))

      const { lost } = await loadArchive(copy, target, { manifest, folder, withoutSecret: true })
      expect(lost.join(' ')).toContain('documents, attachments and travellers’ uploads')
      expect(await copy.collection('documents').countDocuments()).toBe(0)
      expect(await target.list()).toEqual([])
    } finally {
      await copy.dropDatabase()
      await modelOf(shop.payload, 'documents').deleteMany({})
    }
  })
}
