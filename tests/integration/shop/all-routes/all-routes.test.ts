import { describe } from 'vitest'
import { withAdNetworks } from '../../../support/advertising'
import { openShop } from '../../../support/shop'
import { oddInput } from './odd-input'
import { oddStaffInput } from './odd-staff-input'

openShop()

describe('odd input', oddInput)

describe('advertising', () => {
  withAdNetworks()
  describe('odd input from staff', oddStaffInput)
})
