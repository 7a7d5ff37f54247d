'use client'
import { useRowLabel } from '@payloadcms/ui'
import type { QuestionRow } from '@/features/sales/bookings/questions'
import { isReady, READY_QUESTIONS } from '@/features/sales/bookings/ready-questions'
import { count } from '@/lib/base/words'

/** Names a collapsed question, so that the list reads as the form that travellers get. */
export function QuestionLabel() {
  const { kind, label, required, dueDays, askedOf } = useRowLabel<Partial<QuestionRow>>().data ?? {}
  const terms = [
    required ? 'required' : 'optional',
    !isReady(kind) && askedOf === 'booking' && 'once for the booking',
    typeof dueDays === 'number' && `due ${count(dueDays, 'day')} before`,
  ]
  const title = isReady(kind) ? READY_QUESTIONS[kind].title : label || 'New question'
  return <span>{`${title} · ${terms.filter(Boolean).join(', ')}`}</span>
}
