'use client'

import { Banner, Button } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import useSWR, { mutate as mutateAll } from 'swr'
import { api, reasonFor } from '@/lib/base/api-client'

/** Fetches JSON from our API. The previous data stays on screen while new data loads. */
export const useApiData = <T,>(
  path: string,
  refreshInterval: number | ((latest?: T) => number) = 0,
) =>
  useSWR<T, Error>(path, api, {
    refreshInterval,
    keepPreviousData: true,
    shouldRetryOnError: false,
  })

export const refreshApiData = () => mutateAll(() => true)

type Source = { data?: unknown; error?: Error; mutate: () => Promise<unknown> }

type Props = {
  /** Each request, with the message to show if it fails. */
  sources: [failure: string, source: Source][]
  heading: string
  children: ReactNode
}

/** A spinner, then either the content or what went wrong. */
export function Loaded({ sources, heading, children }: Props) {
  const failed = sources.filter(([, { error }]) => error)
  if (failed.length) {
    const lines = failed.map(([failure, { error }]) =>
      reasonFor(error) ? `${failure}: ${reasonFor(error)}` : failure,
    )
    return (
      <div className="ct-stack" role="alert">
        <h2>{heading}</h2>
        {[...new Set(lines)].map((line) => (
          <Banner key={line} type="error">
            {line}
          </Banner>
        ))}
        <div>
          <Button margin={false} onClick={() => failed.forEach(([, { mutate }]) => void mutate())}>
            Retry
          </Button>
        </div>
      </div>
    )
  }
  return sources.every(([, { data }]) => data) ? (
    children
  ) : (
    <div className="ct-spinner" role="status" aria-label="Loading" />
  )
}
