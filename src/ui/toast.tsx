'use client'
import { X } from 'lucide-react'
import { useEffect, useId, useRef, useState, useSyncExternalStore } from 'react'
import { useSwipe } from './use-swipe'

export type Notice = {
  title: string
  description?: string
  destructive?: boolean
  /** For one that comes with a page. On a phone it would otherwise cover the page's title. */
  atBottom?: boolean
}

const SHOWN_MS = 5000

// An open dialog makes the rest of the page inert. So each dialog has its own outlet, and the
// newest outlet shows the toast.
let state: { notice?: Notice; serial: number; outlets: string[] } = { serial: 0, outlets: [] }
const listeners = new Set<() => void>()

function update(change: Partial<typeof state>) {
  state = { ...state, ...change }
  listeners.forEach((listener) => listener())
}

function subscribe(listener: () => void) {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Shows a notice, in place of the one before. */
export const toast = (notice: Notice) => update({ notice, serial: state.serial + 1 })

const dismiss = () => update({ notice: undefined })

function Toast({ title, description, destructive }: Notice) {
  const element = useRef<HTMLDivElement>(null)
  const cameFrom = useRef<HTMLElement>(null)
  const [held, setHeld] = useState(false)
  const swipe = useSwipe(dismiss)

  function leave() {
    cameFrom.current?.focus({ preventScroll: true })
    dismiss()
  }

  useEffect(() => {
    const timer = held ? undefined : setTimeout(dismiss, SHOWN_MS)
    return () => clearTimeout(timer)
  }, [held])

  useEffect(() => {
    const focusOnF8 = ({ key }: KeyboardEvent) => key === 'F8' && element.current?.focus()
    addEventListener('keydown', focusOnF8)
    return () => removeEventListener('keydown', focusOnF8)
  }, [])

  return (
    <div
      ref={element}
      className={`toast dark${destructive ? ' destructive' : ''}`}
      tabIndex={-1}
      onPointerMove={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) cameFrom.current = relatedTarget as HTMLElement
        setHeld(true)
      }}
      onBlur={() => setHeld(false)}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return
        // The key would otherwise close the dialog underneath as well.
        event.preventDefault()
        leave()
      }}
      {...swipe}
    >
      <div>
        <strong>{title}</strong>
        {description && <p>{description}</p>}
      </div>
      <button type="button" className="icon-button" aria-label="Dismiss" onClick={leave}>
        <X size={18} />
      </button>
    </div>
  )
}

export function ToastOutlet() {
  const id = useId()
  const { notice, serial, outlets } = useSyncExternalStore(
    subscribe,
    () => state,
    () => state,
  )
  useEffect(() => {
    update({ outlets: [...state.outlets, id] })
    return () => update({ outlets: state.outlets.filter((outlet) => outlet !== id) })
  }, [id])
  return (
    <div className={notice?.atBottom ? 'toasts low' : 'toasts'} role="status">
      {notice && outlets.at(-1) === id && <Toast key={serial} {...notice} />}
    </div>
  )
}
