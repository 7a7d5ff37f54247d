'use client'
import { useFormFields } from '@payloadcms/ui'
import { useEffect, useRef } from 'react'
import { useUrlState } from '../panels/use-url-state'
import { MailPreview } from './mail-preview'
import { hasProblem, isEdited, useWording, type ListedMail } from './use-wording'
import { WordingEditor } from './wording-editor'

function Mark({ mail }: { mail: ListedMail }) {
  const typed = useWording(mail.name)
  const isRefused = useFormFields(([fields]) =>
    ['subject', 'body'].some((part) => fields[`${mail.name}.${part}`]?.valid === false),
  )
  if (!mail.wording) return null
  if (isRefused || hasProblem(mail.wording, typed))
    return <small className="ct-warning">Needs correcting</small>
  return isEdited(mail.wording, typed) && <small>Edited</small>
}

/** All mails by subject, or the chosen one. Both are one form, so edits stay until they are saved. */
export function MailChooser({ groups }: { groups: { label: string; mails: ListedMail[] }[] }) {
  const address = useUrlState()
  const chosen = groups
    .flatMap(({ mails }) => mails)
    .find(({ name }) => name === address.get('mail'))
  const screen = useRef<HTMLDivElement>(null)
  const lastName = useRef(chosen?.name)

  // What was pressed has left the screen, so the focus goes to the mail, or back to its row.
  useEffect(() => {
    if (lastName.current === chosen?.name) return
    const target = chosen ? 'h2' : `[name="${lastName.current}"]`
    screen.current?.querySelector<HTMLElement>(target)?.focus()
    if (chosen) scrollTo(0, 0)
    lastName.current = chosen?.name
  }, [chosen])

  if (chosen)
    return (
      <div ref={screen} className="ct-view">
        <div className="ct-stack">
          <button
            type="button"
            className="ct-back"
            onClick={() => address.change({ mail: undefined }, 'push')}
          >
            <span aria-hidden>← </span>All mails
          </button>
          <h2 tabIndex={-1}>{chosen.label}</h2>
          <p className="ct-muted">{chosen.when}</p>
          {!chosen.wording && (
            <p className="ct-muted">The wording of this mail cannot be changed here.</p>
          )}
        </div>
        <div className="ct-wording" key={chosen.name}>
          {chosen.wording && <WordingEditor name={chosen.name} rules={chosen.wording} />}
          <MailPreview name={chosen.name} note={chosen.previewNote} />
        </div>
      </div>
    )

  return (
    <div ref={screen} className="ct-mails">
      {groups.map(({ label, mails }) => (
        <section key={label}>
          <h2>{label}</h2>
          <ul>
            {mails.map((mail) => (
              <li key={mail.name}>
                <button
                  type="button"
                  name={mail.name}
                  onClick={() => address.change({ mail: mail.name }, 'push')}
                >
                  <span className="ct-row">
                    <b>{mail.label}</b> <Mark mail={mail} />
                  </span>{' '}
                  <span className="ct-muted">{mail.when}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  )
}
