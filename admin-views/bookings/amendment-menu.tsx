'use client'
import { Button } from '@payloadcms/ui'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { AmendmentForm, type Amendment } from './amendment-form'

export type Offered = Amendment & {
  /** `decision` is what the booking waits for. It and `common` are in view, the others folded away. */
  place: 'decision' | 'common' | 'People' | 'Money' | 'Trip'
}

type Props = { amendments: Offered[]; inView: ReactNode; folded: ReactNode }

const GROUPS = ['People', 'Money', 'Trip'] as const

/** The buttons for a booking's amendments. One form at a time takes their place. */
export function AmendmentMenu({ amendments, inView, folded }: Props) {
  const [opened, setOpened] = useState<Offered>()
  const menu = useRef<HTMLDivElement>(null)
  const wasOpen = useRef(false)
  useEffect(() => {
    if (wasOpen.current && !opened) menu.current?.focus({ preventScroll: true })
    wasOpen.current = Boolean(opened)
  }, [opened])

  if (opened) {
    // If a refresh has withdrawn the amendment, the form and its typing stay, and the server says why.
    const amendment = amendments.find(({ label }) => label === opened.label) ?? opened
    return <AmendmentForm amendment={amendment} onClose={() => setOpened(undefined)} />
  }

  const buttonsAt = (place: Offered['place']) =>
    amendments
      .filter((each) => each.place === place)
      .map((each) => (
        <Button
          key={each.label}
          buttonStyle={place === 'decision' ? 'primary' : 'secondary'}
          margin={false}
          onClick={() => setOpened(each)}
        >
          {each.label}
        </Button>
      ))
  const groups: [string, ReactNode][] = GROUPS.filter((name) => buttonsAt(name).length).map(
    (name) => [name, buttonsAt(name)],
  )
  return (
    <div className="ct-stack ct-menu" ref={menu} tabIndex={-1}>
      <div className="ct-row">
        {buttonsAt('decision')}
        {buttonsAt('common')}
        {inView}
      </div>
      <details>
        <summary>Change the booking</summary>
        {[...groups, ['Other', folded] as const].map(([name, buttons]) => (
          <div key={name} className="ct-menu-group">
            <span className="ct-muted">{name}</span>
            <div className="ct-row">{buttons}</div>
          </div>
        ))}
      </details>
    </div>
  )
}
