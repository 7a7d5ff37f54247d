'use client'
import { Button } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import type { Question } from '@/features/sales/bookings/questions'
import type { Values } from '@/features/trips/questions/save-answers'
import { ApiError } from '@/lib/base/api-client'
import { ActionButton } from '../panels/action-button'
import type { Input } from '../panels/inputs'
import { useInputs } from '../panels/use-inputs'

export type Answered = Pick<Question, 'name' | 'label' | 'input'> & { value: string }

type Props = { path: string; travellerId?: string; answers: Answered[] }

/** An option cannot have an empty value. The server trims this one to none. */
const NO_CHOICE = ' '

function inputOf({ name, label, input, value }: Answered): Input {
  if (typeof input !== 'object' || !('choices' in input))
    return { name, label, initial: value, type: input === 'day' ? 'day' : 'text' }
  const isOffered = !value || input.choices.some((choice) => choice.value === value)
  const options = [
    { value: NO_CHOICE, label: 'Not answered' },
    ...input.choices,
    ...(isOffered ? [] : [{ value, label: value }]),
  ]
  return { name, label, initial: value || NO_CHOICE, type: 'select', options }
}

function OpenForm({ path, travellerId, answers, onClose }: Props & { onClose: () => void }) {
  const { refresh } = useRouter()
  // As they were when the form opened, so that a traveller's edit since then is not overwritten.
  const [opened] = useState(answers)
  const [shown, setShown] = useState(() =>
    Object.fromEntries(answers.map(({ name, value }) => [name, value])),
  )
  const { filled, fields, isReady, onFailure } = useInputs(opened.map(inputOf), true)
  const typed = Object.fromEntries(filled.map(({ input, value }) => [input.name, value]))

  function fail(error: unknown) {
    const stored = error instanceof ApiError && (error.answer.stored as Values | undefined)
    if (stored)
      setShown({
        ...shown,
        ...Object.fromEntries(Object.keys(error.fields).map((name) => [name, stored[name] ?? ''])),
      })
    onFailure(error)
  }

  return (
    <div className="ct-stack ct-box" role="group" aria-label="Correct the answers">
      {fields}
      <div className="ct-row">
        <ActionButton
          label="Save the answers"
          primary
          path={path}
          body={{ travellerId, answers: typed, shown }}
          disabled={!isReady}
          onDone={() => {
            onClose()
            refresh()
          }}
          onFailure={fail}
        />
        <Button buttonStyle="secondary" margin={false} onClick={onClose}>
          Close
        </Button>
      </div>
    </div>
  )
}

export function AnswersForm(props: Props) {
  const [isOpen, setIsOpen] = useState<boolean>()
  if (isOpen) return <OpenForm {...props} onClose={() => setIsOpen(false)} />
  return (
    <Button
      buttonStyle="secondary"
      margin={false}
      extraButtonProps={{ autoFocus: isOpen === false }}
      onClick={() => setIsOpen(true)}
    >
      Correct the answers
    </Button>
  )
}
