'use client'
import { Button } from '@payloadcms/ui'
import { createContext, use, useEffect, useRef, useState, type ReactNode } from 'react'
import type { StepAction } from '@/features/sales/bookings/next-steps'
import { AmendmentForm, type Amendment } from './amendment-form'

export type Offered = Amendment & {
  /** What the rule for the next step calls it. */
  step?: StepAction
  /** Where its button is, unless a step has it: `common` is in view, the others are folded away. */
  place: 'common' | 'People' | 'Money' | 'Trip'
}

const GROUPS = ['People', 'Money', 'Trip'] as const

/** Opens the form of the amendment with this label. Undefined while a form is open. */
const Opener = createContext<((label: string) => void) | undefined>(undefined)

export function AmendmentButton({ label, primary }: { label: string; primary?: boolean }) {
  const open = use(Opener)
  return (
    open && (
      <Button
        buttonStyle={primary ? 'primary' : 'secondary'}
        margin={false}
        onClick={() => open(label)}
      >
        {label}
      </Button>
    )
  )
}

type Props = {
  amendments: Offered[]
  /** The next steps, and the actions whose buttons they have. */
  steps: ReactNode
  inSteps: StepAction[]
  inView: ReactNode
  folded: ReactNode
}

/** The buttons for a booking's amendments. One form at a time takes their place. */
export function AmendmentMenu({ amendments, steps, inSteps, inView, folded }: Props) {
  const [opened, setOpened] = useState<Offered>()
  const menu = useRef<HTMLDivElement>(null)
  const wasOpen = useRef(false)
  useEffect(() => {
    if (wasOpen.current && !opened) menu.current?.focus({ preventScroll: true })
    wasOpen.current = Boolean(opened)
  }, [opened])

  const labelled = (label: string) => amendments.find((each) => each.label === label)
  const buttonsAt = (place: Offered['place']) =>
    amendments
      .filter((each) => each.place === place && !inSteps.some((action) => action === each.step))
      .map(({ label }) => <AmendmentButton key={label} label={label} />)
  const groups: [string, ReactNode][] = GROUPS.filter((name) => buttonsAt(name).length).map(
    (name) => [name, buttonsAt(name)],
  )
  return (
    <Opener value={opened ? undefined : (label) => setOpened(labelled(label))}>
      {steps}
      {opened ? (
        // If a refresh has withdrawn the amendment, the form and its typing stay, and the server says why.
        <AmendmentForm
          amendment={labelled(opened.label) ?? opened}
          onClose={() => setOpened(undefined)}
        />
      ) : (
        <div className="ct-row ct-menu" ref={menu} tabIndex={-1}>
          {buttonsAt('common')}
          {inView}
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
      )}
    </Opener>
  )
}
