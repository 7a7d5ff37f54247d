'use client'
import { Button } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { LeaveWarning } from '../saves/leave-warning'
import { ActionButton } from './action-button'
import { displayValue, type Input } from './inputs'
import { newKey, useInputs } from './use-inputs'

type Props = {
  label: string
  path: string
  inputs: Input[]
  /** Extra values for the body. */
  fixed?: object
  /** Adds a `key` to the body, so that a double click counts once. */
  sendsKey?: boolean
  /** Sends the inputs' values under this one name. */
  nestUnder?: string
  question?: string
  isAlwaysOpen?: boolean
  /** The URL to go to afterwards. `{id}` is replaced by the id in the response. */
  then?: string
}

/** A button that opens a few inputs and posts them. What was typed stays if the server refuses it. */
export function ActionForm({
  label,
  path,
  inputs,
  fixed,
  sendsKey,
  nestUnder,
  question,
  isAlwaysOpen,
  then,
}: Props) {
  const [toggled, setToggled] = useState<boolean>()
  const [key, setKey] = useState(newKey)
  const { filled, fields, values, isReady, hasTypedText, onFailure, reset } = useInputs(
    inputs,
    toggled,
  )
  const router = useRouter()
  if (!(toggled ?? isAlwaysOpen)) {
    return (
      <Button
        buttonStyle="secondary"
        margin={false}
        extraButtonProps={{ autoFocus: toggled === false }}
        onClick={() => setToggled(true)}
      >
        {label}
      </Button>
    )
  }

  function finish({ id = '' }) {
    if (then) return router.push(then.replace('{id}', id))
    setToggled(false)
    setKey(newKey())
    reset()
    router.refresh()
  }

  const summary = filled.map(
    (each) =>
      each.value && (
        <p key={each.input.name}>
          {each.input.label}: <b>{displayValue(each)}</b>
        </p>
      ),
  )
  return (
    <div className="ct-stack ct-box" role="group" aria-label={label}>
      {fields}
      {hasTypedText && <LeaveWarning unsent="What you typed is not saved yet." />}
      <div className="ct-row">
        <ActionButton<{ id?: string }>
          {...{ label, path }}
          primary
          question={
            question && (
              <div className="ct-stack">
                {summary}
                <p>{question}</p>
              </div>
            )
          }
          body={{
            ...fixed,
            ...(sendsKey && { key }),
            ...(nestUnder ? { [nestUnder]: values } : values),
          }}
          disabled={!isReady}
          onDone={finish}
          onFailure={onFailure}
        />
        {!isAlwaysOpen && (
          <Button buttonStyle="secondary" margin={false} onClick={() => setToggled(false)}>
            Close
          </Button>
        )}
      </div>
    </div>
  )
}
