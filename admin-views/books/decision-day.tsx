import type { PayloadRequest } from 'payload'
import { localDay } from '@/features/catalog/departures/rules'
import { promisedMinimum } from '@/features/sales/contracts/minimum-group'
import { now } from '@/lib/base/clock'
import { daysBetween, formatDay } from '@/lib/base/day'
import { count } from '@/lib/base/words'
import type { Departure } from '@/payload-types'
import { Panel } from '../panels/panel'
import { link } from './links'

type Props = { req: PayloadRequest; departure: Departure; travellers: number }

function timeLeft(days: number) {
  if (days < 0) return 'has passed'
  return days ? `is in ${count(days, 'day')}` : 'is today'
}

export async function DecisionDay({ req, departure, travellers }: Props) {
  const promised = await promisedMinimum(req, departure)
  const decideBy = promised?.decideBy
  const { minimumGroup } = promised ?? departure
  const group = minimumGroup
    ? `It has ${count(travellers, 'traveller')}, and its minimum group is ${minimumGroup}.`
    : 'It has no minimum group.'
  return (
    <Panel title="Decide whether it runs by">
      <p className="ct-answer">{decideBy ? formatDay(decideBy) : 'No day set'}</p>
      <p className="ct-muted">
        {group}{' '}
        {decideBy
          ? `The last day to cancel for too few travellers ${timeLeft(daysBetween(localDay(departure, now()), decideBy))}.`
          : link(`/admin/collections/departures/${departure.id}`, 'Edit the departure')}
      </p>
    </Panel>
  )
}
