'use client'
import { useRouter } from 'next/navigation'
import { useEffect, useState } from 'react'
import { formatEuros } from '@/lib/base/money'
import { count } from '@/lib/base/words'
import { ActionButton, reportFailure } from '../panels/action-button'
import { ActionInput } from '../panels/action-input'

const POLL_MS = 3000

const options = [
  { value: '', label: 'Choose' },
  { value: 'send', label: 'Send, at the risk of a second copy' },
  { value: 'drop', label: 'Drop' },
]

type Props = {
  shown: string
  /** The providers that have yet to answer. */
  waitsFor: string[]
  refundCents: number[]
  groups: { group: string; label: string; total: number }[]
}

export function Decision({ shown, waitsFor, refundCents, groups }: Props) {
  const [choices, setChoices] = useState<Record<string, string>>({})
  const router = useRouter()
  const isWaiting = waitsFor.length > 0
  useEffect(() => {
    if (!isWaiting) return
    const timer = setInterval(() => router.refresh(), POLL_MS)
    return () => clearInterval(timer)
  }, [isWaiting, router])

  const sum = formatEuros(refundCents.reduce((total, cents) => total + cents, 0))
  const refunds = refundCents.length
    ? `${count(refundCents.length, 'refund goes', 'refunds go')} out, ${sum} in all.`
    : 'No refund is waiting to go out.'
  return (
    <div className="ct-stack ct-narrow">
      <p>{isWaiting ? `This has to wait for ${waitsFor.join(' and ')}.` : refunds}</p>
      {groups.map(({ group, label, total }) => (
        <ActionInput
          key={group}
          input={{
            name: group,
            label: `${label} (${total})`,
            type: 'select',
            required: true,
            options,
          }}
          value={choices[group] ?? ''}
          onChange={(choice) => setChoices({ ...choices, [group]: String(choice) })}
        />
      ))}
      <div>
        <ActionButton
          label="Lift the hold"
          path="/api/after-restore/confirm"
          primary
          body={{
            shown,
            ...Object.fromEntries(groups.map(({ group }) => [group, choices[group]])),
          }}
          disabled={isWaiting || groups.some(({ group }) => !choices[group])}
          question={[
            refunds,
            ...groups.map(
              ({ group, label, total }) =>
                `${label}: ${total} ${choices[group] === 'send' ? 'sent' : 'dropped'}.`,
            ),
          ].join(' ')}
          onFailure={(error) => {
            reportFailure(error)
            router.refresh()
          }}
        />
      </div>
    </div>
  )
}
