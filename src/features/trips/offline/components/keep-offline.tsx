'use client'
import { useEffect, useState } from 'react'
import type { Day } from '@/lib/base/day'
import { savingNotes, type Saving } from '../saving'

type Props = { sheet: string; lastDay: Day }

/** Has the service worker store a sheet, and show it for this page's link when there is no signal. */
export function KeepOffline({ sheet, lastDay }: Props) {
  const [state, setState] = useState<Saving>('saving')

  useEffect(() => {
    async function keep() {
      const { active } = await navigator.serviceWorker.ready
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = ({ data }: MessageEvent<{ state: Saving | 'gone' }>) =>
        setState(data.state === 'gone' ? 'failed' : data.state)
      active?.postMessage({ sheet, standsFor: location.href }, [port2])
    }
    const listening = new AbortController()
    async function start() {
      // The worker of an earlier version may have had the first message.
      navigator.serviceWorker.addEventListener('controllerchange', () => void keep(), listening)
      await navigator.serviceWorker.register('/sw.js')
      await keep()
    }
    start().catch(() => setState('failed'))
    return () => listening.abort()
  }, [sheet])

  return (
    <>
      <p>
        When you have no signal, this link opens a copy of the plan, your documents and our
        emergency numbers. The copy has no passport answers and no payments.
      </p>
      <p className="small">{savingNotes(lastDay)[state]}</p>
      <a className="text-button" href={sheet}>
        Open the copy
      </a>
    </>
  )
}
