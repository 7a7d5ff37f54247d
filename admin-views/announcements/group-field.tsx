'use client'
import { SelectInput, useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import type { Group } from '@/features/marketing/announcements/groups'
import { useApiData } from '../panels/loaded'

function labelOfUnlisted(group: string) {
  const name = group.slice(group.indexOf(':') + 1)
  if (group.startsWith('tag:')) return `Tagged “${name}”`
  return group.startsWith('source:') ? `Signed up through “${name}”` : 'A deleted tour'
}

export function GroupField({ path, field, readOnly }: TextFieldClientProps) {
  const { value, setValue, showError, disabled } = useField<string>({ path })
  const { data, error } = useApiData<{ groups: Group[] }>('/api/announcements/groups')
  if (!data)
    return <p className="ct-muted">{error ? 'The groups could not be loaded.' : 'Loading…'}</p>

  const chosen = data.groups.find((group) => group.value === value)
  const gone = labelOfUnlisted(value ?? '')
  if (readOnly)
    return (
      <div className="ct-stack">
        <p>Sent to: {chosen?.label ?? gone}</p>
      </div>
    )
  return (
    <SelectInput
      {...{ path, value, showError }}
      name={field.name}
      label={field.label}
      description="Whichever group you choose, only confirmed subscribers get the announcement."
      options={chosen ? data.groups : [{ value, label: gone }, ...data.groups]}
      isClearable={false}
      readOnly={disabled}
      onChange={(option) => setValue((option as Group | null)?.value ?? value)}
    />
  )
}
