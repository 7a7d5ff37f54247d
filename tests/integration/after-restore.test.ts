import { beforeEach, describe } from 'vitest'
import { setClock } from '@/lib/base/clock'
import { openShop } from '../support/shop'
import { amendments } from './after-restore/amendments'
import { guideLinks } from './after-restore/guide-links'
import { heldMail } from './after-restore/held-mail'
import { money } from './after-restore/money'
import { reviewsAndFeeds } from './after-restore/reviews-and-feeds'
import { revocations } from './after-restore/revocations'

// A shop of its own, since each test replaces the whole database.
openShop()
// The simulators date their payments by the real clock.
beforeEach(() => setClock(undefined))

describe('amendments after a restore', { timeout: 120_000 }, amendments)
describe('money after a restore', { timeout: 120_000 }, money)
describe('mail after a restore', { timeout: 120_000 }, heldMail)
describe('reviews and calendar feeds after a restore', { timeout: 120_000 }, reviewsAndFeeds)
describe('guides’ links after a restore', { timeout: 120_000 }, guideLinks)
describe('revocations after a restore', { timeout: 120_000 }, revocations)
