'use client'
import { Button, useDocumentInfo, useFormProcessing, useWatchForm } from '@payloadcms/ui'
import type { FieldState } from 'payload'
import { hasDraftsEnabled } from 'payload/shared'
import { useEffect, useId, useRef } from 'react'
import { CONFLICTS, type Choice, type Side } from '@/features/platform/saves/form-keys'
import './conflicts.css'

const sides: [Side, string][] = [
  ['mine', 'Keep what is in this form'],
  ['theirs', 'Keep their change'],
]

function keptSide({ value, errorMessage }: FieldState) {
  const choice = value as Choice | null
  return choice?.shown === errorMessage ? choice?.keep : undefined
}

function Conflict({ path, field }: { path: string; field: FieldState }) {
  const { dispatchFields, setModified } = useWatchForm()
  const group = useId()
  const shown = field.errorMessage ?? ''
  const [heading, ...stored] = shown.split('\n')

  function choose(keep: Side) {
    dispatchFields({ type: 'UPDATE', path, value: { keep, shown } satisfies Choice, valid: true })
    setModified(true)
  }

  return (
    <fieldset>
      <legend>{heading}</legend>
      <blockquote tabIndex={0}>{stored.join('\n')}</blockquote>
      <div className="ct-row">
        {sides.map(([side, label]) => (
          <label key={side}>
            <input
              type="radio"
              name={group}
              checked={keptSide(field) === side}
              onChange={() => choose(side)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  )
}

/** A plain submit would send the status that the form last had, and so publish or unpublish. */
function useSave() {
  const { submit } = useWatchForm()
  const { action, docConfig, setUnpublishedVersionCount } = useDocumentInfo()
  if (!docConfig || !hasDraftsEnabled(docConfig))
    return { label: 'Save with these choices', save: () => submit() }
  async function save() {
    const saved = await submit({
      action: `${action}&draft=true`,
      overrides: { _status: 'draft' },
      skipValidation: true,
    })
    if (saved?.res.ok) setUnpublishedVersionCount((count) => count + 1)
  }
  return { label: 'Save a draft with these choices', save }
}

/** What both the user and someone else have changed, and the choice between the two. */
export function Conflicts() {
  const { fields } = useWatchForm()
  const { label, save } = useSave()
  const saving = useFormProcessing()
  const panel = useRef<HTMLElement>(null)
  const conflicts = Object.entries(fields).filter(([path]) => path.startsWith(CONFLICTS))
  const needsAnswer = !saving && conflicts.some(([, field]) => !keptSide(field))

  useEffect(() => {
    if (!needsAnswer) return
    panel.current?.focus({ preventScroll: true })
    panel.current?.scrollIntoView({ block: 'center' })
  }, [needsAnswer])

  if (!conflicts.length) return null
  const title = 'Someone else changed this while you were editing'
  return (
    <section ref={panel} tabIndex={-1} aria-label={title} className="ct-stack ct-box ct-conflicts">
      <h2>{title}</h2>
      <p className="ct-muted">
        Nothing is saved yet, and what you typed is still below. To keep both, copy their change
        into the form.
      </p>
      {conflicts.map(([path, field]) => (
        <Conflict key={path} {...{ path, field }} />
      ))}
      <div>
        <Button margin={false} disabled={saving || needsAnswer} onClick={() => void save()}>
          {label}
        </Button>
      </div>
    </section>
  )
}
