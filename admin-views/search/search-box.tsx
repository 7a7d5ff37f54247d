'use client'
import { Search } from 'lucide-react'
import { useEffect, useState, useSyncExternalStore } from 'react'
import { createPortal } from 'react-dom'
import { SearchDialog } from './search-dialog'
import './search.css'

const isField = (target: EventTarget | null) =>
  target instanceof HTMLElement &&
  (target.isContentEditable || target.matches('input, textarea, select'))

function isShortcut({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent) {
  // A browser's autofill sends this event without a key.
  if (!key || altKey) return false
  if (ctrlKey || metaKey) return key.toLowerCase() === 'k' && !shiftKey
  return key === '/' && !isField(target)
}

const neverChanges = () => () => undefined
const shortcutHere = () => (/Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K')

/** The button that opens the search, and its shortcuts. A page must have only one. */
export function SearchBox() {
  const [isOpen, setIsOpen] = useState(false)
  const shortcut = useSyncExternalStore(neverChanges, shortcutHere, () => '')

  useEffect(() => {
    function open(event: KeyboardEvent) {
      if (event.defaultPrevented || !isShortcut(event)) return
      event.preventDefault()
      // An open drawer or question keeps the focus to itself.
      if (!document.querySelector('dialog[open]')) setIsOpen(true)
    }
    window.addEventListener('keydown', open)
    return () => window.removeEventListener('keydown', open)
  }, [])

  return (
    <>
      <button
        type="button"
        className="ct-search-button"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K /"
        onClick={() => setIsOpen(true)}
      >
        <Search size={16} aria-hidden />
        Search
        {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
      </button>
      {/* Outside the navigation, which is hidden while it is closed. */}
      {isOpen && createPortal(<SearchDialog onClose={() => setIsOpen(false)} />, document.body)}
    </>
  )
}
