import { describe } from 'vitest'
import { openShop } from '../support/shop'
import { anyOrder } from './shop/any-order'
import { holds } from './shop/holds'
import { keepingRecords } from './shop/keeping-records'
import { paying } from './shop/paying'
import { races } from './shop/races'
import { refunds } from './shop/refunds'
import { transfers } from './shop/transfers'
import { waitingList } from './shop/waiting-list'

// One file, because starting Payload takes longer than most of these groups do.
openShop()

describe('holds', holds)
describe('paying', paying)
describe('refunds and disputes', refunds)
describe('transfers', transfers)
describe('the waiting list', waitingList)
describe('keeping records', keepingRecords)
describe('transactions that do not take turns', races)
describe('any order of events', anyOrder)
