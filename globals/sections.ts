import type { Field, NamedGroupField } from 'payload'
import { buttonsField } from '@/features/site/blocks/buttons-field'

type Words = {
  name: string
  label: string
  description?: string
  /** Replaces the sample's heading when the samples are removed. */
  plainHeading: string
}

/** A part of a fixed page. Left out, it keeps its words for later. */
export const sectionField = (
  { name, label, description, plainHeading }: Words,
  fields: Field[],
): NamedGroupField => ({
  name,
  label,
  type: 'group',
  admin: { description },
  fields: [
    { name: 'isHidden', label: 'Leave this section out', type: 'checkbox' },
    { name: 'heading', type: 'text', custom: { withoutSample: plainHeading } },
    ...fields,
  ],
})

export const closingField = (name: string) =>
  sectionField({ name, label: 'Closing', plainHeading: 'Travel with us' }, [
    { name: 'text', type: 'textarea' },
    buttonsField('The first is in your accent colour.'),
  ])
