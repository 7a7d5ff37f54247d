'use client'
import { Button, TextInput } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState, type ChangeEvent } from 'react'
import { formatEuros, parseEuros } from '@/lib/money'
import { ActionButton } from '../panels/action-button'

type Props = {
  label: string
  path: string
  requestKey: string
  asksReason?: boolean
  question: string
}

/** Asks for an amount in euros and posts it. `requestKey` is made with the page, so two clicks count once. */
export function AmountForm({ label, path, requestKey, asksReason, question }: Props) {
  const [open, setOpen] = useState(false)
  const [amount, setAmount] = useState('')
  const [reason, setReason] = useState('')
  const router = useRouter()
  const amountCents = parseEuros(amount)
  if (!open) {
    return (
      <Button buttonStyle="secondary" margin={false} onClick={() => setOpen(true)}>
        {label}
      </Button>
    )
  }
  const text = (name: string, value: string, set: (value: string) => void) => (
    <TextInput
      label={name}
      path={name.replace(/\W/g, '') + path.split('/').at(-1)}
      value={value}
      onChange={({ target }: ChangeEvent<HTMLInputElement>) => set(target.value)}
    />
  )
  return (
    <div className="ct-stack ct-box">
      {text('Amount in euros', amount, setAmount)}
      {asksReason && text('Reason', reason, setReason)}
      <div className="ct-row">
        <ActionButton
          label={label}
          path={path}
          primary
          body={{ amountCents, reason, key: requestKey }}
          disabled={!amountCents || (asksReason && !reason.trim())}
          question={`${formatEuros(amountCents ?? 0)} ${question}`}
          onDone={() => {
            setOpen(false)
            setAmount('')
            setReason('')
            router.refresh()
          }}
        />
        <Button buttonStyle="secondary" margin={false} onClick={() => setOpen(false)}>
          Close
        </Button>
      </div>
    </div>
  )
}
