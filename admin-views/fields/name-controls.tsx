'use client'
import { useEffect } from 'react'

function nameControls(form: Element) {
  const set = (selector: string, name: string, valueOf: (control: Element) => string) => {
    for (const control of form.querySelectorAll(selector))
      control.setAttribute(name, valueOf(control))
  }
  const labelOf = (control: Element) =>
    control.closest('.field-type')?.querySelector('.field-label')?.firstChild?.textContent ?? ''
  set('.rs__input, [contenteditable=true]', 'aria-label', labelOf)
  set('.clear-indicator', 'aria-label', (control) => `Clear ${labelOf(control)}`)
  set('.clear-indicator', 'aria-hidden', () => 'false')
  // The arrow keys open the list, so its arrow need not be a stop of its own.
  set('.dropdown-indicator', 'tabindex', () => '-1')
  set('[data-button-key]', 'aria-label', (button) => button.getAttribute('data-button-key') ?? '')
  set('.doc-controls .popup-button', 'aria-label', () => 'More actions')
}

/**
 * Payload leaves its selects, its text editor and its menu without names for a screen reader, and
 * has no setting for them. It renders a field once that comes into view.
 */
export function NameControls() {
  useEffect(() => {
    const form = document.querySelector('.collection-edit')
    if (!form) return
    nameControls(form)
    const observer = new MutationObserver(() => nameControls(form))
    observer.observe(form, { childList: true, subtree: true })
    return () => observer.disconnect()
  }, [])
  return null
}
