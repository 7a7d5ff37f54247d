import { useDocumentEvents } from '@payloadcms/ui'
import { usePathname } from 'next/navigation'
import { useEffect } from 'react'
import useSWR from 'swr'
import type { Waiting } from '@/features/office/today/waiting'
import { api } from '@/lib/base/api-client'
import { listMatching } from '../panels/figures'
import { listOf } from './sections'

export type WaitingByPath = Partial<Record<string, { count: number; what: string; href: string }>>

const REFRESH_MS = 60_000

/**
 * What waits in each list. The browser asks for it, so that no screen waits for the counts and Back
 * shows no old ones. `rendered` is anything that is new each time the server renders the screen,
 * which it does after every action.
 */
export function useWaiting(isWanted: boolean, rendered: unknown): WaitingByPath {
  const { data, error, mutate } = useSWR(isWanted && '/api/to-do', api<{ waiting: Waiting[] }>, {
    refreshInterval: REFRESH_MS,
    revalidateOnMount: false,
  })
  const pathname = usePathname()
  const { mostRecentUpdate } = useDocumentEvents()
  useEffect(() => void mutate(), [mutate, pathname, rendered, mostRecentUpdate])

  return Object.fromEntries(
    (error ? [] : (data?.waiting ?? [])).map(({ collection, count, what, anyOf }) => [
      listOf(collection),
      // A booking can wait for several reasons, and only Today says which.
      {
        count,
        what,
        href: collection === 'bookings' ? '/admin' : listMatching(collection, ...anyOf),
      },
    ]),
  )
}
