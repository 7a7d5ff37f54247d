import { setTimeout as sleep } from 'node:timers/promises'
import { beforeEach, expect, test } from 'vitest'
import { lastDeletion } from '@/features/contacts/subscribers/deletion'
import { unsubscribeLinks } from '@/features/platform/consent/links'
import { uniqueEmail } from '../../../support/api'
import { ownMailServer } from '../../../support/own-mail-server'
import {
  ask,
  collectionsHolding,
  confirm,
  importLines,
  importOptedIn,
  readdress,
  reader,
  realClock,
  standing,
} from '../../../support/people'
import { asStaff, call, CLERK, records, shop } from '../../../support/shop'
import { inquire, stored } from '../../../support/visits'

const LEFT = ['unsubscribed', 'withdrawn', true]
const DELETED = [undefined, 'withdrawn', true]

export function optOuts() {
  beforeEach(realClock)

  test('staff unsubscribe a reader as the link does, and it is logged', async () => {
    const { id, email } = await reader()
    expect((await asStaff('POST', `/subscribers/${id}/unsubscribe`)).status).toBe(200)
    await importOptedIn(email)
    expect(await standing(email)).toEqual(LEFT)
    expect(await records('subscribers', { email })).toMatchObject([{ unsubscribedBy: 'staff' }])
    const logged = await records('audit-log', { record: id })
    expect(logged).toMatchObject([{ action: 'unsubscribe', actor: CLERK }])
    expect(JSON.stringify(logged)).not.toContain(email)

    await reader({ email })
    expect(await standing(email)).toEqual(['confirmed', 'confirmed', false])
  })

  test('staff unsubscribe an address that is not on the list', async () => {
    const { email } = await inquire({ advertisingConsent: true })
    await confirm(email, false)
    await asStaff('POST', '/subscribers/unsubscribe', { email: ` ${email.toUpperCase()}` })
    await importOptedIn(email)
    expect(await standing(email)).toEqual(DELETED)
    expect((await asStaff('POST', '/admin/emails', { email })).status).toBe(400)
  })

  test.each([
    '/subscribers/ID',
    '/admin/emails/ID',
    '/subscribers?where[id][in]=ID&select[name]=true',
  ])('after DELETE %s no import brings them back, but their own signup does', async (path) => {
    const { id, email } = await reader()
    expect((await asStaff('DELETE', path.replace('ID', id))).status).toBe(200)
    await importOptedIn(email)
    expect(await standing(email)).toEqual(DELETED)
    await reader({ email })
    expect(await standing(email)).toEqual(['confirmed', 'confirmed', false])
  })

  test('a mistaken deletion is allowed back, without consent and without those who left', async () => {
    const people = [await reader(), await reader(), await reader(), await reader(), await reader()]
    const [earlier, mistaken, typedAgain, left, leavesLater] = people
    await asStaff('POST', `/subscribers/${left.id}/unsubscribe`)
    await asStaff('DELETE', `/subscribers/${earlier.id}`)
    await asStaff('DELETE', `/subscribers?where[id][in]=${people.map(({ id }) => id)}`)
    await asStaff('POST', '/subscribers/unsubscribe', { email: leavesLater.email })
    expect((await asStaff('POST', '/admin/emails', { email: left.email })).status).toBe(400)
    expect((await asStaff('POST', '/admin/emails', { email: typedAgain.email })).status).toBe(201)
    expect(await standing(typedAgain.email)).toEqual(['pending', 'withdrawn', false])

    const deletion = await lastDeletion(shop)
    expect(deletion.addresses).toBe(1)
    expect((await asStaff('POST', '/subscribers/allow-deleted', deletion)).status).toBe(200)
    await importOptedIn(...people.map(({ email }) => email))
    expect(await standing(mistaken.email)).toEqual(['confirmed', 'withdrawn', false])
    for (const { email } of [earlier, left, leavesLater])
      expect(await standing(email)).toEqual(DELETED)
  })

  test.each(['/subscribers/ID', '/admin/emails/ID', '/subscribers?where[id][in]=ID,OTHERS'])(
    'DELETE %s waits for a job that is writing to the subscriber',
    async (path) => {
      const others = path.includes('OTHERS') ? [await reader(), await reader(), await reader()] : []
      const { id, email } = await reader()
      const session = await shop.payload.db.connection.startSession()
      session.startTransaction()
      await stored('subscribers').updateOne({ email }, { $set: { city: 'Gori' } }, { session })
      const filled = path.replace('ID', id).replace('OTHERS', others.map(({ id }) => id).join())
      const deleting = asStaff('DELETE', filled)
      await Promise.race([deleting, sleep(700)])
      await session.commitTransaction()
      await session.endSession()
      expect((await deleting).status).toBe(200)
      for (const gone of [{ email }, ...others]) expect(await standing(gone.email)).toEqual(DELETED)
    },
  )

  test('a file’s no to advertising withdraws it, outlasts an older list and is exported', async () => {
    const [known, erased, unknown] = [await reader(), await reader(), uniqueEmail()]
    await ask('erase', erased.email)
    const rows = [`${known.email},`, `${known.email},no`, `${erased.email},no`, `${unknown},FALSE`]
    const refuse = () => importLines('Email,Advertising consent', ...rows)
    await refuse()
    await importOptedIn(known.email, unknown)
    for (const email of [known.email, unknown])
      expect(await standing(email)).toEqual(['confirmed', 'withdrawn', false])
    expect(await collectionsHolding(erased.email)).toEqual([])
    expect((await asStaff('GET', '/subscribers/export')).text).toMatch(
      RegExp(`${unknown}.*,"?no"?\r`),
    )

    await reader({ email: known.email })
    await refuse()
    expect(await standing(known.email)).toEqual(['confirmed', 'confirmed', false])
  })

  test('deleting a demo subscriber is no opt-out', async () => {
    const email = uniqueEmail()
    const { insertedId } = await stored('subscribers').insertOne({ email, isDemo: true })
    await asStaff('DELETE', `/subscribers/${insertedId}`)
    expect(await standing(email)).toEqual([undefined, undefined, false])
  })

  test('an unsubscribe outlasts a change of address, and covers both', async () => {
    const { id, email: old } = await reader()
    await asStaff('POST', `/subscribers/${id}/unsubscribe`)
    const email = await readdress('subscribers', id)
    await importOptedIn(old, email)
    expect(await standing(email)).toEqual(['unsubscribed', undefined, true])
    expect(await standing(old)).toEqual(DELETED)
    expect((await asStaff('POST', `/subscribers/${id}/resend-confirmation`)).status).toBe(409)
    await readdress('subscribers', id, { email: old })
    expect(await standing(old)).toEqual(LEFT)
  })

  test.each([
    ['POST', '/unsubscribe'],
    ['DELETE', ''],
  ])('leaving by %s after a change of address covers the old one', async (method, action) => {
    const { id, email: old } = await reader()
    await readdress('subscribers', id)
    await asStaff(method, `/subscribers/${id}${action}`)
    await importOptedIn(old)
    expect(await standing(old)).toEqual(DELETED)
  })

  test('the old address still unsubscribes someone who moved, unless it was only mistyped', async () => {
    const moved = await reader()
    const typed = (await asStaff('POST', '/admin/emails', { email: uniqueEmail() })).json
    const later = [
      await readdress('subscribers', moved.id),
      await readdress('subscribers', typed.id),
    ]
    for (const { email } of [moved, typed])
      await call(
        'POST',
        `/unsubscribe${new URL(unsubscribeLinks(shop.payload, email).page).search}`,
      )
    expect(await Promise.all(later.map(standing))).toEqual([
      ['unsubscribed', undefined, true],
      ['pending', undefined, false],
    ])
  })

  test('a file that has a reader’s earlier address neither adds it again nor hides their opt-out', async () => {
    const [listed, left, settled] = [await reader(), await reader(), await reader()]
    const later = []
    for (const { id } of [listed, left, settled]) later.push(await readdress('subscribers', id))
    await confirm(later[2])
    const rows = [`${listed.email},`, `${left.email},unsubscribed`, `${settled.email},cleaned`]
    expect(await importLines('Email,Status', ...rows)).toMatchObject({ added: 0, optedOut: 2 })
    await importOptedIn(...later, left.email, settled.email)
    expect((await Promise.all(later.map(standing))).map(([status]) => status)).toEqual([
      'confirmed',
      'unsubscribed',
      'confirmed',
    ])
    for (const { email } of [listed, left, settled])
      expect(await records('subscribers', { email })).toEqual([])
  })

  test('mail to someone who has left is not resent, and stays recorded as sent', async () => {
    const { deliver, server } = await ownMailServer()
    const { id, email } = await reader()
    await deliver()
    const mail = async () => (await records('messages', { to: email }))[0]
    const resend = async () => asStaff('POST', `/messages/${(await mail()).id}/resend`)
    expect((await resend()).status).toBe(200)
    await asStaff('POST', `/subscribers/${id}/unsubscribe`)
    await deliver()
    expect(await resend()).toMatchObject({
      status: 409,
      json: { message: expect.stringContaining('no longer subscribed') },
    })
    expect([(await mail()).status, server.sourcesTo(email).length]).toEqual(['sent', 1])
  })
}
