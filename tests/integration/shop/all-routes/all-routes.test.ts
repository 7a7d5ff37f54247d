import { beforeEach, describe } from 'vitest'
import { withAdNetworks } from '../../../support/advertising'
import { openShop } from '../../../support/shop'
import { undoWritesAfterTest } from '../../../support/undo-writes'
import { oddInput } from './odd-input'
import { oddStaffInput } from './odd-staff-input'

openShop()
// These tests write odd values into settings and shared records, which would break later tests.
beforeEach(undoWritesAfterTest)

describe('odd input', oddInput)

describe('advertising', () => {
  withAdNetworks()
  describe('odd input from staff', oddStaffInput)
})
