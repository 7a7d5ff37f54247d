import { startTransition, useEffect, useReducer, useSyncExternalStore } from 'react'
import { api } from '@/lib/base/api-client'

const EVERY_MS = 60_000
/** A page's parts start together, and coming back to a tab fires several events. */
const FRESH_MS = 2000

function liveAnswer(path: string) {
  const watchers = new Set<() => void>()
  let answer: unknown
  let [sent, received, sentAt] = [0, 0, 0]
  let stop: () => void

  async function ask() {
    const serial = ++sent
    sentAt = Date.now()
    // After a failure the page keeps what it shows, until the next call.
    const latest = await api(path).catch(() => undefined)
    if (!latest || serial < received) return
    received = serial
    answer = latest
    // As a transition, so that React draws the page in short steps.
    startTransition(() => watchers.forEach((redraw) => redraw()))
  }

  function askIfStale() {
    if (!document.hidden && Math.abs(Date.now() - sentAt) >= FRESH_MS) void ask()
  }

  function start() {
    const listening = new AbortController()
    const timer = setInterval(askIfStale, EVERY_MS)
    for (const name of ['focus', 'online', 'visibilitychange'])
      addEventListener(name, askIfStale, listening)
    stop = () => {
      clearInterval(timer)
      listening.abort()
    }
  }

  function watch(redraw: () => void) {
    if (!watchers.size) start()
    watchers.add(redraw)
    // Not in the task in which React starts the page, which is long enough.
    setTimeout(askIfStale)
    return () => {
      watchers.delete(redraw)
      if (!watchers.size) stop()
    }
  }

  return { watch, ask, read: () => answer }
}

const answers = new Map<string, ReturnType<typeof liveAnswer>>()

function answerOf(path: string) {
  const live = answers.get(path) ?? liveAnswer(path)
  answers.set(path, live)
  return live
}

/** Asks again at once, if a page has used this path. */
export const refreshLive = (path: string) => void answers.get(path)?.ask()

const never = () => () => undefined

/**
 * What the API says now: asked on arrival, on return to the tab and every minute, once for all who
 * show it. The admin has SWR for this, which would add 5 kB to every public page.
 */
export function useLive<Answer>(path: string | undefined) {
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  useEffect(() => (path ? answerOf(path).watch(redraw) : undefined), [path])
  // Not subscribed, because React draws a store's changes in one long task.
  return useSyncExternalStore(
    never,
    () => answers.get(path ?? '')?.read() as Answer | undefined,
    () => undefined,
  )
}
