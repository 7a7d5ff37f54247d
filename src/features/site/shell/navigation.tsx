'use client'
import { ChevronDown, Menu } from 'lucide-react'
import { usePathname } from 'next/navigation'
import { Fragment, useEffect, useRef, useState } from 'react'
import { SignupButton } from '@/features/contacts/subscribers/components/signup-button'
import type { MenuLink } from '@/features/site/menu/links'
import { litPath } from '@/features/site/menu/lit-path'
import type { LinkGroup, Menu as MenuContent } from '@/features/site/menu/queries'
import { Dialog } from '@/ui/dialog'
import { MenuAnchor } from './menu-anchor'

type Lit = { lit?: string }

const NavLink = ({ link, lit, onClick }: Lit & { link: MenuLink; onClick?: () => void }) => (
  <li>
    <MenuAnchor {...link} aria-current={link.path === lit ? 'page' : undefined} onClick={onClick} />
  </li>
)

const items = (links: MenuLink[], lit: Lit['lit'], onClick: () => void) =>
  links.map((link, index) => <NavLink key={index} link={link} lit={lit} onClick={onClick} />)

function Dropdown({ title, links, lit }: LinkGroup & Lit) {
  const [open, setOpen] = useState(false)
  const menu = useRef<HTMLLIElement>(null)
  const button = useRef<HTMLButtonElement>(null)

  useEffect(() => {
    if (!open) return
    const listening = new AbortController()
    const closeFromOutside = ({ target }: Event) => {
      if (!menu.current?.contains(target as Node)) setOpen(false)
    }
    addEventListener('pointerdown', closeFromOutside, listening)
    addEventListener('focusin', closeFromOutside, listening)
    return () => listening.abort()
  }, [open])

  return (
    <li
      ref={menu}
      className="menu"
      onKeyDown={({ key }) => {
        if (key !== 'Escape') return
        setOpen(false)
        button.current?.focus()
      }}
    >
      <button
        ref={button}
        type="button"
        aria-expanded={open}
        aria-current={links.some(({ path }) => path === lit) || undefined}
        onClick={() => setOpen(!open)}
      >
        {title} <ChevronDown size={16} />
      </button>
      <ul hidden={!open}>{items(links, lit, () => setOpen(false))}</ul>
    </li>
  )
}

export function Navigation({ entries, button }: MenuContent) {
  const [panelOpen, setPanelOpen] = useState(false)
  const lit = litPath(entries, usePathname())
  const closePanel = () => setPanelOpen(false)
  const action =
    button &&
    ('path' in button ? (
      <MenuAnchor {...button} className="button primary" onClick={closePanel} />
    ) : (
      <SignupButton {...button} />
    ))
  return (
    <nav aria-label="Main">
      <ul className="bar">
        {entries.map((entry, index) =>
          'links' in entry ? (
            <Dropdown key={index} {...entry} lit={lit} />
          ) : (
            <NavLink key={index} link={entry} lit={lit} />
          ),
        )}
      </ul>
      {action}
      <button
        type="button"
        className="icon-button opener"
        aria-label="Open menu"
        aria-haspopup="dialog"
        onClick={() => setPanelOpen(true)}
      >
        <Menu />
      </button>
      <Dialog kind="drawer" title="Menu" open={panelOpen} onClose={closePanel}>
        <ul className="pages">
          {items(
            entries.filter((entry) => 'path' in entry),
            lit,
            closePanel,
          )}
        </ul>
        {entries.map(
          (entry, index) =>
            'links' in entry && (
              <Fragment key={index}>
                <p className="label">{entry.title}</p>
                <ul>{items(entry.links, lit, closePanel)}</ul>
              </Fragment>
            ),
        )}
        {action}
      </Dialog>
    </nav>
  )
}
