import { retentionTimes } from '@/features/office/retention/times'
import { staffView } from '../panels/staff-view'
import { TimesForm } from './times-form'

export const RetentionView = staffView({
  title: 'Data retention',
  intro:
    'How long the site keeps the details of people who did not book, counted from a record’s last change. It then deletes the record with its mail. Reports keep their totals.',
  allow: 'owner',
  render: async (req) => {
    const times = await retentionTimes(req)
    return <TimesForm key={times.revision} {...times} />
  },
})
