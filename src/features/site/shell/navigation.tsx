'use client'
import { ChevronDown, Menu } from 'lucide-react'
import { usePathname } from 'next/navigation'
import { useEffect, useRef, useState } from 'react'
import { TravelGuideButton } from '@/features/contacts/subscribers/components/travel-guide-button'
import { Dialog } from '@/ui/dialog'
import { Link } from '@/ui/link'

type Entry = { title: string; path: string }

function NavLink({ title, path, onClick }: Entry & { onClick?: () => void }) {
  const current = usePathname()
  const active = current === path || (path !== '/' && current.startsWith(`${path}/`))
  return (
    <Link href={path} aria-current={active ? 'page' : undefined} onClick={onClick}>
      {title}
    </Link>
  )
}

const links = (entries: Entry[], onClick?: () => void) =>
  entries.map((entry) => (
    <li key={entry.path}>
      <NavLink {...entry} onClick={onClick} />
    </li>
  ))

function ToursMenu({ entries }: { entries: Entry[] }) {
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
        aria-current={entries.some(({ path }) => path === current) || undefined}
        onClick={() => setOpen(!open)}
      >
        Tours <ChevronDown size={16} />
      </button>
      <ul hidden={!open}>{links(entries, () => setOpen(false))}</ul>
    </li>
  )
}

const home = [{ title: 'Home', path: '/' }]
const pages = [
  { title: 'About', path: '/about' },
  { title: 'Contact', path: '/contact' },
]

export function Navigation({ tours }: { tours: Entry[] }) {
  const [panelOpen, setPanelOpen] = useState(false)
  const closePanel = () => setPanelOpen(false)
  const tourEntries = [{ title: 'All Tours', path: '/tours' }, ...tours]
  return (
    <nav aria-label="Main">
      <ul className="bar">
        {links(home)}
        <ToursMenu entries={tourEntries} />
        {links(pages)}
      </ul>
      <TravelGuideButton />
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
        <ul className="pages">{links([...home, ...pages], closePanel)}</ul>
        <p className="label">Tours</p>
        <ul>{links(tourEntries, closePanel)}</ul>
        <TravelGuideButton />
      </Dialog>
    </nav>
  )
}
