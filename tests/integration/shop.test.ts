import { describe } from 'vitest'
import { withAdNetworks } from '../support/advertising'
import { openShop } from '../support/shop'
import { adConnections } from './shop/ad-connections'
import { addressChanges } from './shop/address-changes'
import { announcementGroups } from './shop/announcement-groups'
import { anyOrder } from './shop/any-order'
import { audiences } from './shop/audiences'
import { campaignBudgets } from './shop/campaign-budgets'
import { campaignDelivery } from './shop/campaign-delivery'
import { campaignResults } from './shop/campaign-results'
import { campaigns } from './shop/campaigns'
import { cancelledDepartures } from './shop/cancelled-departures'
import { cancelling } from './shop/cancelling'
import { countingVisits } from './shop/counting-visits'
import { demoData } from './shop/demo-data'
import { departureTour } from './shop/departure-tour'
import { deskWork } from './shop/desk-work'
import { hoarding } from './shop/hoarding'
import { holds } from './shop/holds'
import { keepingRecords } from './shop/keeping-records'
import { locks } from './shop/locks'
import { mailTrouble } from './shop/mail-trouble'
import { nightlyBackup } from './shop/nightly-backup'
import { oddInput } from './shop/odd-input'
import { oddStaffInput } from './shop/odd-staff-input'
import { optOuts } from './shop/opt-outs'
import { owners } from './shop/owners'
import { passwords } from './shop/passwords'
import { paying } from './shop/paying'
import { photoFiles } from './shop/photo-files'
import { privatePage } from './shop/private-page'
import { publicPhotos } from './shop/public-photos'
import { races } from './shop/races'
import { reconciling } from './shop/reconciling'
import { refunds } from './shop/refunds'
import { reminders } from './shop/reminders'
import { reports } from './shop/reports'
import { resending } from './shop/resending'
import { retention } from './shop/retention'
import { sealing } from './shop/sealing'
import { staleSaves } from './shop/stale-saves'
import { staleTravellers } from './shop/stale-travellers'
import { secondFactor } from './shop/second-factor'
import { signingIn } from './shop/signing-in'
import { systemTest } from './shop/system-test'
import { tiedVisits } from './shop/tied-visits'
import { transactions } from './shop/transactions'
import { transfers } from './shop/transfers'
import { typedAddresses } from './shop/typed-addresses'
import { uploadedLists } from './shop/uploaded-lists'
import { versions } from './shop/versions'
import { waitingInVain } from './shop/waiting-in-vain'
import { waitingList } from './shop/waiting-list'
import { wholeDeparture } from './shop/whole-departure'

// One file, because starting Payload takes longer than most of these groups do.
openShop()

describe('holds', holds)
describe('seats that strangers keep from sale', hoarding)
describe('paying', paying)
describe('reconciling', reconciling)
describe('refunds and disputes', refunds)
describe('transfers', transfers)
describe('the waiting list', waitingList)
describe('waiting parties that mail does not reach', waitingInVain)
describe('the private page', privatePage)
describe('reminders', reminders)
describe('cancelling and moving', cancelling)
describe('a departure that is cancelled or changed', cancelledDepartures)
describe('work at the desk', deskWork)
describe('saves from a stale form', staleSaves)
describe('saves of travellers from a stale screen', staleTravellers)
describe('a departure’s tour', departureTour)
describe('locks and preferences', locks)
describe('a whole departure', wholeDeparture)
describe('keeping records', keepingRecords)
describe('addresses as they are typed', typedAddresses)
describe('sealing', sealing)
describe('trouble with the mail server', mailTrouble)
describe('resending mail', resending)
describe('people: opt-outs through staff', optOuts)
describe('people: changes of address', addressChanges)
describe('people: their visits', tiedVisits)
describe('people: tags and groups', announcementGroups)
describe('owners', owners)
describe('going back to a version', versions)
describe('the files of a photo', photoFiles)
describe('photos that a stranger may read', publicPhotos)
describe('accounts: signing in', signingIn)
describe('accounts: passwords', passwords)
describe('accounts: the second factor', secondFactor)
describe('transactions that do not take turns', races)
describe('transactions that are cut short', transactions)
describe('the nightly backup', nightlyBackup)
describe('odd input', oddInput)
describe('any order of events', anyOrder)
describe('counting visits', countingVisits)
describe('reports', reports)
describe('retention', retention)
describe('demo data', demoData)

describe('advertising', () => {
  withAdNetworks()
  describe('connections', adConnections)
  describe('audiences', audiences)
  describe('uploaded lists', uploadedLists)
  describe('campaigns', campaigns)
  describe('campaign budgets', campaignBudgets)
  describe('campaign delivery', campaignDelivery)
  describe('what campaigns bring', campaignResults)
  describe('the system test', systemTest)
  // Last, since it leaves odd settings behind.
  describe('odd input from staff', oddStaffInput)
})
