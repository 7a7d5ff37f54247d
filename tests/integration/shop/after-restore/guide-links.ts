import { expect, test } from 'vitest'
import { guideLink, party } from '../../../support/on-the-trip'
import { backUp, database, liftHold, review, start } from '../../../support/restoring'
import { newDeparture } from '../../../support/shop'

export function guideLinks() {
  test('stay revoked, keep passports hidden, and otherwise go on working', async () => {
    const departures = []
    for (let made = 0; made < 4; made++) departures.push(await newDeparture())
    await party(departures[2], [{ name: 'Ana', passportNumber: 'ZX9081726' }])
    const [revoked, replaced, narrowed, untouched] = await Promise.all(
      departures.map((id) => guideLink(id, { showsPassports: true })),
    )
    const { restore } = await backUp()
    await revoked.act('revoke')
    await replaced.act('revoke')
    const newer = await guideLink(departures[1])
    await narrowed.act('passports', { showsPassports: false })

    for (let times = 0; times < 2; times++) {
      await restore()
      const links = [revoked, replaced, newer, narrowed, untouched]
      const sheets = await Promise.all(links.map((link) => link.open()))
      expect(sheets.map(({ status }) => status)).toEqual([410, 410, 200, 200, 200])
      expect(sheets[3].words).toContain('Ana')
      expect(sheets[3].html).not.toContain('ZX9081726')
      const told = (await review()).carried.filter((line) =>
        /guide’s link.*stays revoked/.test(line),
      )
      expect(told).not.toEqual([])
      await liftHold()
    }
  })

  test('are all revoked when the data that was replaced is lost', async () => {
    const link = await guideLink(await newDeparture())
    const { load } = await backUp()
    await link.act('revoke')
    await load()
    await database().dropCollection('replaced-data')
    await start()
    expect((await link.open()).status).toBe(410)
    expect((await review()).carried).toContainEqual(expect.stringMatching(/is revoked, in case/))
    await liftHold()
  })
}
