import type { TextField } from 'payload'
import { dayField } from '@/lib/cms/fields'
import { sealedField } from '@/lib/cms/sealed-field'
import { TRAVEL_DETAILS, travellerLabels } from './travellers'

export const travellerFields = Object.entries(travellerLabels).map(([name, label]) => {
  const field: TextField =
    name === 'birthDate' || name === 'passportExpiry'
      ? dayField({ name, label })
      : { name, label, type: 'text' }
  return TRAVEL_DETAILS.includes(name) ? sealedField('travel details', field) : field
})
