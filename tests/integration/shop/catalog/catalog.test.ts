import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { copyingDepartures } from './copying-departures'
import { days } from './days'
import { departureTour } from './departure-tour'
import { menu } from './menu'
import { drafts } from './drafts'
import { photoFiles } from './photo-files'
import { publicPhotos } from './public-photos'
import { schedules } from './schedules'
import { seatsInMemory } from './seats-in-memory'
import { redirects } from './redirects'
import { refusedDeletions } from './refused-deletions'
import { untouchedDrafts } from './untouched-drafts'
import { unlistedTours } from './unlisted-tours'
import { versions } from './versions'

openShop()

describe('a day of a tour', days)
describe('a departure’s tour', departureTour)
describe('copying departures to next year', copyingDepartures)
describe('availability in memory', seatsInMemory)
describe('drafts of fixed pages and texts', drafts)
describe('a new draft that nobody touches', untouchedDrafts)
describe('a refused deletion', refusedDeletions)
describe('a schedule', schedules)
describe('going back to a version', versions)
describe('the files of a photo', photoFiles)
describe('photos that a stranger may read', publicPhotos)
describe('an unlisted tour', unlistedTours)
describe('the menu and the footer', menu)
describe('old addresses', redirects)
