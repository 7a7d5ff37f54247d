import type { Invoice } from '@/payload-types'

export const taxTreatments = {
  'margin-scheme': 'Travel agents’ margin scheme',
  vat: 'A VAT rate',
  none: 'No tax',
}

export const MARGIN_WORDING = 'Margin scheme — Travel agents'

export const invoiceKinds = { invoice: 'Invoice', 'credit-note': 'Credit note' }

export const titleOf = ({ kind, isProForma }: Pick<Invoice, 'kind' | 'isProForma'>) =>
  isProForma ? `Pro forma ${invoiceKinds[kind].toLowerCase()}` : invoiceKinds[kind]
