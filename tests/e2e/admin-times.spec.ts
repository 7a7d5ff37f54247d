import { expect } from '@playwright/test'
import { MongoClient, ObjectId } from 'mongodb'
import { owner, unique, uniqueEmail } from '../support/api'
import { createDeparture, createTour } from '../support/records'
import { site } from '../support/site'
import { departureHead, input, listReady, openAs, openForm } from './support/admin'
import { test } from './support/test'
import { visit, watchForErrors } from './support/visitor'

// The site deletes an inquiry after two years, and might do so in the middle of the test.
const YEAR = new Date().getFullYear() - 1
const DAY = `${YEAR}-03-10`
// 22:30 in Rome. On Kiritimati it is the next day.
const AT = new Date(`${DAY}T21:30Z`)
const SHOWN = `10 Mar ${YEAR}, 22:30 Rome time`

async function backdate(name: string, filter: object, ...more: string[]) {
  const client = await MongoClient.connect(site.databaseUrl)
  const $set = Object.fromEntries(['createdAt', 'updatedAt', ...more].map((field) => [field, AT]))
  await client.db().collection(name).updateMany(filter, { $set })
  await client.close()
}

for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago'])
  test.describe(`in a browser in ${timezoneId}`, () => {
    test.use({ timezoneId })

    test('every time is the operator’s and says so, and no day shifts', async ({ page }) => {
      test.slow()
      const [api, name, email] = [await owner(), unique('Ada'), uniqueEmail()]
      const { id } = await api.create('inquiries', { name, email })
      await backdate('inquiries', { name })
      const tour = await createTour()
      const departure = await createDeparture({ tour: tour.id })
      await backdate('departures', { _id: new ObjectId(departure.id) }, 'cancelledAt')
      await backdate('_tours_versions', { parent: new ObjectId(tour.id) })
      const errors = watchForErrors(page)
      const rows = page.locator('tbody tr')

      await openAs(page, site.owner, `collections/inquiries/${id}`)
      await expect(page.locator('.doc-controls__value')).toHaveText([SHOWN, SHOWN])

      await openForm(page, `collections/departures/${departure.id}`)
      await expect(departureHead(page)).toContainText(SHOWN)
      await expect(input(page, 'startDate')).toHaveValue(departure.startDate)

      await visit(page, `/admin/collections/tours/${tour.id}/versions`)
      await rows.getByRole('link', { name: SHOWN }).first().click()
      await expect(page.locator('.step-nav')).toContainText(SHOWN)

      await visit(page, `/admin/leads?dateFrom=${DAY}&dateTo=${DAY}`)
      await expect(page.locator('.ct-records > li', { hasText: name })).toContainText(SHOWN)

      const and = 'where[or][0][and]'
      await visit(
        page,
        `/admin/collections/inquiries?${and}[0][name][equals]=${name}&${and}[1][createdAt][greater_than_equal]=${AT.toISOString()}`,
      )
      await listReady(page)
      await expect(rows).toHaveText([new RegExp(SHOWN)])
      const from = page.getByLabel('Rome time')
      await expect(from).toHaveValue(`${DAY}T22:30`)
      await from.fill(`${DAY}T22:31`)
      await expect(rows).toHaveCount(0)
      await from.fill(`${DAY}T22:29`)
      await expect(rows).toHaveCount(1)

      await api.delete(`/api/inquiries/${id}`)
      await backdate('audit-logs', { record: id })
      await visit(page, `/admin/collections/audit-log?where[record][equals]=${id}`)
      await expect(rows).toHaveText([new RegExp(SHOWN)])
      expect(errors).toEqual([])
      await api.update('tours', tour.id, { _status: 'draft' })
    })
  })
