'use client'
import { useEffect, useState } from 'react'
import type { Day } from '@/lib/base/day'
import { savingNotes, type Saving } from '../saving'

type Props = { sheet: string; lastDay: Day }

/** Has the service worker store a sheet, and show it for this page's link when there is no signal. */
export function KeepOffline({ sheet, lastDay }: Props) {
  const [state, setState] = useState<Saving>('saving')

  useEffect(() => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = ({ data }: MessageEvent<Saving | 'gone'>) =>
      setState(data === 'gone' ? 'failed' : data)
    const keep = async () => {
      await navigator.serviceWorker.register('/sw.js')
      const { active } = await navigator.serviceWorker.ready
      active?.postMessage({ sheet, standsFor: location.href }, [port2])
    }
    keep().catch(() => setState('failed'))
    return () => port1.close()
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
