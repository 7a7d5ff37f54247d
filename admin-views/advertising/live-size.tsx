'use client'

import { Link, useDebounce, useFormFields } from '@payloadcms/ui'
import useSWR from 'swr'
import type { Size } from '@/features/marketing/audiences/contacts'
import { api } from '@/lib/base/api-client'
import { count, withCommas } from '@/lib/base/words'

const CRITERIA = ['tours', 'country', 'verified', 'booked', 'seenFrom', 'seenTo']

/** Counts the audience with the form's current values, saved or not. */
export function LiveSize() {
  const typed = useFormFields(([fields]) =>
    JSON.stringify(
      Object.fromEntries(CRITERIA.map((name) => [name, fields[name]?.value || undefined])),
    ),
  )
  const { data, error } = useSWR(
    ['/api/audiences/size', useDebounce(typed, 300)],
    ([path, criteria]) => api<Size>(path, JSON.parse(criteria)),
    { keepPreviousData: true, shouldRetryOnError: false },
  )
  return (
    <div className="ct-stack">
      <p role="status">
        {error
          ? 'These criteria could not be counted.'
          : data
            ? `${count(data.count, 'contact')}, ${withCommas(data.withConsent)} with advertising consent`
            : 'Counting...'}
      </p>
      <Link href="/admin/advertising?tab=audiences" prefetch={false}>
        Back to Advertising
      </Link>
    </div>
  )
}
