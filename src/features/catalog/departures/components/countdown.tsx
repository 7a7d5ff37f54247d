'use client'
import { useSyncExternalStore } from 'react'

function everySecond(tick: () => void) {
  const timer = setInterval(tick, 1000)
  return () => clearInterval(timer)
}

const units = [
  { name: 'Days', seconds: 86_400, wrapsAt: Infinity },
  { name: 'Hours', seconds: 3600, wrapsAt: 24 },
  { name: 'Minutes', seconds: 60, wrapsAt: 60 },
  { name: 'Seconds', seconds: 1, wrapsAt: 60 },
]

/** Counts down to a time, then shows zeros. It starts blank, because the page may be cached. */
export function Countdown({ until }: { until: string }) {
  const left = useSyncExternalStore(
    everySecond,
    () => Math.max(0, Math.floor((Date.parse(until) - Date.now()) / 1000)),
    () => undefined,
  )
  return (
    <div className="countdown" role="timer">
      {units.map(({ name, seconds, wrapsAt }) => (
        <p key={name}>
          <b translate="no">
            {left === undefined
              ? '––'
              : String(Math.floor(left / seconds) % wrapsAt).padStart(2, '0')}
          </b>{' '}
          <span className="label">{name}</span>
        </p>
      ))}
    </div>
  )
}
