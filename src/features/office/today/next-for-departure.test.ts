import { expect, test } from 'vitest'
import { nextForDeparture, type Situation } from './next-for-departure'

const departure = { id: 'd', tour: 't', startDate: '2027-06-01', endDate: '2027-06-06' }
const notes = { guide: 'Boots', coordinator: 'Nino', meetingPoint: 'The lobby' }
const usual = { departure, state: 'open', sold: 2, seatsLeft: 6, today: '2027-02-01', bookings: [] }
const minimum = { minimumGroup: 4, decideBy: '2027-05-12' }
const overdue = { status: 'confirmed', dueCents: 100, nextDueDate: '2027-01-31' }
const [PAGE, FORM] = ['/admin/departures/d', '/admin/collections/departures/d']

test.each([
  [{}, '6 seats are left to sell. It starts in 120 days.', undefined],
  [{ minimum }, 'It needs 2 more travellers to run.', undefined],
  [{ minimum, today: '2027-05-02' }, '2 of the 4 needed. To cancel it: 10 days left', PAGE],
  [{ state: 'full', seatsLeft: 0 }, 'Nothing to do now.', undefined],
  [{ state: 'copied', sold: 0 }, 'untick Unlisted', FORM],
  [{ state: 'copied', departure: { ...departure, isSample: true } }, 'Unlisted and Sample', FORM],
  [{ state: 'unpublished' }, 'Publish the tour', '/admin/collections/tours/t'],
  [{ bookings: [overdue] }, 'Chase 1 overdue payment.', PAGE],
  [{ bookings: [{ ...overdue, nextDueDate: '2027-02-01' }] }, 'left to sell', undefined],
  [{ today: '2027-05-20' }, 'Fill in the preparation guide and coordinator', FORM],
  [{ today: '2027-05-20', sold: 0 }, 'left to sell', undefined],
  [
    { today: '2027-05-20', departure: { ...departure, ...notes } },
    'Check the manifest',
    `${PAGE}/travellers`,
  ],
  [{ state: 'over', today: '2027-07-01', minimum }, 'Nothing is left to do.', undefined],
  [{ state: 'cancelled', bookings: [overdue] }, 'Move or refund 1 booking.', PAGE],
  [{ state: 'cancelled' }, 'Nothing is left to do.', undefined],
])('with %j the next step says “%s”', (changes, words, href) => {
  const step = nextForDeparture({ ...usual, ...changes } as unknown as Situation)
  expect([step.text, step.href]).toEqual([expect.stringContaining(words), href])
})
