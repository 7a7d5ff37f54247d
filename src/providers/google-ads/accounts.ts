import { z } from 'zod'
import { unlessRefused } from '../ads/send'
import { type AdAccount, AdError } from '../ads/types'
import type { GoogleApi } from './api'

const row = z.object({
  customer: z.object({
    id: z.string(),
    descriptiveName: z.string().optional(),
    currencyCode: z.string(),
  }),
})

export async function readAccount(api: GoogleApi, customer = api.customer): Promise<AdAccount> {
  const query =
    'SELECT customer.id, customer.descriptive_name, customer.currency_code FROM customer'
  const [found] = await api.search(query, row, customer)
  if (!found) throw new AdError('refused', `Google does not show ${customer}.`)
  const { id, descriptiveName, currencyCode } = found.customer
  return { id, name: descriptiveName || id, currency: currencyCode }
}

export async function listAccounts(api: GoogleApi) {
  const accounts = [await readAccount(api)]
  const { resourceNames } = await api.ads(
    'customers:listAccessibleCustomers',
    z.object({ resourceNames: z.array(z.string()).default([]) }),
  )
  for (const customer of resourceNames.filter((name) => name !== api.customer)) {
    // The list includes closed accounts, which refuse every query.
    const account = await readAccount(api, customer).catch(unlessRefused)
    if (account) accounts.push(account)
  }
  return accounts
}
