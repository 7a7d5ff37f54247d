'use client'
import { Button, useField } from '@payloadcms/ui'
import { useRef, type ChangeEvent } from 'react'
import { flushSync } from 'react-dom'
import { placeholders, type Placeholder } from '@/features/platform/mail/placeholders'
import {
  essentialsLeftOut,
  inBraces,
  PARTS,
  wordingParts,
  wordingProblem,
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
  const leftOut = essentialsLeftOut(rules, typed).map(inBraces)

  function insert(placeholder: Placeholder) {
    const part = lastUsed.current
    const control = document.getElementById(idOf(part)) as Control
    const before = typed[part].slice(0, control.selectionStart ?? 0) + inBraces(placeholder)
    flushSync(() => fields[part].setValue(before + typed[part].slice(control.selectionEnd ?? 0)))
    control.focus()
    control.setSelectionRange(before.length, before.length)
  }

  function restoreStandard() {
    for (const part of PARTS) fields[part].setValue(rules.standard[part])
    // The button that was pressed leaves the screen.
    document.getElementById(idOf('body'))?.focus()
  }

  function input(part: WordingPart) {
    const { showError, errorMessage, setValue, disabled } = fields[part]
    const problem = wordingProblem(rules, part, typed[part]) ?? (showError && errorMessage)
    const id = idOf(part)
    const shared = {
      id,
      value: typed[part],
      readOnly: disabled,
      'aria-invalid': Boolean(problem),
      'aria-describedby': `${id}-problem`,
      onChange: ({ target }: ChangeEvent<Control>) => setValue(target.value),
      onFocus: () => void (lastUsed.current = part),
    }
    return (
      <div key={part} className="ct-field">
        <label htmlFor={id}>{wordingParts[part].label}</label>
        {part === 'subject' ? <input {...shared} /> : <textarea {...shared} rows={9} />}
        <span id={`${id}-problem`} className="ct-warning" aria-live="polite">
          {problem}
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
            The site fills these in for each reader. Press one to insert it.
          </p>
          <ul>
            {rules.placeholders.map((placeholder) => (
              <li key={placeholder}>
                <button type="button" onClick={() => insert(placeholder)}>
                  <code>{inBraces(placeholder)}</code>{' '}
                  <span className="ct-muted">{placeholders[placeholder].label}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  )
}
