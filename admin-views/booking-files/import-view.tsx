import { staffView } from '../panels/staff-view'
import { ImportForm } from './import-form'

export const ImportBookingsView = staffView({
  title: 'Import bookings',
  intro:
    'Bring in bookings from a spreadsheet or another booking service. You see what will happen before anything is stored, and nobody is mailed until you send their private link.',
  allow: 'staff',
  render: () => <ImportForm />,
})
