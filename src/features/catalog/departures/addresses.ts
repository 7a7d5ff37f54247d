export type DepartureTab = 'bookings' | 'travellers' | 'rooms' | 'messages' | 'costs' | 'form'

export const DEPARTURE_LIST = '/admin/collections/departures'

/** The address of one tab of a departure's page. */
export function departurePath(id: string, tab: DepartureTab = 'bookings') {
  if (tab === 'form') return `${DEPARTURE_LIST}/${id}`
  return tab === 'bookings' ? `/admin/departures/${id}` : `/admin/departures/${id}/${tab}`
}
