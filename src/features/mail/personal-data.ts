import type { Where } from 'payload'
import { recordsIn } from '@/lib/personal-data'

/** Mail to the person, and mail to staff about them. Mail to a staff member about others is not theirs. */
export const mailCopies = recordsIn('messages', 'Mail', (email): Where => ({
  or: [
    { about: { equals: email } },
    { to: { equals: email }, about: { exists: false }, kind: { not_equals: 'account' } },
  ],
}))
