import { MAX_REDIRECTS } from '@/features/catalog/redirects/limits'
import { withCommas } from '@/lib/base/words'
import { staffView } from '../panels/staff-view'
import { ImportForm } from './import-form'

export const ImportRedirectsView = staffView({
  title: 'Import redirects',
  intro: `Put an old address and its new one on each line, up to ${withCommas(MAX_REDIRECTS)} lines. You see what will happen before anything is stored.`,
  allow: 'editor',
  render: () => <ImportForm />,
})
