import type { ArrayField, Field, TextField } from 'payload'
import { listField } from '@/features/catalog/content/fields'

/** A place's name, `latitude` and `longitude`. One control in the form sets both numbers. */
export const placeFields = (name: Pick<TextField, 'name' | 'label' | 'required' | 'admin'>) =>
  [
    { ...name, type: 'text', maxLength: 80 },
    {
      name: 'latitude',
      type: 'number',
      min: -90,
      max: 90,
      admin: { components: { Field: '/admin-views/maps/position-field#PositionField' } },
    },
    { name: 'longitude', type: 'number', min: -180, max: 180, admin: { hidden: true } },
  ] satisfies [TextField, ...Field[]]

/** A list of places, whose rows can be given to `RouteMap` as they are. */
export function placesField(
  name: string,
  { maxRows, ...words }: { label?: string; description?: string; maxRows: number },
): ArrayField {
  const fields = placeFields({ name: 'name', required: true })
  return { ...listField(name, { noun: 'Place', ...words }, fields), maxRows }
}
