import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { alerts } from './alerts'
import { cancelledDepartures } from './cancelled-departures'
import { cancelling } from './cancelling'
import { deskWork } from './desk-work'
import { keepingRecords } from './keeping-records'
import { privatePage } from './private-page'
import { reminders } from './reminders'
import { sealing } from './sealing'
import { staleTravellers } from './stale-travellers'
import { states } from './states'
import { timelineNotes } from './timeline-notes'
import { wholeDeparture } from './whole-departure'

openShop()

describe('states', states)
describe('alerts for staff', alerts)
describe('the private page', privatePage)
describe('reminders', reminders)
describe('cancelling and moving', cancelling)
describe('a departure that is cancelled or changed', cancelledDepartures)
describe('work at the desk', deskWork)
describe('saves of travellers from a stale screen', staleTravellers)
describe('notes on the timeline', timelineNotes)
describe('a whole departure', wholeDeparture)
describe('keeping records', keepingRecords)
describe('sealing', sealing)
