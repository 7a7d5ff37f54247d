'use client'
import { useSearchParams } from 'next/navigation'
import { useLayoutEffect, useState, type ReactNode } from 'react'
import { count } from '@/lib/base/words'
import { useHydrated } from '@/ui/use-hydrated'
import type { FilterChoices } from '../choices'

const FILTERS = [
  { name: 'place', label: 'Place', any: 'Anywhere' },
  { name: 'month', label: 'Month', any: 'Any time' },
] as const

// The cached page lists every tour. At an address with a filter, they stay unseen until it applies.
const WAIT = `/[?&](place|month)=/.test(location.search)&&document.currentScript.parentNode.classList.add('waiting')`

/** Mounted only in the browser, because a cached page cannot read the query on the server. */
function WatchQuery({ onChange }: { onChange: (search: string) => void }) {
  const search = useSearchParams().toString()
  useLayoutEffect(() => onChange(location.search), [search, onChange])
  return null
}

/** Hides the cards that do not match the address's `place` and `month`. */
export function TourFilter({ tours, options, children }: FilterChoices & { children: ReactNode }) {
  const isHydrated = useHydrated()
  const [search, setSearch] = useState<string>()
  const query = new URLSearchParams(search)
  const chosen = (name: string) => query.get(name) ?? ''
  const hidden = tours.filter((tour) =>
    FILTERS.some(({ name }) => chosen(name) && !tour[name].includes(chosen(name))),
  )
  const shown = tours.length - hidden.length

  function choose(changes: Record<string, string>) {
    const url = new URL(location.href)
    for (const [name, value] of Object.entries(changes)) {
      if (value) url.searchParams.set(name, value)
      else url.searchParams.delete(name)
    }
    history.replaceState(null, '', url)
    setSearch(url.search)
  }

  return (
    <div className={search === undefined ? undefined : 'filtered'} suppressHydrationWarning>
      {isHydrated ? (
        <WatchQuery onChange={setSearch} />
      ) : (
        <script dangerouslySetInnerHTML={{ __html: WAIT }} />
      )}
      <div className="filters" role="search" aria-label="Tours">
        {FILTERS.map(({ name, label, any }) => (
          <div key={name} className="field">
            <label htmlFor={`filter-${name}`}>{label}</label>
            <select
              id={`filter-${name}`}
              value={chosen(name)}
              disabled={!isHydrated}
              onChange={({ target }) => choose({ [name]: target.value })}
            >
              <option value="">{any}</option>
              {chosen(name) && !options[name].some(({ value }) => value === chosen(name)) && (
                <option value={chosen(name)}>No longer offered</option>
              )}
              {options[name].map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </div>
        ))}
        <p className="small" role="status">
          {hidden.length > 0 && `${shown} of `}
          {count(tours.length, 'tour')}
        </p>
      </div>
      {hidden.length > 0 && (
        <style>{`${hidden.map(({ id }) => `[data-tour="${id}"]`).join()}{display:none!important}`}</style>
      )}
      {!shown && (
        <div className="none">
          <h2>No tour matches</h2>
          <p className="lead">
            Try another place or month, or ask us about the trip you have in mind.
          </p>
          <button
            type="button"
            className="button"
            onClick={() => {
              choose({ place: '', month: '' })
              document.getElementById('filter-place')?.focus()
            }}
          >
            Show all tours
          </button>
        </div>
      )}
      {children}
    </div>
  )
}
