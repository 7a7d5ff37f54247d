'use client'
import { ReactSelect, type ReactSelectOption } from '@payloadcms/ui'
import { useState } from 'react'
import useSWR from 'swr'
import { isTimeZone } from '@/lib/base/time-zone'

/** "Tbilisi, Georgia (Asia/Tbilisi)". Europe/Oslo is an alias too, but is what Norway looks for. */
async function listZones() {
  const { getAllTimezones, getCountry, getTimezone } = await import('countries-and-timezones')
  const zones = Object.values(getAllTimezones({ deprecated: true })).flatMap(
    ({ name, aliasOf, countries: [country] }) => {
      if (!country || !name.includes('/') || !isTimeZone(name)) return []
      if (aliasOf && getTimezone(aliasOf)?.countries[0] === country) return []
      const city = name.split('/').at(-1)?.replaceAll('_', ' ')
      return { value: name, label: `${city}, ${getCountry(country)?.name} (${name})` }
    },
  )
  return [{ value: 'UTC', label: 'UTC' }, ...zones.sort((a, b) => a.label.localeCompare(b.label))]
}

type Props = {
  inputId: string
  value: string | null | undefined
  showError?: boolean
  disabled?: boolean
  onChange: (zone: string) => void
}

/** A zone that the list lacks, such as `CET`, is offered once it is stored or typed in full. */
export function TimeZoneSelect({ value, onChange, ...select }: Props) {
  const { data: zones = [], isLoading } = useSWR('time zones', listZones, {
    revalidateOnFocus: false,
  })
  const [typed, setTyped] = useState('')
  const optionOf = (zone: string) =>
    zones.find((each) => each.value === zone) ?? { value: zone, label: zone }
  const isListed = zones.some((zone) => zone.value.toLowerCase() === typed.toLowerCase())
  return (
    <ReactSelect
      {...select}
      isClearable={false}
      isLoading={isLoading}
      placeholder="Type a city or a country"
      noOptionsMessage={() => 'No zone matches. Try the country, or its capital.'}
      options={typed && !isListed && isTimeZone(typed) ? [...zones, optionOf(typed)] : zones}
      value={value ? optionOf(value) : undefined}
      onInputChange={(text) => setTyped(text.trim())}
      onChange={(option) => option && onChange(String((option as ReactSelectOption).value))}
    />
  )
}
