'use client'

import { Link } from '@payloadcms/ui'
import { ExternalLink, ListChecks, LogOut, Menu, X } from 'lucide-react'
import { usePathname } from 'next/navigation'
import { useEffect, useRef, useState, type CSSProperties, type KeyboardEvent } from 'react'
import { SearchBox } from '../search/search-box'
import { Entry } from './entry'
import './nav.css'
import { placeOf } from './places'
import type { Section } from './sections'
import { useWaiting } from './use-waiting'

type Props = {
  name: string
  accent: string
  sections: Section[]
  hasCounts: boolean
  isBeforeLaunch: boolean
}

const screenBeside = () => document.querySelector<HTMLElement>('.template-default__wrap')

/**
 * Payload's shell has no main landmark and no slot for one, so the screen becomes it, with its
 * breadcrumbs. An edit form brings its own, which leaves out only the title.
 */
function markAsMain() {
  const screen = screenBeside()
  if (screen?.querySelector('main')) {
    const title = screen.querySelector('.doc-header')
    title?.setAttribute('role', 'region')
    title?.setAttribute('aria-label', 'Title')
    return
  }
  screen?.setAttribute('role', 'main')
  screen?.querySelector('.app-header')?.setAttribute('role', 'none')
}

function skipToScreen() {
  const screen = screenBeside()
  // Only for a moment, or every click on the screen's text would focus the whole screen.
  screen?.setAttribute('tabindex', '-1')
  screen?.addEventListener('blur', () => screen.removeAttribute('tabindex'), { once: true })
  screen?.focus({ preventScroll: true })
}

/** A column beside the screen. Where there is no room for one, a bar whose button unfolds it. */
export function Sidebar({ name, accent, sections, hasCounts, isBeforeLaunch }: Props) {
  const place = placeOf(usePathname(), sections)
  const waiting = useWaiting(hasCounts, sections)
  const [isUnfolded, setIsUnfolded] = useState(false)
  const toggle = useRef<HTMLButtonElement>(null)

  useEffect(markAsMain, [])

  function foldOnEscape({ key }: KeyboardEvent) {
    if (key !== 'Escape' || !isUnfolded) return
    setIsUnfolded(false)
    toggle.current?.focus()
  }

  return (
    <nav
      className="ct-nav"
      aria-label="Back office"
      style={{ '--ct-nav-accent': accent } as CSSProperties}
      onKeyDown={foldOnEscape}
    >
      <button type="button" className="ct-nav-skip" onClick={skipToScreen}>
        Skip the navigation
      </button>
      <p className="ct-nav-name" translate="no">
        {name}
      </p>
      <div className="ct-nav-search">
        <SearchBox />
      </div>
      <button
        ref={toggle}
        type="button"
        className="ct-nav-toggle"
        aria-expanded={isUnfolded}
        onClick={() => setIsUnfolded(!isUnfolded)}
      >
        {isUnfolded ? <X aria-hidden /> : <Menu aria-hidden />} Menu
      </button>
      <div
        className="ct-nav-entries"
        onClick={({ target }) => (target as Element).closest('a') && setIsUnfolded(false)}
      >
        <ul>
          {sections.map((section) => (
            <Entry
              key={section.label}
              {...{ section, waiting }}
              current={place?.section === section ? place.screen : undefined}
              // An editor has so few entries that the pages can always be in view.
              isSpread={!hasCounts && section.label === 'Website'}
            />
          ))}
        </ul>
        <div className="ct-nav-foot">
          {isBeforeLaunch && (
            <Link href="/admin/launch-checklist" prefetch={false}>
              <ListChecks aria-hidden /> Launch checklist
            </Link>
          )}
          <a href="/" target="_blank">
            <ExternalLink aria-hidden /> View the site
          </a>
          <Link href="/admin/logout" prefetch={false}>
            <LogOut aria-hidden /> Log out
          </Link>
        </div>
      </div>
    </nav>
  )
}
