'use client'
import { Banner, Button, TextInput } from '@payloadcms/ui'
import { useState, type ChangeEvent, type SubmitEvent } from 'react'
import type { Holding } from '@/features/privacy/person'
import { api, saveFile } from '@/lib/api-client'
import { ActionButton, reportFailure } from '../panels/action-button'

type Person = { email: string; held: Holding[]; waiting?: string[] }

const download = (data: unknown) =>
  saveFile(new Blob([JSON.stringify(data, null, 2)]), 'personal-data.json')

function Outcome({ waiting }: { waiting: string[] }) {
  if (!waiting.length)
    return (
      <Banner type="success">
        Erased. The address cannot be imported or added again unless its owner signs up.
      </Banner>
    )
  return <Banner type="info">Erased, except for this. {waiting.join(' ')}</Banner>
}

export function PersonSearch() {
  const [typed, setTyped] = useState('')
  const [person, setPerson] = useState<Person>()

  function search(event: SubmitEvent) {
    event.preventDefault()
    setPerson(undefined)
    api<Person>('/api/personal-data/find', { email: typed }).then(setPerson, reportFailure)
  }

  const body = { email: person?.email }
  return (
    <div className="ct-view ct-narrow">
      <form className="ct-stack" onSubmit={search}>
        <TextInput
          label="Email address"
          path="email"
          value={typed}
          onChange={({ target }: ChangeEvent<HTMLInputElement>) => setTyped(target.value)}
        />
        <div className="ct-row">
          <Button type="submit" margin={false} disabled={!typed.trim()}>
            Find
          </Button>
        </div>
      </form>
      {person && (
        <>
          <h2>{person.email}</h2>
          {person.waiting && <Outcome waiting={person.waiting} />}
          <table className="ct-table">
            <tbody>
              {person.held.map(({ label, count }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td>{count || 'None'}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <div className="ct-row">
            <ActionButton
              label="Export"
              path="/api/personal-data/export"
              body={body}
              onDone={download}
            />
            <ActionButton<Person>
              label="Erase"
              path="/api/personal-data/erase"
              body={body}
              question={`Erase everything about ${person.email}, mail copies included? This cannot be undone.`}
              onDone={setPerson}
            />
          </div>
        </>
      )}
    </div>
  )
}
