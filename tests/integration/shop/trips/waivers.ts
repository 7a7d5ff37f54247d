import { expect, test } from 'vitest'
import { eraseTravelDetails } from '@/features/sales/bookings/retention'
import { sendReminders } from '@/features/sales/reminders/send-reminders'
import { now } from '@/lib/base/clock'
import { addMonths } from '@/lib/base/day'
import { modelOf } from '@/lib/db/model'
import { uniqueEmail } from '../../../support/api'
import { goTo, START } from '../../../support/journey'
import { bookedOn, missingFor } from '../../../support/questions'
import { asOwner, asStaff, mailsOf, records, shop } from '../../../support/shop'

const TEXT = 'I climb at my own risk.\n\n<b>Ruins</b> have no rails.'
const AGED_14 = addMonths(START, -14 * 12)

async function withWaiver() {
  const guest = await bookedOn({ asks: 'nothing', waiver: { text: TEXT } })
  const ana = await guest.seat(1)
  const agreed = { waiver: (await guest.sheets()).waiver.id, agrees: true }
  return {
    guest,
    ana,
    signOwn: (more = {}) =>
      ana.ask('POST', 'waiver', { ...agreed, signedName: 'Ana Ruiz', ...more }),
    signFor: async (place: number, more = {}) =>
      guest.byLink('POST', 'waiver', {
        ...agreed,
        signedName: 'Nino Beridze',
        travellerId: await guest.idAt(place),
        ...more,
      }),
    signatures: () => records('signatures', { booking: guest.id }),
    needs: async () => (await missingFor(guest)).travellers.map(({ needsWaiver }) => needsWaiver),
  }
}

export function waivers() {
  test('a signature does not pass to another name that is typed over its traveller’s', async () => {
    const { guest, signOwn, needs } = await withWaiver()
    await guest.editTour({ asks: 'chosen', questions: [{ kind: 'name' }] })
    await signOwn()
    for (const [name, isNeeded] of [
      ['RUIZ, Ána María', false],
      ['Ana', false],
      ['Tom Ruiz', true],
    ]) {
      expect((await guest.fillIn(1, { name })).status).toBe(200)
      expect((await needs())[1], name).toBe(isNeeded)
    }
    await signOwn({ signedName: 'Tom Ruiz' })
    expect((await needs())[1]).toBe(false)

    await guest.editTour({ waiver: { text: 'For next year.' } })
    const { text } = await asStaff('GET', `/departures/${guest.departure}/manifest`)
    expect(text).toContain('Signed another text')
  })

  test('a signature keeps the exact text and the time, once, and a copy is mailed', async () => {
    const { guest, ana, signOwn, signFor, signatures, needs } = await withWaiver()
    const email = uniqueEmail()
    expect(await needs()).toEqual([true, true])
    const clicks = await Promise.all([signOwn({ email }), signOwn({ email })])
    expect(clicks.map(({ status }) => status)).toEqual([200, 200])
    expect(await signatures()).toMatchObject([
      { text: TEXT, signedName: 'Ana Ruiz', signedAt: now().toISOString(), link: 'own' },
    ])
    const [copy, second] = await mailsOf(ana.travellerId, 'waiver-copy')
    expect([copy.to, second]).toEqual([email, undefined])
    expect(copy.text).toMatch(/Ana Ruiz.*<b>Ruins<\/b> have no rails/s)
    expect(copy.html).not.toMatch(/<b>Ruins|token=/)
    expect(JSON.stringify(await modelOf(shop.payload, 'signatures').find().lean())).not.toContain(
      'Ruiz',
    )

    await signFor(0)
    expect(await needs()).toEqual([false, false])
    expect(await mailsOf(await guest.idAt(0), 'waiver-copy')).toMatchObject([{ to: guest.email }])
  })

  test('a text that has changed since it was shown is not signed, and is asked of everyone again', async () => {
    const { guest, signOwn, signFor, signatures, needs } = await withWaiver()
    await signFor(0)
    await guest.editTour({ waiver: { text: `${TEXT} Nor stairs.` } })
    expect((await signOwn()).json.code).toBe('waiver-changed')
    expect([await needs(), await signatures()]).toMatchObject([[true, true], [{ text: TEXT }]])
    await guest.editTour({ waiver: { text: ' ' } })
    expect([await needs(), (await signOwn()).status]).toEqual([[false, false], 409])
  })

  test('an edit of the waiver counts only once it is published', async () => {
    const { guest, signOwn } = await withWaiver()
    await asOwner('PATCH', `/tours/${guest.tour}?draft=true`, {
      _status: 'draft',
      waiver: { text: 'Half a sent' },
    })
    expect((await signOwn()).status).toBe(200)
  })

  test.each([
    ['signedName', { signedName: ' ' }],
    ['signedName', { signedName: '...' }],
    ['agrees', { agrees: false }],
    ['email', { email: 'ana@' }],
    ['minorName', { byGuardian: true }],
  ])('a bad %s gets a message, and signs nothing', async (field, more) => {
    const { signOwn, signatures } = await withWaiver()
    expect([Object.keys((await signOwn(more)).json.fields), await signatures()]).toEqual([
      [field],
      [],
    ])
  })

  test('the booker signs for a minor as guardian, and never for another adult', async () => {
    const { guest, signOwn, signFor, signatures, needs } = await withWaiver()
    expect((await signFor(1)).status).toBe(400)
    await guest.fillIn(1, { name: 'Ana Ruiz', birthDate: '1990-01-01' })
    expect((await signFor(1, { byGuardian: true })).status).toBe(400)
    await guest.fillIn(1, { birthDate: AGED_14 })
    expect((await signOwn()).json.fields.byGuardian).toMatch(/parent or guardian/)
    expect((await signOwn({ byGuardian: true })).json.fields.signedName).toMatch(/your own name/)
    await signFor(1, { byGuardian: true })
    expect([await signatures(), await needs()]).toMatchObject([
      [{ travellerName: 'Ana Ruiz', signedName: 'Nino Beridze', byGuardian: true }],
      [true, false],
    ])
  })

  test('a signature stops counting when its signer turns out to be a minor', async () => {
    const { guest, signOwn, needs } = await withWaiver()
    await signOwn()
    await guest.fillIn(1, { birthDate: AGED_14 })
    expect(await needs()).toEqual([true, true])
  })

  test('a guardian’s signature stops counting when its traveller turns out to be an adult', async () => {
    const { guest, signOwn, signFor, needs } = await withWaiver()
    await signFor(1, { byGuardian: true, minorName: 'Ana Ruiz' })
    expect(await needs()).toEqual([true, false])
    await guest.fillIn(1, { birthDate: '1990-01-01' })
    expect(await needs()).toEqual([true, true])
    await signOwn()
    expect(await needs()).toEqual([true, false])
  })

  test('a missing signature brings the reminder, and a new traveller signs for themselves', async () => {
    const { guest, ana, signOwn, signFor, signatures, needs } = await withWaiver()
    await signOwn()
    await signFor(0)
    await guest.act('hand-over', { travellerId: ana.travellerId, name: 'Dan' })
    expect([await needs(), (await signatures()).length]).toEqual([[false, true], 2])
    goTo(20)
    await sendReminders(shop.payload)
    expect((await guest.mails('reminder-missingDetails'))[0].text).toMatch(/Dan\s+Waiver/)
  })

  test('staff read signatures, and can neither change nor forge one', async () => {
    const { guest, signOwn, signatures, needs } = await withWaiver()
    await signOwn()
    const [{ id }] = await signatures()
    expect((await asStaff('GET', `/signatures/${id}`)).json.signedName).toBe('Ana Ruiz')
    expect((await asOwner('PATCH', `/signatures/${id}`, { text: 'Other' })).status).toBe(403)
    const [first, second] = (await guest.booking()).travellers
    await asStaff('PATCH', `/bookings/${guest.id}`, {
      travellers: [
        { ...first, waiversSigned: second.waiversSigned },
        { ...second, waiversSigned: null },
      ],
    })
    expect(await needs()).toEqual([true, false])
  })

  test('a signature outlives the travel details, and an erasure leaves only its text and time', async () => {
    const { guest, signOwn, signFor, signatures } = await withWaiver()
    const email = uniqueEmail()
    await signOwn({ email })
    await signFor(0)
    const person = (action: string, email: string) =>
      asOwner('POST', `/personal-data/${action}`, { email })
    const names = async () => (await signatures()).map(({ signedName }) => signedName)
    expect((await person('export', email)).json.signatures).toMatchObject([
      { signedName: 'Ana Ruiz', text: TEXT },
    ])
    expect((await person('erase', email)).json.waiting).toContainEqual(
      expect.stringContaining('Waivers'),
    )

    goTo(-40)
    await eraseTravelDetails(shop.payload)
    expect(await names()).toEqual(['Ana Ruiz', 'Nino Beridze'])
    await person('erase', email)
    expect(await names()).toEqual(['Erased', 'Nino Beridze'])
    expect(JSON.stringify(await guest.booking())).not.toContain('Ana Ruiz')
    await person('erase', guest.email)
    expect(await signatures()).toMatchObject(
      Array(2).fill({ text: TEXT, signedName: 'Erased', travellerName: 'Erased' }),
    )
  })
}
