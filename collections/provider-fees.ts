import type { CollectionConfig } from 'payload'
import { collectionAccess, nobody, owners } from '@/lib/cms/access'
import { modeField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

/**
 * What Stripe or PayPal charged for a ledger entry. It has that entry's id. It is kept apart,
 * because an entry never changes and its fee can come later.
 */
export const ProviderFees: CollectionConfig = {
  slug: 'provider-fees',
  custom: noPersonalData,
  access: collectionAccess({ read: owners, write: nobody }),
  lockDocuments: false,
  admin: { hidden: true },
  fields: [
    { name: 'provider', type: 'select', required: true, options: ['stripe', 'paypal'] },
    modeField,
    // In the entry's currency, and negative if a fee was given back. Empty while it is unknown.
    { name: 'amountCents', type: 'number' },
    // The fee as it was charged, if the account is paid in another currency.
    { name: 'chargedAmount', type: 'number' },
    { name: 'chargedCurrency', type: 'text' },
    { name: 'reads', type: 'number', required: true },
    { name: 'nextReadAt', type: 'date', index: true },
  ],
}
