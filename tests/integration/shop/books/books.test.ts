import { beforeEach, describe } from 'vitest'
import { removeRecords } from '@/features/office/trial/remove-records'
import { modelOf } from '@/lib/db/model'
import { openShop, shop } from '../../../support/shop'
import { costs } from './costs'
import { exportsForAccountant } from './exports'
import { fees } from './fees'
import { finance } from './finance'

openShop()

// The figures are for the whole site, so each test starts with empty books.
beforeEach(async () => {
  await removeRecords(shop.payload, ['simulated', 'demo'])
  for (const slug of ['costs', 'campaigns'] as const)
    await modelOf(shop.payload, slug).collection.deleteMany({})
})

describe('provider fees', fees)
describe('a departure’s costs', costs)
describe('margins and the finance report', finance)
describe('exports for the accountant', exportsForAccountant)
