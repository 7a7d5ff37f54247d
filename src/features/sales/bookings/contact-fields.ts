import type { Field } from 'payload'
import { emailField } from '@/lib/cms/fields'
import { personal } from '@/lib/cms/privacy'
import { sealedField } from '@/lib/cms/sealed-field'

/** What staff can type about whoever booked. They stand beside the booking, in its sidebar. */
export const contactFields: Field[] = [
  personal({ name: 'name', type: 'text', required: true, maxLength: 200 }),
  emailField(),
  personal({ name: 'phone', type: 'text', maxLength: 60 }),
  // Encrypted, because people mention allergies here. Unlike a sensitive field it is not erased
  // after the tour, because it is part of what was ordered, and a complaint can come later.
  personal(
    sealedField('travel details', {
      name: 'specialRequests',
      label: 'Special requests',
      type: 'textarea',
    }),
  ),
  personal({
    name: 'notes',
    label: 'Pinned notes',
    type: 'textarea',
    admin: {
      description:
        'For staff only. Not encrypted, and kept for years: put health and passport details under Travel details.',
    },
  }),
].map((field: Field) => ({ ...field, admin: { ...field.admin, position: 'sidebar' } }) as Field)
