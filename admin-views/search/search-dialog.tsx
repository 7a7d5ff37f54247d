'use client'
import { Button, useAuth } from '@payloadcms/ui'
import { Search, X } from 'lucide-react'
import { useEffect, useId, useRef, useState, type KeyboardEvent } from 'react'
import type { Group } from '@/features/office/search/results'
import { count } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import { optionId, ResultList } from './result-list'
import { useSearch } from './use-search'

function summaryOf(groups: Group[], total: number) {
  if (!total) return 'Nothing found. Try a part of it.'
  return groups.some(({ hasMore }) => hasMore)
    ? `The first ${total} results. Type more to narrow them down.`
    : count(total, 'result')
}

/** It closes on the way down, because a form with unsaved edits stops a link's click to ask first. */
function useModalDialog() {
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => {
    const element = dialog.current
    if (!element?.open) element?.showModal()
    function closeOnLink({ target, ctrlKey, metaKey }: MouseEvent) {
      if (!ctrlKey && !metaKey && target instanceof Element && target.closest('a')) element?.close()
    }
    window.addEventListener('click', closeOnLink, true)
    return () => window.removeEventListener('click', closeOnLink, true)
  }, [])
  return dialog
}

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const dialog = useModalDialog()
  const input = useRef<HTMLInputElement>(null)
  const listId = useId()
  const [typed, setTyped] = useState('')
  const [chosen, setChosen] = useState(0)
  // Enter may come before the answer, as after pasting a reference.
  const [wasEntered, setWasEntered] = useState(false)
  const query = typed.trim()
  const { groups, failure, isCurrent, tryAgain } = useSearch(query)
  const total = groups.flatMap(({ results }) => results).length
  const active = Math.min(chosen, total - 1)
  const activeId = total ? optionId(listId, active) : undefined
  const hint = hasRole(useAuth().user, 'staff')
    ? 'Find a person, phone number, booking reference, invoice or tour.'
    : 'Find a tour, a page or an article.'

  useEffect(() => {
    if (wasEntered && isCurrent && activeId) document.getElementById(activeId)?.click()
  }, [wasEntered, isCurrent, activeId])

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'Enter') {
      event.preventDefault()
      if (failure) tryAgain()
      else setWasEntered(true)
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!step || !total) return
    event.preventDefault()
    const next = (active + step + total) % total
    setChosen(next)
    document.getElementById(optionId(listId, next))?.scrollIntoView({ block: 'nearest' })
  }

  return (
    <dialog
      ref={dialog}
      className="ct-search"
      aria-label="Search"
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <div className="ct-search-field">
        <Search size={18} aria-hidden />
        <input
          ref={input}
          role="combobox"
          aria-label="Search"
          aria-autocomplete="list"
          aria-expanded={total > 0}
          aria-controls={total ? listId : undefined}
          aria-activedescendant={activeId}
          placeholder="Search"
          inputMode="search"
          enterKeyHint="go"
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          maxLength={200}
          value={typed}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setTyped(target.value)
            setChosen(0)
            setWasEntered(false)
          }}
        />
        <button type="button" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X size={18} aria-hidden />
        </button>
      </div>
      <p className="ct-search-status" role="status">
        {!query ? hint : !isCurrent ? 'Searching…' : !failure && summaryOf(groups, total)}
      </p>
      {failure && (
        <div className="ct-search-failure">
          <p role="alert">The search failed. {failure}</p>
          <Button
            buttonStyle="secondary"
            margin={false}
            onClick={() => {
              tryAgain()
              input.current?.focus()
            }}
          >
            Try again
          </Button>
        </div>
      )}
      {total > 0 && <ResultList id={listId} {...{ groups, active }} onPoint={setChosen} />}
    </dialog>
  )
}
