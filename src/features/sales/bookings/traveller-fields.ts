import { dayField, unlisted } from '@/lib/cms/fields'
import { notPersonal, personal, sensitive } from '@/lib/cms/privacy'
import { detailNames, travellerDetails } from './traveller-details'

const detailFields = detailNames.map((name) => {
  const { label, input, privacy } = travellerDetails[name]
  const field = input === 'day' ? dayField({ name, label }) : { name, label, type: 'text' as const }
  if (privacy === 'sensitive') return sensitive(field)
  return privacy === 'personal' ? personal(field) : notPersonal(field)
})

export const travellerFields = [
  ...detailFields,
  notPersonal({ name: 'isBooker', type: 'checkbox', admin: unlisted }),
  // Of someone to whom the seat was handed over, so that they can ask for their data.
  personal({ name: 'email', type: 'text', index: true, admin: unlisted }),
]
