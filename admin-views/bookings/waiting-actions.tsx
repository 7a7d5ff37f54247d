import type { UIFieldServerProps } from 'payload'
import { holdTimes } from '@/features/seats/hold-times'
import { ActionButton } from '../panels/action-button'

export const WaitingActions = ({ id, data }: UIFieldServerProps) =>
  data.status === 'waiting' ? (
    <div className="ct-stack">
      <ActionButton
        label="Offer seats"
        path={`/api/waiting-list/${id}/offer`}
        question={`Mail ${data.name} an offer that holds their seats for ${holdTimes.offer.words}?`}
      />
    </div>
  ) : null
