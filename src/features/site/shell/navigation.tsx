'use client'
import { ChevronDown, Menu } from 'lucide-react'
import { usePathname } from 'next/navigation'
import { Fragment, useEffect, useRef, useState } from 'react'
import { SignupButton } from '@/features/contacts/subscribers/components/signup-button'
import type { MenuLink } from '@/features/site/menu/links'
import type { LinkGroup, Menu as MenuContent } from '@/features/site/menu/queries'
import { Dialog } from '@/ui/dialog'
import { MenuAnchor } from './menu-anchor'

const isActive = (current: string, { path }: MenuLink) =>
  current === path || (path !== '/' && current.startsWith(`${path}/`))

const NavLink = ({ link, onClick }: { link: MenuLink; onClick?: () => void }) => (
  <li>
    <MenuAnchor
      {...link}
      aria-current={isActive(usePathname(), link) ? 'page' : undefined}
      onClick={onClick}
    />
  </li>
)

const items = (links: MenuLink[], onClick: () => void) =>
  links.map((link, index) => <NavLink key={index} link={link} onClick={onClick} />)

function Dropdown({ title, links }: LinkGroup) {
  const [open, setOpen] = useState(false)
  const menu = useRef<HTMLLIElement>(null)
  const button = useRef<HTMLButtonElement>(null)
  const current = usePathname()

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
        aria-current={links.some((link) => isActive(current, link)) || undefined}
        onClick={() => setOpen(!open)}
      >
        {title} <ChevronDown size={16} />
      </button>
      <ul hidden={!open}>{items(links, () => setOpen(false))}</ul>
    </li>
  )
}

export function Navigation({ entries, button }: MenuContent) {
  const [panelOpen, setPanelOpen] = useState(false)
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
            <Dropdown key={index} {...entry} />
          ) : (
            <NavLink key={index} link={entry} />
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
            closePanel,
          )}
        </ul>
        {entries.map(
          (entry, index) =>
            'links' in entry && (
              <Fragment key={index}>
                <p className="label">{entry.title}</p>
                <ul>{items(entry.links, closePanel)}</ul>
              </Fragment>
            ),
        )}
        {action}
      </Dialog>
    </nav>
  )
}
