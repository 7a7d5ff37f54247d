import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { chosenAmounts } from './chosen-amounts'
import { instalmentReminders } from './instalment-reminders'
import { ownExtras } from './own-extras'
import { unpublishedTours } from './unpublished-tours'
import { waitingChanges } from './waiting-changes'

openShop()

describe('amounts that a traveller chooses', chosenAmounts)
describe('extras that a traveller adds', ownExtras)
describe('reminders of instalments', instalmentReminders)
describe('waiting parties that change their mind', waitingChanges)
describe('a tour that was never published', unpublishedTours)
