import { expect, test } from 'vitest'
import { withClient } from '../../scripts/launcher/mongo-client'
import { owner, signIn, unique, uniqueEmail } from '../support/api'
import { confirmedSubscriber, inquire, press, recordOf } from '../support/newsletter'
import { site } from '../support/site'

const api = await owner()
const ask = async (action: string, email: string) =>
  (await api.post(`/api/personal-data/${action}`, { email })).json
const newestEntry = async (action: string) => (await api.find('audit-log', { action }))[0]

async function person() {
  const name = unique('Name')
  const subscriber = await confirmedSubscriber({ firstName: name, advertisingConsent: true })
  await inquire(subscriber.email, { name })
  return { ...subscriber, name }
}

/** Every collection of the database in which these words stand anywhere. */
const collectionsHolding = (words: string) =>
  withClient(site.databaseUrl, {}, async (client) => {
    const names = []
    for (const collection of await client.db().collections()) {
      if (JSON.stringify(await collection.find().toArray()).includes(words))
        names.push(collection.collectionName)
    }
    return names.sort()
  })

test('an export holds all about one person, mail copies included, and is logged', async () => {
  const [{ email, name }, other] = await Promise.all([person(), person()])
  const data = await ask('export', ` ${email.toUpperCase()}`)
  expect(data).toMatchObject({
    inquiries: [{ name }],
    subscribers: [{ name }],
    consents: [{ status: 'confirmed' }],
  })
  expect(new Set(data.messages.map(({ kind }) => kind))).toEqual(
    new Set(['confirmation', 'inquiry-acknowledgement', 'inquiry-notification']),
  )
  expect(JSON.stringify(data)).not.toContain(other.email)
  expect(await newestEntry('export')).toMatchObject({
    actor: api.email,
    summary: 'All data about one person',
  })
})

test('an erasure leaves neither address nor name in the database, and holds', async () => {
  const [{ email, name, confirmLink }, other] = await Promise.all([person(), person()])
  const all = ['consents', 'inquiries', 'messages', 'subscribers']
  await ask('export', email)
  expect(await collectionsHolding(email)).toEqual(all)

  expect((await ask('erase', email)).waiting).toEqual([])
  expect(await collectionsHolding(email)).toEqual([])
  expect(await collectionsHolding(name)).toEqual([])
  expect(await collectionsHolding(other.email)).toEqual(all)
  expect((await newestEntry('erase')).person).toBe((await newestEntry('export')).person)

  expect((await press(confirmLink)).status).toBe(400)
  expect((await api.post('/api/admin/emails', { email })).status).toBe(400)
})

test('an erasure finds the mail about an inquiry whose address staff corrected', async () => {
  const [typed, corrected] = [uniqueEmail(), uniqueEmail()]
  await inquire(typed)
  await api.update('inquiries', (await recordOf('inquiries', typed)).id, { email: corrected })
  await ask('erase', corrected)
  expect(await collectionsHolding(typed)).toEqual([])
})

test('a deletion is logged with who did it, and without the person’s details', async () => {
  const [staff, { email, name }] = [await signIn('staff'), await person()]
  for (const slug of ['inquiries', 'subscribers']) {
    const { id } = await recordOf(slug, email)
    await staff.delete(`/api/${slug}/${id}`)
    const entries = await api.find('audit-log', { record: id })
    expect(entries).toMatchObject([{ action: 'delete', actor: staff.email }])
    for (const detail of [email, name]) expect(JSON.stringify(entries)).not.toContain(detail)
  }
})
