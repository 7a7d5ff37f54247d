import { expect, test } from 'vitest'
import { booked, passport } from '../../../support/journey'
import { asStaff } from '../../../support/shop'
import { conflictsIn, keeping, openForm } from '../../../support/stale-form'

async function party(...names: string[]) {
  const guest = await booked({ groupSize: 3 })
  for (const [index, name] of names.entries()) await guest.fillIn(index, { name })
  const path = `/bookings/${guest.id}`

  /** One traveller's form on the private page, as it is now. */
  async function openPage(index: number) {
    const { travellers } = (await guest.byLink('GET', 'questions')).json
    const { travellerId, values: shown } = travellers[index]
    const fixed = { travellerId, shown }
    return (edits: object) => guest.byLink('POST', 'traveller', { ...shown, ...edits, ...fixed })
  }

  async function openAdmin() {
    const { base, save } = await openForm(path)
    const rows = (index: number, edits: object) =>
      base.travellers.map((row, at) => (at === index ? { ...row, ...edits } : row))
    return { save, rows, base }
  }

  const travellers = async () => (await guest.booking()).travellers
  return { ...guest, path, openPage, openAdmin, travellers }
}

export function staleTravellers() {
  test('staff and the traveller fill in different fields of one person', async () => {
    const guest = await party('Ana', 'Ben', 'Cleo')
    const form = await guest.openAdmin()
    const page = await guest.openPage(1)
    await page({ diet: 'Nut allergy' })
    await form.save({ travellers: form.rows(1, { nationality: 'Latvian' }) })
    expect((await guest.travellers())[1]).toMatchObject({
      name: 'Ben',
      diet: 'Nut allergy',
      nationality: 'Latvian',
    })
    const refusal = await form.save({ travellers: form.rows(1, { diet: 'Vegan' }) })
    expect(Object.values(conflictsIn(refusal))).toEqual(['Traveller 2, Diet is now:\nNut allergy'])
  })

  test('staff fill in an empty seat that the traveller has filled in meanwhile', async () => {
    const guest = await party()
    const form = await guest.openAdmin()
    await guest.fillIn(0, { ...passport, roomSharing: '' })
    await form.save({ travellers: form.rows(0, { roomSharing: 'Alone' }) })
    expect(await guest.travellers()).toMatchObject([{ ...passport, roomSharing: 'Alone' }, {}, {}])
  })

  test('an edit follows its traveller past a cancellation, and brings nobody back', async () => {
    const guest = await party('Ana', 'Ben', 'Cleo')
    const form = await guest.openAdmin()
    await guest.drop(0)
    await form.save({ travellers: form.rows(2, { diet: 'Vegan' }) })
    const left = [
      expect.toSatisfy(({ name, diet }) => name === 'Ben' && !diet),
      { name: 'Cleo', diet: 'Vegan' },
    ]
    expect(await guest.travellers()).toMatchObject(left)

    const edits = { travellers: form.rows(0, { diet: 'Halal' }), notes: 'x' }
    const refusal = await form.save(edits)
    expect(conflictsIn(refusal).travellers).toMatch(/\n1\. .*Ben\n2\. .*Cleo; Diet: Vegan$/)
    expect((await form.save(edits, keeping('mine', refusal))).json.message).toMatch(/2 travellers/)
    expect((await form.save(edits, keeping('theirs', refusal))).json.doc).toMatchObject({
      travellers: left,
      notes: 'x',
    })
  })

  test('a name typed for a traveller who has since left is given to nobody else', async () => {
    const guest = await party()
    const form = await guest.openAdmin()
    await guest.drop(0)
    expect((await form.save({ travellers: form.rows(0, { name: 'Ana' }) })).status).toBe(409)
  })

  test('a form that is kept as it is gives nobody the details of the seat’s earlier traveller', async () => {
    const guest = await party('Ana', 'Ben', 'Cleo')
    const form = await guest.openAdmin()
    await guest.act('hand-over', { travellerId: form.base.travellers[0].id, name: 'Dan' })
    const rows = await guest.travellers()
    const edits = { travellers: form.rows(0, { diet: 'Halal' }) }
    const kept = await form.save(edits, keeping('mine', await form.save(edits)))
    expect(kept.json.message).toMatch(/has left the booking/)
    expect(await guest.travellers()).toEqual(rows)
  })

  test('a form from before a hand-over writes nothing onto the new holder', async () => {
    const guest = await party()
    const form = await guest.openAdmin()
    await guest.act('hand-over', { name: 'Dan' })
    const refusal = await form.save({ notes: 'Has a bad knee' })
    expect([refusal.status, refusal.json.message]).toEqual([
      409,
      expect.stringContaining('handed over to Dan'),
    ])
    expect((await guest.booking()).notes).toBeFalsy()
    const fresh = await guest.openAdmin()
    expect((await fresh.save({ notes: 'Rang today' })).json.doc.notes).toBe('Rang today')
  })

  test('an edit changes details, and never who has a seat', async () => {
    const guest = await party('Ana', 'Ben', 'Cleo')
    const rows = await guest.travellers()
    const refusal = async (travellers) =>
      (await asStaff('PATCH', guest.path, { travellers })).json.message
    expect(await refusal([...rows, { name: 'Dan' }])).toMatch(/is for 3 travellers/)
    expect(await refusal(rows.slice(1))).toMatch(/Drop a traveller/)
    await asStaff('PATCH', guest.path, { travellers: rows.toReversed() })
    expect(await guest.travellers()).toEqual(rows)
  })

  test('a stale private page keeps what staff corrected, and asks before it replaces it', async () => {
    const guest = await party()
    const page = await guest.openPage(0)
    await asStaff('PATCH', guest.path, { travellers: [{ name: 'Nino B.', diet: 'Nut allergy' }] })
    expect((await page({ nationality: 'Georgian' })).status).toBe(200)
    const refusal = await page({ diet: 'Vegan' })
    expect([refusal.status, refusal.json.fields.diet]).toEqual([
      409,
      expect.stringContaining('“Nut allergy”'),
    ])
    expect((await guest.travellers())[0]).toMatchObject({
      name: 'Nino B.',
      diet: 'Nut allergy',
      nationality: 'Georgian',
    })
  })

  test.each([
    ['with', ['Ana', 'Ben', 'Cleo']],
    ['without', []],
  ])('a stale private page writes onto nobody else, in a party %s details', async (_, names) => {
    const guest = await party(...names)
    const first = await guest.openPage(0)
    const second = await guest.openPage(1)
    await guest.drop(0)
    expect((await first({ diet: 'Halal' })).status).toBe(409)
    expect((await second({ name: 'Benno', diet: 'Vegan' })).status).toBe(200)
    expect((await guest.travellers()).map(({ diet }) => diet || '')).toEqual(['Vegan', ''])
  })

  test('a stale screen cancels the traveller that it showed, or nobody', async () => {
    const guest = await party('Ana', 'Ben', 'Cleo')
    const [ana, ben] = await guest.travellers()
    const cancel = ({ id }) => guest.act('cancel', { travellerId: id })
    await cancel(ana)
    expect((await cancel(ana)).status).toBe(409)
    await cancel(ben)
    expect(await guest.travellers()).toMatchObject([{ name: 'Cleo' }])
  })
}
