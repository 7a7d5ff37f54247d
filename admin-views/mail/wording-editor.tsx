'use client'
import { Button, useField } from '@payloadcms/ui'
import { useRef, useState, type ChangeEvent } from 'react'
import { flushSync } from 'react-dom'
import { placeholders, type Placeholder } from '@/features/platform/mail/placeholders'
import { readableName, toReadable, toStored } from '@/features/platform/mail/readable-placeholders'
import {
  essentialsLeftOut,
  inBraces,
  PARTS,
  wordingParts,
  wordingProblem,
  type Wording,
  type WordingPart,
  type WordingRules,
} from '@/features/platform/mail/wording'
import { withAnd } from '@/lib/base/words'
import { isEdited, useWording } from './use-wording'

type Control = HTMLInputElement | HTMLTextAreaElement

export function WordingEditor({ name, rules }: { name: string; rules: WordingRules }) {
  const typed = useWording(name)
  const fields = {
    subject: useField<string>({ path: `${name}.subject` }),
    body: useField<string>({ path: `${name}.body` }),
  }
  const lastUsed = useRef<WordingPart>('body')
  const idOf = (part: WordingPart) => `field-${name}__${part}`
  const leftOut = essentialsLeftOut(rules, typed).map((key) => inBraces(readableName(key)))

  // What was typed stays letter for letter, or the cursor would jump when a name is completed.
  const [asTyped, setAsTyped] = useState<Wording>({ subject: '', body: '' })
  const shown = (part: WordingPart) =>
    toStored(asTyped[part]) === typed[part] ? asTyped[part] : toReadable(typed[part])

  function write(part: WordingPart, text: string) {
    setAsTyped({ ...asTyped, [part]: text })
    fields[part].setValue(toStored(text))
  }

  function insert(placeholder: Placeholder) {
    const part = lastUsed.current
    const control = document.getElementById(idOf(part)) as Control
    const { value, selectionStart, selectionEnd } = control
    const before = value.slice(0, selectionStart ?? 0) + inBraces(readableName(placeholder))
    flushSync(() => write(part, before + value.slice(selectionEnd ?? 0)))
    control.focus()
    control.setSelectionRange(before.length, before.length)
  }

  function restoreStandard() {
    for (const part of PARTS) fields[part].setValue(rules.standard[part])
    // The button that was pressed leaves the screen.
    document.getElementById(idOf('body'))?.focus()
  }

  function input(part: WordingPart) {
    const { showError, errorMessage, disabled } = fields[part]
    const problem = wordingProblem(rules, part, typed[part]) ?? (showError && errorMessage)
    const id = idOf(part)
    const shared = {
      id,
      value: shown(part),
      readOnly: disabled,
      'aria-invalid': Boolean(problem),
      'aria-describedby': `${id}-problem`,
      onChange: ({ target }: ChangeEvent<Control>) => write(part, target.value),
      onFocus: () => void (lastUsed.current = part),
    }
    return (
      <div key={part} className="ct-field">
        <label htmlFor={id}>{wordingParts[part].label}</label>
        {part === 'subject' ? <input {...shared} /> : <textarea {...shared} rows={9} />}
        <span id={`${id}-problem`} className="ct-warning" aria-live="polite">
          {problem && toReadable(problem)}
        </span>
      </div>
    )
  }

  return (
    <div className="ct-stack">
      {PARTS.map(input)}
      <p className="ct-muted" role="status">
        {leftOut.length
          ? `The reader needs ${withAnd(leftOut)}, so the site adds what is missing under your text.`
          : 'An empty line begins a new paragraph. Buttons, tables and notes under the text always stay.'}
      </p>
      {isEdited(rules, typed) && (
        <div className="ct-row">
          <Button buttonStyle="secondary" onClick={restoreStandard}>
            Use the standard wording
          </Button>
        </div>
      )}
      {rules.placeholders.length > 0 && (
        <section className="ct-stack ct-placeholders">
          <h3>Placeholders</h3>
          <p className="ct-muted">
            The site fills these in for each reader, as in the examples. Press one to insert it.
          </p>
          <ul>
            {rules.placeholders.map((placeholder) => (
              <li key={placeholder}>
                <button type="button" onClick={() => insert(placeholder)}>
                  <b>{readableName(placeholder)}</b>{' '}
                  <span className="ct-muted">{placeholders[placeholder].sample}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  )
}
