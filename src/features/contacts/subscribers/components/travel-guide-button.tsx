'use client'
import { useState } from 'react'
import { Dialog } from '@/ui/dialog'
import { SignupForm } from './signup-form'

export function TravelGuideButton() {
  const [open, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className="button primary"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        Travel Guide TBA
      </button>
      <Dialog title="Tell me when it is out" open={open} onClose={() => setOpen(false)}>
        <p>
          Our travel guide is on its way. Join the newsletter and you will hear when it is out, and
          about new tours.
        </p>
        <SignupForm source="Travel Guide" />
      </Dialog>
    </>
  )
}
