'use client'
import { useEffect, useRef, useState } from 'react'
import {
  detailNames,
  neededDetails,
  travellerDetails,
  type DetailName,
} from '@/features/sales/bookings/traveller-details'
import { api, ApiError } from '@/lib/base/api-client'
import { Field } from '@/ui/field'
import type { FormValues } from '@/ui/use-form'
import type { Details } from '../save-traveller'
import { useRequest } from './use-request'

const AT_THE_TOP: DetailName[] = ['name', 'birthDate', 'nationality']

/** The needed details come before the optional ones. */
const furtherDetails = [...new Set([...neededDetails, ...detailNames])].filter(
  (name) => !AT_THE_TOP.includes(name),
)

type Props = { token: string; travellerId: string; details: Details }

export function TravellerForm({ token, travellerId, details }: Props) {
  const [initial] = useState(details)
  const form = useRef<HTMLFormElement>(null)
  // Each field's stored value as the traveller last saw it. The server compares against these to
  // find what they edited.
  const shown = useRef<FormValues>({ ...details })

  // When the page refreshes, fields without unsaved edits take the stored value.
  useEffect(() => {
    for (const [name, value] of Object.entries(details)) {
      const input = form.current?.elements.namedItem(name) as HTMLInputElement
      if (input.value === shown.current[name] && !input.validity.badInput)
        input.value = shown.current[name] = value
    }
  }, [details])

  async function save(values: FormValues) {
    const body = { ...values, travellerId, shown: shown.current }
    try {
      await api(`/api/my-booking/traveller?token=${token}`, body)
      shown.current = values
    } catch (error) {
      // The error beside the field shows the other person's value, so the next save may overwrite
      // it.
      if (error instanceof ApiError && error.answer.stored)
        for (const name of Object.keys(error.fields))
          shown.current[name] = (error.answer.stored as FormValues)[name]
      throw error
    }
  }

  const { busy, errors, problem, formProps } = useRequest(save, 'Details saved')
  const field = (name: DetailName) => (
    <Field
      key={name}
      label={travellerDetails[name].label}
      name={name}
      {...(travellerDetails[name].input === 'day'
        ? { type: 'date', max: '9999-12-31' }
        : { type: 'text' })}
      autoComplete="off"
      defaultValue={initial[name]}
      hint={travellerDetails[name].hint}
      error={errors[name]}
    />
  )
  return (
    <form ref={form} className="form" {...formProps}>
      {field('name')}
      <div className="form-row">
        {field('birthDate')}
        {field('nationality')}
      </div>
      {furtherDetails.map(field)}
      {problem && <p className="error">{problem}</p>}
      <button className="button" aria-disabled={busy}>
        {busy ? 'Saving...' : 'Save details'}
      </button>
    </form>
  )
}
