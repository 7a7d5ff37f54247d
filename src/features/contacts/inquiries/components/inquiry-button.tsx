'use client'
import { useState } from 'react'
import { Dialog } from '@/ui/dialog'
import type { FormKind, Subject } from '../forms'
import { InquiryForm } from './inquiry-form'

type Props = {
  label: string
  className?: string
  title: string
  intro: string
  kind: FormKind
  subject: Subject
}

/** A button that opens a message form in a dialog. */
export function InquiryButton({
  label,
  className = 'button primary',
  title,
  intro,
  ...form
}: Props) {
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)
  return (
    <>
      <button
        type="button"
        className={className}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      <Dialog title={title} open={open} onClose={close}>
        <p>{intro}</p>
        <InquiryForm {...form} onSent={close} />
      </Dialog>
    </>
  )
}
