import { useDocumentInfo } from '@payloadcms/ui'
import useSWR from 'swr'
import type { ShownSchedule } from '@/features/catalog/schedules/schema'
import { api } from '@/lib/base/api-client'

const REFRESH_MS = 10_000

/** The schedules of the record in this form. Publishing or unpublishing by hand may end them. */
export function useSchedules() {
  const { id, collectionSlug, hasPublishedDoc, unpublishedVersionCount } = useDocumentInfo()
  const path = id ? `/api/${collectionSlug}/${id}` : undefined
  const { data, mutate } = useSWR(
    path && ['schedule', path, hasPublishedDoc, unpublishedVersionCount > 0],
    () => api<{ schedules: ShownSchedule[] }>(`${path}/schedule`),
    {
      refreshInterval: (last) => (last?.schedules.length ? REFRESH_MS : 0),
      keepPreviousData: true,
      dedupingInterval: 0,
    },
  )
  return { path, schedules: data?.schedules, reload: mutate }
}
