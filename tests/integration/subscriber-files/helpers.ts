import config from '@payload-config'
import { createLocalReq, getPayload } from 'payload'
import { modelOf } from '@/lib/db/model'
import { inTransaction } from '@/lib/db/transaction'
import { owner, signIn, unique } from '../../support/api'

export const [staff, boss] = [await signIn('staff'), await owner()]
export const payload = await getPayload({ config })
export const request = () => createLocalReq({}, payload)
const run = unique('list')
export const address = () => `${unique(run)}@example.org`
export const CONSENT = 'Advertising consent date,Advertising consent source'

/** Call in `afterAll`. Announcements in other test files would otherwise go to these subscribers. */
export async function cleanUp() {
  for (const slug of ['subscribers', 'consents'] as const)
    await modelOf(payload, slug).deleteMany({ email: new RegExp(run) })
  await payload.destroy()
}

export function upload(file: string | Buffer, fields: Record<string, string> = {}) {
  const form = new FormData()
  form.set('file', new Blob([file]), 'list.csv')
  for (const [name, value] of Object.entries(fields)) form.set(name, value)
  return staff.post('/api/subscribers/import', form)
}

export const load = async (lines: string[], fields?) =>
  (await upload(lines.join('\r\n'), fields)).json
export const optedIn = { optedIn: 'true' }
export const subscriber = async (email: string) => (await staff.find('subscribers', { email }))[0]
export const consent = async (email: string) => (await staff.find('consents', { email }))[0]
export const logged = (action: string) => boss.find('audit-log', { action, actor: staff.email })

/** In one request, which is retried: the site's address check may be writing to the same records. */
export async function deleteSubscribers(...emails: string[]) {
  const req = await request()
  const found = await Promise.all(emails.map(subscriber))
  await inTransaction(req, async () => {
    for (const { id } of found) await payload.delete({ collection: 'subscribers', id, req })
  })
}
