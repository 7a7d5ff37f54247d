import { describe } from 'vitest'
import { openShop } from '../../../support/shop'
import { personalMessages } from './personal-messages'
import { scheduledMessages } from './scheduled-messages'
import { sendingMessages } from './sending-messages'

openShop()

describe('a message from staff', sendingMessages)
describe('a message on a set day', scheduledMessages)
describe('a message as personal data', personalMessages)
