import { staffView } from '../panels/staff-view'
import { StatementForm } from './statement-form'

export const BankStatementView = staffView({
  title: 'Bank statement',
  intro:
    'Upload a statement as your bank saves it. Transfers are matched to bookings by reference and amount, and only those that you confirm are recorded. The file is not kept.',
  allow: 'staff',
  render: () => <StatementForm />,
})
