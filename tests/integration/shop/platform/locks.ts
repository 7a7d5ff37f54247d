import { Types } from 'mongoose'
import { beforeAll, expect, test } from 'vitest'
import { modelOf } from '@/lib/db/model'
import { unique, uniqueEmail } from '../../../support/api'
import { asStaff, call, shop } from '../../../support/shop'

const LOCKS = '/payload-locked-documents'

export function locks() {
  let editor: { id: string; token: string }
  let staffId: string
  const asEditor = (method: string, path: string, body?: unknown) =>
    call(method, path, body, { Authorization: `JWT ${editor.token}` })
  const user = (value: string) => ({ relationTo: 'users', value })

  /** As the admin's form makes one, or as an earlier version left it. */
  async function lock(relationTo: string, value: string, holder: string) {
    const { collection } = modelOf(shop.payload, 'payload-locked-documents')
    const { insertedId } = await collection.insertOne({
      document: { relationTo, value: new Types.ObjectId(value) },
      user: { relationTo: 'users', value: new Types.ObjectId(holder) },
      updatedAt: new Date(),
    })
    return `${LOCKS}/${insertedId}`
  }

  beforeAll(async () => {
    const data = { email: uniqueEmail(), password: unique('password') }
    const { id } = await shop.payload.create({
      collection: 'users',
      data: { ...data, role: 'editor' },
    })
    editor = { id, token: (await shop.payload.login({ collection: 'users', data })).token }
    staffId = (await asStaff('GET', '/users/me')).json.user.id
  })

  test('an editor can neither make, see, change nor remove a lock on an inquiry', async () => {
    const data = { name: 'Ana', phone: '1', status: 'new' } as const
    const { id } = await shop.payload.create({ collection: 'inquiries', data })
    const document = { relationTo: 'inquiries', value: id }
    for (const target of [{ document }, { globalSlug: 'payment-settings' }]) {
      const { status } = await asEditor('POST', LOCKS, { ...target, user: user(editor.id) })
      expect(status).toBe(403)
    }
    const old = await lock('inquiries', id, editor.id)
    expect((await asEditor('GET', `${LOCKS}?depth=0`)).text).not.toContain(id)
    expect((await asEditor('PATCH', old, { user: user(editor.id) })).status).toBe(403)
    expect((await asEditor('DELETE', old)).status).toBe(403)
    expect((await asStaff('PATCH', `/inquiries/${id}`, { notes: 'x' })).status).toBe(200)
  })

  test('a tour’s lock holds, and can be taken over only for oneself', async () => {
    const tour = () =>
      shop.payload.create({ collection: 'tours', data: { title: 'Locked' }, draft: true })
    const { id } = await tour()
    const path = await lock('tours', id, staffId)
    expect((await asEditor('PATCH', `/tours/${id}?draft=true`, { title: 'x' })).status).toBe(423)
    const refusal = '“Locked” was not deleted. A colleague is editing it.'
    expect((await asEditor('DELETE', `/tours/${id}`)).json.message).toBe(refusal)
    expect((await asEditor('DELETE', `/tours?where[id][equals]=${id}`)).text).toContain(refusal)
    const elsewhere = { relationTo: 'tours', value: (await tour()).id }
    const taken = await asEditor('PATCH', `${path}?depth=0`, {
      user: user(staffId),
      document: elsewhere,
    })
    expect(taken.json).toMatchObject({ doc: { user: user(editor.id), document: { value: id } } })
    expect((await asEditor('DELETE', path)).status).toBe(200)
  })

  test('preferences are their owner’s alone', async () => {
    const key = unique('key')
    await asStaff('POST', `/payload-preferences/${key}`, { value: 'theirs' })
    const all = `/payload-preferences?where[key][equals]=${key}&depth=0`
    expect((await asEditor('GET', all)).json.docs).toEqual([])
    await asEditor('PATCH', all, { value: 'changed' })
    await asEditor('DELETE', all)
    await asEditor('DELETE', `/payload-preferences/${key}`)
    await asEditor('POST', '/payload-preferences', { key, value: 'planted', user: user(staffId) })
    await asEditor('POST', `/payload-preferences/${key}`, { value: 'x', user: user(staffId) })
    await asEditor('PATCH', all, { user: user(staffId) })
    expect((await asStaff('GET', all)).json.docs).toMatchObject([{ value: 'theirs' }])
  })
}
