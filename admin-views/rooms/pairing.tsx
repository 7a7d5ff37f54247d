'use client'
import { Button, toast } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useRef, useState, useTransition, type FormEvent, type ReactNode } from 'react'
import { roomTypes, type RoomType } from '@/features/trips/rooms/room-types'
import { api, reasonFor } from '@/lib/base/api-client'
import { withAnd } from '@/lib/base/words'
import { Badge } from '../panels/panel'

export type Person = { id: string; name: string }

export type Waiting = Person & {
  reference: string
  wants?: RoomType
  sharesWith?: string
  paysForSingle: boolean
  hasLostMate: boolean
}

type Room = { type: RoomType; guests: Person[] }

type Props = {
  departureId: string
  suggested: (Room & { reason: string })[]
  waiting: Waiting[]
  rooms: (Room & { number: number; isPaidSingle: boolean; doubts: string[] })[]
}

const namesIn = (guests: Person[]) => withAnd(guests.map(({ name }) => name))
const idsOf = (guests: Person[]) => guests.map(({ id }) => id)

function wishOf({ wants, sharesWith }: Waiting) {
  const parts = [wants && `Wants a ${wants}`, sharesWith && `With: “${sharesWith}”`]
  return parts.filter(Boolean).join(' · ') || 'No wish given'
}

/** The first is the one that Enter gives. A double bed comes first only if both asked for it. */
function typesFor(chosen: Waiting[]): RoomType[] {
  if (chosen.length === 1) return ['single']
  if (chosen.length !== 2) return []
  return chosen.every(({ wants }) => wants === 'double') ? ['double', 'twin'] : ['twin', 'double']
}

type ActionProps = { name?: string; onClick?: () => void; children: ReactNode }

/** Without `onClick` it submits its form. */
const Action = ({ name, onClick, children }: ActionProps) => (
  <Button
    type={onClick ? 'button' : 'submit'}
    buttonStyle={onClick ? 'secondary' : 'primary'}
    margin={false}
    aria-label={name}
    onClick={onClick}
  >
    {children}
  </Button>
)

export function Pairing({ departureId, suggested, waiting, rooms }: Props) {
  const [ticked, setTicked] = useState<string[]>([])
  const [problem, setProblem] = useState('')
  const [busy, startWork] = useTransition()
  const heading = useRef<HTMLHeadingElement>(null)
  const router = useRouter()
  const chosen = waiting.filter(({ id }) => ticked.includes(id))
  const [firstType, ...otherTypes] = typesFor(chosen)

  function post(action: string, body: object, done: string, guests: Person[]) {
    if (busy) return
    startWork(async () => {
      try {
        await api(`/api/departures/${departureId}/${action}`, body)
        toast.success(done)
        setProblem('')
      } catch (error) {
        const reason = reasonFor(error)
        setProblem(reason ?? 'The server could not be reached. Please try again.')
        if (!reason) return
      }
      // The control that had the focus is about to go.
      heading.current?.focus()
      startWork(() => {
        // Also after a refusal, or Enter would give a single room to whichever of two is left.
        setTicked((ids) => ids.filter((id) => !idsOf(guests).includes(id)))
        router.refresh()
      })
    })
  }

  function give(given: Room[]) {
    const body = { rooms: given.map(({ type, guests }) => ({ type, travellerIds: idsOf(guests) })) }
    const [only, ...more] = given
    const done =
      only && !more.length
        ? `${roomTypes[only.type]} room for ${namesIn(only.guests)}.`
        : `${given.length} rooms are given.`
    post(
      'rooms',
      body,
      done,
      given.flatMap(({ guests }) => guests),
    )
  }

  function submit(event: FormEvent) {
    event.preventDefault()
    if (firstType) give([{ type: firstType, guests: chosen }])
  }

  return (
    <div className="ct-pairing" aria-busy={busy}>
      <section className="ct-stack" aria-label="Without a room">
        <h3 ref={heading} tabIndex={-1}>
          Without a room ({waiting.length})
        </h3>
        {problem && (
          <p className="ct-warning" role="alert">
            {problem}
          </p>
        )}
        {suggested.length > 0 && (
          <div className="ct-stack ct-box" role="group" aria-label="Suggested">
            <h4>Suggested</h4>
            <ul>
              {suggested.map((room) => (
                <li key={idsOf(room.guests).join()}>
                  <span>
                    <b>{namesIn(room.guests)}</b>
                    <span className="ct-muted ct-line">
                      {roomTypes[room.type]}. {room.reason}
                    </span>
                  </span>
                  <Action name={`Accept: ${namesIn(room.guests)}`} onClick={() => give([room])}>
                    Accept
                  </Action>
                </li>
              ))}
            </ul>
            {suggested.length > 1 && (
              <div className="ct-row">
                <Action onClick={() => give(suggested)}>Accept all</Action>
              </div>
            )}
          </div>
        )}
        {waiting.length ? (
          <form onSubmit={submit}>
            <ul>
              {waiting.map((guest) => (
                <li key={guest.id}>
                  <label className="ct-tick">
                    <input
                      type="checkbox"
                      checked={ticked.includes(guest.id)}
                      onChange={({ target }) =>
                        setTicked(
                          target.checked
                            ? [...ticked, guest.id]
                            : ticked.filter((id) => id !== guest.id),
                        )
                      }
                    />
                    <span>
                      <b>{guest.name}</b> <span className="ct-muted">{guest.reference}</span>{' '}
                      {guest.paysForSingle && <Badge>Pays for a single room</Badge>}{' '}
                      {guest.hasLostMate && <Badge tone="warning">Room mate has left</Badge>}
                      <span className="ct-muted ct-line">{wishOf(guest)}</span>
                    </span>
                  </label>
                </li>
              ))}
            </ul>
            <div className="ct-row ct-give">
              <p role="status">
                {firstType
                  ? namesIn(chosen)
                  : chosen.length
                    ? 'A room takes two people at most.'
                    : 'Tick one person for a single room, or two to share. By keyboard: Space ticks, and Enter gives the room.'}
              </p>
              {firstType && <Action>{roomTypes[firstType]} room</Action>}
              {otherTypes.map((type) => (
                <Action key={type} onClick={() => give([{ type, guests: chosen }])}>
                  {roomTypes[type]} room
                </Action>
              ))}
            </div>
          </form>
        ) : (
          <p className="ct-muted">Everyone has a room.</p>
        )}
      </section>

      <section className="ct-stack" aria-label="Rooms given">
        <h3>Rooms given ({rooms.length})</h3>
        {!rooms.length && <p className="ct-muted">None yet.</p>}
        <ul>
          {rooms.map(({ number, type, guests, isPaidSingle, doubts }) => (
            <li key={number}>
              <span>
                <b>{namesIn(guests)}</b> {isPaidSingle && <Badge>Pays for a single room</Badge>}
                <span className="ct-muted ct-line">
                  Room {number} · {roomTypes[type]}
                </span>
                {doubts.map((doubt, index) => (
                  <span key={index} className="ct-warning ct-line">
                    {doubt}
                  </span>
                ))}
              </span>
              <Action
                name={`Empty room ${number}`}
                onClick={() =>
                  post(
                    'empty-room',
                    { travellerIds: idsOf(guests) },
                    `Room ${number} is emptied.`,
                    guests,
                  )
                }
              >
                Empty
              </Action>
            </li>
          ))}
        </ul>
      </section>
    </div>
  )
}
