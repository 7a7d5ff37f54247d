import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { locks } from './locks'
import { mailTrouble } from './mail-trouble'
import { mailWording } from './mail-wording'
import { nightlyBackup } from './nightly-backup'
import { owners } from './owners'
import { passwords } from './passwords'
import { resending } from './resending'
import { secondFactor } from './second-factor'
import { signingIn } from './signing-in'
import { staleSaves } from './stale-saves'
import { transactions } from './transactions'
import { typedAddresses } from './typed-addresses'

openShop()

describe('owners', owners)
describe('accounts: signing in', signingIn)
describe('accounts: passwords', passwords)
describe('accounts: the second factor', secondFactor)
describe('locks and preferences', locks)
describe('saves from a stale form', staleSaves)
describe('addresses as they are typed', typedAddresses)
describe('trouble with the mail server', mailTrouble)
describe('the wording of mail', mailWording)
describe('resending mail', resending)
describe('transactions that are cut short', transactions)
describe('the nightly backup', nightlyBackup)
