'use client'
import { useField, useForm, useFormFields } from '@payloadcms/ui'
import type { FormState, NumberFieldClientComponent } from 'payload'
import { hasPosition, type Position } from '@/features/catalog/maps/position'
import type { NamedPosition } from './picker-map'
import { PositionInput } from './position-input'

const beside = (path: string, name: string) => path.replace(/latitude$/, name)

/** Every other place in the form, with those that come before `own` last. */
function otherPlaces(fields: FormState, own: string) {
  const paths = Object.keys(fields)
    .filter((path) => /(^|\.)latitude$/.test(path))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  const index = paths.indexOf(own)
  return [...paths.slice(index + 1), ...paths.slice(0, index)]
    .map((path) => {
      const read = <Value,>(name: string) => fields[beside(path, name)]?.value as Value | undefined
      const name = read<string>('name') ?? read<string>('placeName')
      return { name, latitude: read<number>('latitude'), longitude: read<number>('longitude') }
    })
    .filter(hasPosition)
}

/** Stands for a place's `latitude`, and also sets the `longitude` beside it. */
export const PositionField: NumberFieldClientComponent = ({ path, readOnly }) => {
  const { dispatchFields, getField, setModified } = useForm()
  const north = useField<number | null>({ path })
  const east = useField<number | null>({ path: beside(path, 'longitude') })
  // As text, so that the field is not rendered again at each keystroke elsewhere in the form.
  const others = useFormFields(([fields]) => JSON.stringify(otherPlaces(fields, path)))
  const place = { latitude: north.value, longitude: east.value }
  const isRefused = north.showError || east.showError

  // In one step: of two, only the second is marked as edited, and a late autosave undoes the first.
  function setPosition(position: Position | undefined) {
    const both = (['latitude', 'longitude'] as const).map((name) => {
      const at = beside(path, name)
      return [at, { ...getField(at), value: position?.[name] ?? null, isModified: true }] as const
    })
    dispatchFields({ type: 'UPDATE_MANY', formState: Object.fromEntries(both) })
    setModified(true)
  }

  return (
    <div className="field-type">
      <PositionInput
        position={hasPosition(place) ? place : undefined}
        others={JSON.parse(others) as NamedPosition[]}
        error={isRefused ? 'This position is not on the globe. Set it again.' : undefined}
        disabled={readOnly}
        onChange={setPosition}
      />
    </div>
  )
}
