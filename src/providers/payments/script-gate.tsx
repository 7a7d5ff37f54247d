'use client'

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'

const LOAD_TIMEOUT_MS = 20_000

type State<T> = { status: 'loading' | 'failed' } | { status: 'loaded'; value: T }

type Props<T> = {
  /** This must be the same function on every render, or the script is loaded again. */
  load: () => Promise<T>
  onUnavailable: () => void
  onRetry: () => void
  /** Children call `fail` if something breaks after the script has loaded. */
  children: (value: T, fail: () => void) => ReactNode
}

export const Loading = () => <p role="status">Loading the payment form...</p>

/** Shows its children once a provider's script has loaded, and offers another try if it fails. */
export function ScriptGate<T>({ load, onUnavailable, onRetry, children }: Props<T>) {
  const [state, setState] = useState<State<T>>({ status: 'loading' })
  const reportUnavailable = useEffectEvent(onUnavailable)

  useEffect(() => {
    if (state.status === 'failed') reportUnavailable()
  }, [state.status])

  useEffect(() => {
    if (state.status !== 'loading') return
    let current = true
    const settle = (next: State<T>) => current && setState(next)
    // A blocked script can hang without ever failing.
    const timer = setTimeout(() => settle({ status: 'failed' }), LOAD_TIMEOUT_MS)
    load().then(
      (value) => settle({ status: 'loaded', value }),
      () => settle({ status: 'failed' }),
    )
    return () => {
      current = false
      clearTimeout(timer)
    }
  }, [load, state.status])

  if (state.status === 'loaded') return children(state.value, () => setState({ status: 'failed' }))
  if (state.status === 'loading') return <Loading />
  return (
    <button
      type="button"
      className="button"
      onClick={() => {
        onRetry()
        setState({ status: 'loading' })
      }}
    >
      Try again
    </button>
  )
}
