/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter. */
import { test as base } from '@playwright/test'
import { uniqueAddress, uniqueEmail } from '../../support/api'
import { site } from '../../support/site'
import { openRecords, type Records } from './records'

export { expect } from '@playwright/test'

/** Rate limits stay on, so each test has a network address and an email address of its own. */
export const test = base.extend<{ records: Records; email: string }>({
  extraHTTPHeaders: ({}, provide) => provide({ 'X-Forwarded-For': uniqueAddress() }),

  // The banner that asks is out of the way, unless a test starts with empty storage.
  storageState: ({}, provide) => {
    const declined = { name: 'consent', value: JSON.stringify({ given: false, at: Date.now() }) }
    return provide({ cookies: [], origins: [{ origin: site.url, localStorage: [declined] }] })
  },
  records: async ({}, provide) => {
    const records = await openRecords()
    await provide(records)
    await records.removeAll()
  },

  email: async ({ records }, provide) => {
    const email = uniqueEmail()
    await provide(email)
    records.removeLater('inquiries', 'email', email)
  },
})
