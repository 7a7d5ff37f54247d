import { useEffect, useState } from 'react'
import type { Group } from '@/features/office/search/results'
import { api, reasonFor } from '@/lib/base/api-client'

const TYPING_PAUSE_MS = 150

type Answer = { query: string; groups: Group[]; failure?: string }

/** The latest answer stays in view until the next has come. `isCurrent` says that it fits `query`. */
export function useSearch(query: string) {
  const [answer, setAnswer] = useState<Answer>()
  const [tries, setTries] = useState(0)

  useEffect(() => {
    if (!query) return
    let isWanted = true
    const show = (result: Omit<Answer, 'query'>) => isWanted && setAnswer({ query, ...result })
    const fail = (error: unknown) =>
      show({ groups: [], failure: reasonFor(error) || 'The server could not be reached.' })
    const timer = setTimeout(
      () => api<Pick<Answer, 'groups'>>('/api/search', { query }).then(show, fail),
      TYPING_PAUSE_MS,
    )
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [query, tries])

  if (!query && answer) setAnswer(undefined)
  const isCurrent = answer?.query === query
  return {
    groups: answer?.groups ?? [],
    failure: isCurrent ? answer.failure : undefined,
    isCurrent,
    tryAgain() {
      setAnswer(undefined)
      setTries(tries + 1)
    },
  }
}
