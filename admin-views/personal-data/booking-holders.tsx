import { Button } from '@payloadcms/ui'
import type { Holders } from '@/features/office/privacy/without-address'
import { ActionButton } from '../panels/action-button'
import { download } from './download'

type Props = { found: Holders; onErased: (found: Holders) => void; find: (email: string) => void }

/** Whoever holds or has held a booking. Those with an address are looked up by that. */
export function BookingHolders({ found: { reference, holders }, onErased, find }: Props) {
  return (
    <>
      <h2>Booking {reference}</h2>
      {holders.map(({ id: holderId, name, email, isFormer, isErased }) => (
        <div key={holderId} className="ct-stack ct-box">
          <p>
            <b>{name}</b>
            <br />
            <span className="ct-muted">
              {isFormer ? 'Handed the booking over' : 'Holds the booking'}
              {!isErased && ` · ${email || 'No email address'}`}
            </span>
          </p>
          {email && (
            <div className="ct-row">
              <Button buttonStyle="secondary" margin={false} onClick={() => find(email)}>
                Look at that address
              </Button>
            </div>
          )}
          {!email && !isErased && (
            <div className="ct-row">
              <ActionButton
                label="Export"
                path="/api/personal-data/booking/export"
                body={{ reference, holderId }}
                onDone={download}
              />
              <ActionButton<Holders>
                label="Erase"
                path="/api/personal-data/booking/erase"
                body={{ reference, holderId }}
                question={`Erase ${name} from booking ${reference}, mail copies included? The amounts stay. This cannot be undone.`}
                onDone={onErased}
              />
            </div>
          )}
        </div>
      ))}
    </>
  )
}
