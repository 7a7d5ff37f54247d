import type { SelectField, TextField } from 'payload'
import { channels } from '@/lib/base/traffic/channels'
import { optionsOf } from '@/lib/cms/fields'
import { keptForReports } from '@/lib/cms/privacy'

/** The record stores the source as it was spelt, and the admin shows its display name. */
export const sourceField = (label: string): TextField =>
  keptForReports({
    name: 'source',
    label,
    type: 'text',
    admin: {
      components: {
        Field: '/admin-views/reports/source-name#SourceField',
        Cell: '/admin-views/reports/source-name#SourceCell',
      },
    },
  })

export const channelField = (): SelectField =>
  keptForReports({
    name: 'channel',
    type: 'select',
    options: optionsOf(channels),
  })
