import type { GlobalConfig } from 'payload'
import { shownOnSite } from '@/features/catalog/content/refresh-pages'
import { isIban } from '@/features/sales/payments/iban'
import { globalAccess, owners } from '@/lib/cms/access'
import { uiField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

export const PaymentSettings = shownOnSite<GlobalConfig>({
  slug: 'payment-settings',
  custom: noPersonalData,
  label: 'Payment methods',
  access: globalAccess({ read: owners, write: owners }),
  fields: [
    uiField('notice', '/admin-views/bookings/payment-notice#ProviderStates'),
    {
      name: 'bank',
      label: 'Bank transfer',
      type: 'group',
      admin: {
        description: 'Offered at checkout once the account holder and the IBAN are filled in.',
      },
      fields: [
        { name: 'accountHolder', type: 'text' },
        {
          type: 'row',
          fields: [
            {
              name: 'iban',
              label: 'IBAN',
              type: 'text',
              validate: (value: string | null | undefined) =>
                !value || isIban(value) || 'This IBAN has a mistake in it. Check each character.',
            },
            { name: 'bic', label: 'BIC', type: 'text' },
          ],
        },
      ],
    },
  ],
})
