import type { GroupField, TextareaField, TextField } from 'payload'
import { sampleField } from '@/lib/cms/fields'

const line = (name: string, label: string, description?: string): TextField => ({
  name,
  label,
  type: 'text',
  maxLength: 200,
  admin: { description },
})

const lines = (name: string, label: string, description?: string): TextareaField => ({
  name,
  label,
  type: 'textarea',
  maxLength: 500,
  admin: { description },
})

export const companyField: GroupField = {
  name: 'company',
  type: 'group',
  admin: {
    description:
      'Printed in the footer, under each mail, and on receipts, contracts and invoices. Papers that are already issued do not change.',
  },
  fields: [
    line('legalName', 'Legal name'),
    lines('address', 'Address'),
    {
      type: 'row',
      fields: [
        line('vatNumber', 'VAT number'),
        line('registrationNumber', 'Registration number'),
        line('licence', 'Licence'),
      ],
    },
    {
      type: 'row',
      fields: [
        line('phone', 'Office phone'),
        line('emergencyPhone', 'Emergency phone', 'For travellers who are on a trip.'),
      ],
    },
    line('insurer', 'Insolvency insurer', 'The insurer or fund that protects travellers’ money.'),
    lines('insurerContact', 'How to reach the insurer', 'Its address, email and phone.'),
    {
      ...lines(
        'contractNotes',
        'Notes on each package contract',
        'What your law wants stated besides the trip and your terms. In the EU: your responsibility and duty to assist, the duty to report faults, contact with unaccompanied minors, complaints, and the right to hand a booking over.',
      ),
      maxLength: 10_000,
    },
    sampleField('Untick once these details are yours. A live site does not print sample details.'),
  ],
}
