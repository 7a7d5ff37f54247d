import { beforeAll, beforeEach, describe } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { dropQueryIndexes } from '../../../support/restoring'
import { freshStart, openShop, renewShop } from '../../../support/shop'
import { amendments } from './amendments'
import { guideLinks } from './guide-links'
import { heldMail } from './held-mail'
import { messages } from './messages'
import { money } from './money'
import { reviewsAndFeeds } from './reviews-and-feeds'
import { revocations } from './revocations'
import { shares } from './shares'

openShop()
beforeAll(dropQueryIndexes)
beforeEach(async () => {
  // A restore asks the providers about every recent payment, those of earlier tests too.
  await renewShop()
  await freshStart()
  // The simulators date their payments by the real clock.
  setClock(undefined)
})

describe('amendments after a restore', { timeout: 120_000 }, amendments)
describe('money after a restore', { timeout: 120_000 }, money)
describe('shares after a restore', { timeout: 120_000 }, shares)
describe('messages after a restore', { timeout: 120_000 }, messages)
describe('mail after a restore', { timeout: 120_000 }, heldMail)
describe('reviews and calendar feeds after a restore', { timeout: 120_000 }, reviewsAndFeeds)
describe('guides’ links after a restore', { timeout: 120_000 }, guideLinks)
describe('revocations after a restore', { timeout: 120_000 }, revocations)
