import { staffView } from '../panels/staff-view'
import { ImportForm } from './import-form'

export const ImportView = staffView({
  title: 'Import subscribers',
  intro:
    'Add a list from another mail tool, a spreadsheet or a plain list of addresses. You see what will happen before anything is stored, and nobody is mailed.',
  allow: 'staff',
  render: () => <ImportForm />,
})
