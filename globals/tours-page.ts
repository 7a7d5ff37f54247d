import { headingField, introField } from '@/features/catalog/content/fields'
import { pageGlobal } from './page-global'
import { closingField } from './sections'

export const ToursPage = pageGlobal({ slug: 'tours-page', label: 'Tours page', path: '/tours' }, [
  headingField('All Tours'),
  introField,
  closingField('tailored'),
])
