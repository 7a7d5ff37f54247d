import { headingField, introField } from '@/features/catalog/content/fields'
import { pageGlobal } from './page-global'

export const ToursPage = pageGlobal({ slug: 'tours-page', label: 'Tours list', path: '/tours' }, [
  headingField('All Tours'),
  introField,
  {
    name: 'tailored',
    label: 'Tailored tours',
    type: 'group',
    admin: { description: 'Closes the list, and leads to the contact page.' },
    fields: [headingField('Tailored Tours'), { name: 'text', type: 'textarea' }],
  },
])
