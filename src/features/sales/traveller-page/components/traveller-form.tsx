'use client'
import { useEffect, useRef, useState } from 'react'
import { travellerLabels } from '@/features/sales/bookings/travellers'
import { api, ApiError } from '@/lib/base/api-client'
import { Field } from '@/ui/field'
import type { FormValues } from '@/ui/use-form'
import type { Details } from '../save-traveller'
import { useRequest } from './use-request'

const hints: Partial<Details> = {
  diet: 'Optional. Allergies and preferences.',
  emergencyContact: 'A name and a phone number.',
  insurance: 'The insurer and the policy number.',
  roomSharing: 'Optional. Whom you would like to share with.',
}

type Props = { token: string; index: number; travellerId?: string | null; details: Details }

export function TravellerForm({ token, index, travellerId, details }: Props) {
  const [initial] = useState(details)
  const form = useRef<HTMLFormElement>(null)
  // Each field's stored value as the traveller last saw it, by which the server tells their edits.
  const shown = useRef<FormValues>({ ...details })

  // When the page is drawn anew, a field without unsaved typing follows what is stored.
  useEffect(() => {
    for (const [name, value] of Object.entries(details)) {
      const input = form.current?.elements.namedItem(name) as HTMLInputElement
      if (input.value === shown.current[name]) input.value = shown.current[name] = value
    }
  }, [details])

  async function save(values: FormValues) {
    const body = { ...values, index, travellerId, shown: shown.current }
    try {
      await api(`/api/my-booking/traveller?token=${token}`, body)
      shown.current = values
    } catch (error) {
      // The message beside the field shows the other value, so the next save may replace it.
      if (error instanceof ApiError && error.answer.stored)
        for (const name of Object.keys(error.fields))
          shown.current[name] = (error.answer.stored as FormValues)[name]
      throw error
    }
  }

  const { busy, errors, problem, formProps } = useRequest(save, 'Details saved')
  const field = (name: keyof Details, type = 'text') => (
    <Field
      label={travellerLabels[name]}
      name={name}
      type={type}
      autoComplete="off"
      defaultValue={initial[name]}
      hint={hints[name]}
      error={errors[name]}
    />
  )
  return (
    <form ref={form} className="form" {...formProps}>
      {field('name')}
      <div className="form-row">
        {field('birthDate', 'date')}
        {field('nationality')}
      </div>
      {field('passportExpiry', 'date')}
      {field('emergencyContact')}
      {field('insurance')}
      {field('diet')}
      {field('roomSharing')}
      {problem && <p className="error">{problem}</p>}
      <button className="button" aria-disabled={busy}>
        {busy ? 'Saving...' : 'Save details'}
      </button>
    </form>
  )
}
