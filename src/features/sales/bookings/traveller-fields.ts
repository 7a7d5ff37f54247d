import type { TextField } from 'payload'
import { dayField } from '@/lib/cms/fields'
import { personal, sensitive } from '@/lib/cms/privacy'
import { TRAVEL_DETAILS, travellerLabels } from './travellers'

export const travellerFields = Object.entries(travellerLabels).map(([name, label]) => {
  const field: TextField & { hasMany?: false } =
    name === 'birthDate' || name === 'passportExpiry'
      ? dayField({ name, label })
      : { name, label, type: 'text' }
  return TRAVEL_DETAILS.includes(name) ? sensitive(field) : personal(field)
})
