'use client'
import { X } from 'lucide-react'
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { ToastOutlet } from './toast'

type Props = {
  title: string
  open: boolean
  onClose: () => void
  kind?: 'sheet' | 'drawer' | 'fullscreen'
  onKeyDown?: (event: KeyboardEvent) => void
  children: ReactNode
}

/** Keeps the focus in the dialog. The browser would otherwise let Tab move to its own toolbar. */
function keepTabInside(event: KeyboardEvent<HTMLDialogElement>) {
  if (event.key !== 'Tab') return
  const stops = [
    ...event.currentTarget.querySelectorAll<HTMLElement>('a, button, input, select, textarea'),
  ].filter((stop) => stop.tabIndex >= 0 && stop.offsetParent && !stop.matches(':disabled'))
  const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]]
  if (document.activeElement !== edge) return
  event.preventDefault()
  other?.focus()
}

/**
 * A modal dialog. It is mounted when first opened and stays mounted, so that it keeps what was
 * typed.
 */
export function Dialog({ title, open, onClose, kind = 'sheet', onKeyDown, children }: Props) {
  const element = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  const [wasOpened, setWasOpened] = useState(open)
  if (open && !wasOpened) setWasOpened(true)

  useEffect(() => {
    const dialog = element.current
    if (!open) return dialog?.close()
    dialog?.showModal()
    dialog?.querySelector<HTMLElement>('.field input')?.focus()
  }, [open])

  if (!wasOpened) return null
  return (
    <dialog
      ref={element}
      className={kind === 'fullscreen' ? 'fullscreen dark' : kind}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => !currentTarget.open && onClose()}
      onCancel={onClose}
      onMouseDown={(event) => event.target === event.currentTarget && onClose()}
      onKeyDown={(event) => {
        keepTabInside(event)
        onKeyDown?.(event)
      }}
    >
      <div className="dialog-body">
        <div className="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" className="icon-button" aria-label="Close" onClick={onClose}>
            <X />
          </button>
        </div>
        {children}
      </div>
      {open && <ToastOutlet />}
    </dialog>
  )
}
