'use client'
import { Banner, Button, TextInput } from '@payloadcms/ui'
import { useState, type ChangeEvent, type SubmitEvent } from 'react'
import type { Summary } from '@/features/office/privacy/person'
import type { Holders } from '@/features/office/privacy/without-address'
import { api } from '@/lib/base/api-client'
import { ActionButton, reportFailure } from '../panels/action-button'
import { BookingHolders } from './booking-holders'
import { download } from './download'

type Person = Summary & { alone?: boolean; waiting?: string[] }

const REFERENCE = /^\s*\w{3}-\w{3}\s*$/

function Outcome({ waiting }: { waiting: string[] }) {
  if (!waiting.length)
    return (
      <Banner type="success">
        Erased. The address cannot be imported or added again unless its owner signs up.
      </Banner>
    )
  return <Banner type="info">Erased, except for this. {waiting.join(' ')}</Banner>
}

type Find = (email: string, alone?: boolean) => void

/**
 * Shows the addresses that the search included because of an address change, and related addresses
 * for the owner to check.
 */
function OtherAddresses({ person, find }: { person: Person; find: Find }) {
  const [, ...further] = person.addresses
  return (
    <>
      {further.length > 0 && (
        <div className="ct-stack ct-box">
          <p>
            This includes <b>{further.join(', ')}</b>: staff changed one address to the other.
          </p>
          {!person.waiting && (
            <div className="ct-row">
              <Button
                buttonStyle="secondary"
                margin={false}
                onClick={() => find(person.email, true)}
              >
                That is someone else
              </Button>
            </div>
          )}
        </div>
      )}
      {person.related.map((email) => (
        <div key={email} className="ct-stack ct-box">
          <p>
            A record’s address was changed between this one and <b>{email}</b>, which may be someone
            else’s. Its own records are left out. If it is the same person, export or erase that
            address too.
          </p>
          <div className="ct-row">
            <Button buttonStyle="secondary" margin={false} onClick={() => find(email)}>
              Look at that address
            </Button>
          </div>
        </div>
      ))}
    </>
  )
}

export function PersonSearch() {
  const [typed, setTyped] = useState('')
  const [person, setPerson] = useState<Person>()
  const [holders, setHolders] = useState<Holders>()

  const find: Find = (email, alone) => {
    setTyped(email)
    setPerson(undefined)
    setHolders(undefined)
    api<Summary>('/api/personal-data/find', { email, alone }).then(
      (found) => setPerson({ ...found, alone }),
      reportFailure,
    )
  }

  function search(event: SubmitEvent) {
    event.preventDefault()
    if (!REFERENCE.test(typed)) return find(typed)
    setPerson(undefined)
    setHolders(undefined)
    api<Holders>('/api/personal-data/booking/find', { reference: typed }).then(
      setHolders,
      reportFailure,
    )
  }

  const body = { email: person?.email, alone: person?.alone, addresses: person?.addresses }
  return (
    <div className="ct-view ct-narrow">
      <form className="ct-stack" onSubmit={search}>
        <TextInput
          label="Email address"
          description="For someone who gave none, type their booking’s reference."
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
      {holders && <BookingHolders found={holders} onErased={setHolders} find={find} />}
      {person && (
        <>
          <h2>{person.email}</h2>
          {person.waiting && <Outcome waiting={person.waiting} />}
          <OtherAddresses {...{ person, find }} />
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
              question={`Erase everything about ${person.addresses.join(' and ')}, mail copies included? This cannot be undone.`}
              onDone={(erased) => setPerson({ ...erased, alone: person.alone })}
            />
          </div>
        </>
      )}
    </div>
  )
}
