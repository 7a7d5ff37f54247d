import type { Departure } from '@/payload-types'
import { Panel } from '../panels/panel'

export const DecisionDay = ({
  departure,
  travellers,
}: {
  departure: Departure
  travellers: number
}) => (
  <Panel title="Whether it runs">
    <p className="ct-muted">
      {departure.minimumGroup
        ? `It has ${travellers} of its minimum group of ${departure.minimumGroup}.`
        : 'It has no minimum group.'}
    </p>
  </Panel>
)
