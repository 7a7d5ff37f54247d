'use client'
import { useState, type ComponentProps } from 'react'
import { Dialog } from '@/ui/dialog'
import { SignupForm } from './signup-form'

export type Signup = ComponentProps<typeof SignupForm> & {
  title: string
  heading: string
  text?: string | null
}

export function SignupButton({ title, heading, text, ...form }: Signup) {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className="button primary"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {title}
      </button>
      <Dialog title={heading} open={open} onClose={() => setOpen(false)}>
        {text && <p style={{ whiteSpace: 'pre-line' }}>{text}</p>}
        <SignupForm {...form} />
      </Dialog>
    </>
  )
}
