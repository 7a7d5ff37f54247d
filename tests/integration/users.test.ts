import { expect, test } from 'vitest'
import { owner, signIn, uniqueEmail, visitor } from '../support/api'
import { site } from '../support/site'

test('an editor sees their own account and no other', async () => {
  const editor = await signIn('editor')
  expect((await editor.find('users')).map(({ id }) => id)).toEqual([editor.id])
  expect(
    (await editor.patch(`/api/users/${(await owner()).id}`, { password: 'taken-over-1' })).status,
  ).toBe(403)
})

test('staff can change their name but not their role', async () => {
  const staff = await signIn('staff')
  expect(await staff.update('users', staff.id, { name: 'Nino', role: 'owner' })).toMatchObject({
    name: 'Nino',
    role: 'staff',
  })
})

test('the only owner can be neither demoted nor deleted', async () => {
  const boss = await owner()
  const demoted = await boss.patch(`/api/users/${boss.id}`, { role: 'staff' })
  expect([demoted.status, demoted.json.fields.role]).toEqual([
    400,
    expect.stringContaining('only owner'),
  ])
  expect((await boss.delete(`/api/users/${boss.id}`)).status).toBe(409)
})

test('the navigation offers policies to staff, and not to editors', async () => {
  const link = 'href="/admin/collections/policies"'
  expect((await (await signIn('staff')).get('/admin')).text).toContain(link)
  expect((await (await signIn('editor')).get('/admin')).text).not.toContain(link)
})

test('a short password is refused', async () => {
  const { status, json } = await (
    await owner()
  ).post('/api/users', { email: uniqueEmail(), password: 'short' })
  expect([status, json.fields.password]).toEqual([400, expect.stringContaining('8 characters')])
})

test('a session cookie counts from our own pages only', async () => {
  const { headers } = await visitor().post('/api/users/login', site.owner)
  expect(headers.get('set-cookie')).toMatch(/HttpOnly.*SameSite=Lax/)
  const Cookie = headers.get('set-cookie').split(';')[0]
  const from = async (Origin) =>
    (await visitor().send('GET', '/api/inquiries', undefined, { Cookie, Origin })).status
  expect([await from(site.url), await from('https://elsewhere.example')]).toEqual([200, 403])
})
