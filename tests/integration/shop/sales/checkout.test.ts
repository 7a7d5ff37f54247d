import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { hoarding } from './hoarding'
import { holds } from './holds'
import { paying } from './paying'
import { races } from './races'
import { reconciling } from './reconciling'
import { refunds } from './refunds'
import { transfers } from './transfers'
import { waitingInVain } from './waiting-in-vain'
import { waitingList } from './waiting-list'

openShop()

describe('holds', holds)
describe('seats that strangers keep from sale', hoarding)
describe('paying', paying)
describe('reconciling', reconciling)
describe('refunds and disputes', refunds)
describe('transfers', transfers)
describe('the waiting list', waitingList)
describe('waiting parties that mail does not reach', waitingInVain)
describe('transactions that do not take turns', races)
