import type { GlobalConfig } from 'payload'
import { MARGIN_WORDING, taxTreatments } from '@/features/sales/invoices/labels'
import { RESERVED_PREFIXES } from '@/features/sales/invoices/series'
import { globalAccess, owners } from '@/lib/cms/access'
import { optionsOf, wholeNumberField } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

function checkPrefix(value: string | null | undefined) {
  if (!value) return true
  if (RESERVED_PREFIXES.includes(value)) return 'Trials and pro formas use this. Choose another.'
  return /^[A-Z][A-Z\d]{0,7}$/.test(value) || 'Use up to 8 capital letters and digits, such as CT.'
}

function checkRate(value: number | null | undefined, { data }: { data: { tax?: string } }) {
  const isRate = value != null && value > 0 && value <= 100
  return data.tax !== 'vat' || isRate || 'Enter a rate above 0, such as 22 or 5.5.'
}

export const InvoiceSettings: GlobalConfig = {
  slug: 'invoice-settings',
  custom: noPersonalData,
  label: 'Invoicing',
  access: globalAccess({ read: owners, write: owners }),
  admin: {
    description:
      'Ask your accountant what applies to you. A change here does not alter invoices that are already issued.',
  },
  fields: [
    {
      name: 'issuing',
      label: 'Issue an invoice',
      type: 'radio',
      required: true,
      defaultValue: 'by-staff',
      options: optionsOf({
        'by-staff': 'When staff choose to',
        'on-confirmation': 'When a booking is confirmed',
        'when-paid': 'When a booking is paid in full',
      }),
      admin: {
        layout: 'vertical',
        description:
          'An automatic invoice waits for the billing details. Whichever you choose, a change to an invoiced booking makes a credit note or a further invoice by itself.',
      },
    },
    {
      type: 'row',
      fields: [
        {
          name: 'tax',
          type: 'select',
          options: optionsOf(taxTreatments),
          admin: { description: 'No real invoice is issued until you have chosen.' },
        },
        {
          name: 'vatPercent',
          label: 'VAT rate (%)',
          type: 'number',
          validate: checkRate,
          admin: { condition: ({ tax }) => tax === 'vat', description: 'Your prices include it.' },
        },
      ],
    },
    {
      name: 'taxNote',
      label: 'Tax wording',
      type: 'text',
      maxLength: 500,
      admin: {
        description: `Printed under the total, such as the reason for charging no tax. If empty, the margin scheme prints “${MARGIN_WORDING}”.`,
      },
    },
    {
      name: 'isProForma',
      label: 'Title the documents as pro formas',
      type: 'checkbox',
      defaultValue: false,
      admin: {
        description:
          'Where the state requires electronic invoices, as Italy does, a PDF is not the invoice. Take the export under Finance → Invoices to your invoicing tool.',
      },
    },
    {
      type: 'row',
      fields: [
        {
          name: 'prefix',
          label: 'Letters before the number',
          type: 'text',
          validate: checkPrefix,
          admin: {
            description:
              'CT gives CT-2027-0001. Use them if another tool has numbered invoices this year. New letters start a new series.',
          },
        },
        wholeNumberField({
          name: 'keptYears',
          label: 'Keep invoices for (years)',
          required: true,
          min: 1,
          max: 30,
          defaultValue: 10,
          description: 'From the end of the year of issue. An erasure leaves them until then.',
        }),
      ],
    },
    { name: 'note', label: 'Note on each invoice', type: 'textarea', maxLength: 1000 },
  ],
}
