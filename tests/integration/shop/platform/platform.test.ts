import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { brand } from './brand'
import { bulkChanges } from './bulk-changes'
import { locks } from './locks'
import { mailTrouble } from './mail-trouble'
import { mailWording } from './mail-wording'
import { nightlyBackup } from './nightly-backup'
import { owners } from './owners'
import { passwords } from './passwords'
import { recordCodes } from './record-codes'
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
describe('edits and deletions of many records', bulkChanges)
describe('codes on stored records', recordCodes)
describe('addresses as they are typed', typedAddresses)
describe('trouble with the mail server', mailTrouble)
describe('the wording of mail', mailWording)
describe('the brand', brand)
describe('resending mail', resending)
describe('transactions that are cut short', transactions)
describe('the nightly backup', nightlyBackup)
