import type { CollectionAfterChangeHook, Field, Plugin, UIField } from 'payload'
import { hasDraftsEnabled } from 'payload/shared'
import { notedKind, type SaveKind } from '@/features/catalog/drafts/save-kind'
import { pageCollections } from '@/features/platform/page-registry/records'
import { uiField } from '@/lib/cms/fields'
import { scheduleEndpoints } from './endpoints'
import type { Action } from './schema'
import { BOTH, removeSchedules } from './store'

/** What is done by hand overtakes these. A restored version is not the text that was scheduled. */
const OVERTAKES: Partial<Record<SaveKind, Action[]>> = {
  publish: ['publish'],
  restore: ['publish'],
  unpublish: BOTH,
}

const dropOvertaken: CollectionAfterChangeHook = async ({ doc, req }) => {
  const kind = notedKind(req)
  const actions = kind && OVERTAKES[kind]
  if (actions && !req.context.isScheduled)
    req.context.endedSchedule = (await removeSchedules(req, doc.id, actions)) > 0
}

const notice = uiField('scheduleNotice', '/admin-views/schedules/notice#ScheduleNotice')

const panel: UIField = {
  name: 'schedule',
  label: 'Schedule',
  type: 'ui',
  admin: {
    position: 'sidebar',
    disableBulkEdit: true,
    condition: ({ isPrivateTrip }) => !isPrivateTrip,
    components: {
      Field: '/admin-views/schedules/panel#SchedulePanel',
      Cell: '/admin-views/schedules/cell#ScheduleCell',
    },
  },
}

/** The panel comes first in the sidebar. */
function withPanel(fields: Field[]) {
  const sidebar = fields.findIndex(({ admin }) => admin?.position === 'sidebar')
  return fields.toSpliced(sidebar < 0 ? fields.length : sidebar, 0, panel)
}

/** Lets each record that has a page and drafts be published and unpublished at a set time. */
export const schedules: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map((collection) => {
    const slug = pageCollections.find((each) => each === collection.slug)
    if (!slug || !hasDraftsEnabled(collection)) return collection
    const { admin, endpoints, fields, hooks } = collection
    const defaultColumns = admin?.defaultColumns?.flatMap((name) =>
      name === '_status' ? [name, panel.name] : name,
    )
    return {
      ...collection,
      admin: { ...admin, defaultColumns },
      endpoints: [...(endpoints || []), ...scheduleEndpoints(slug)],
      fields: [
        { ...notice, admin: { ...notice.admin, disableBulkEdit: true } },
        ...withPanel(fields),
      ],
      hooks: {
        ...hooks,
        afterChange: [...(hooks?.afterChange ?? []), dropOvertaken],
        afterDelete: [
          ...(hooks?.afterDelete ?? []),
          ({ id, req }) => removeSchedules(req, String(id), BOTH),
        ],
      },
    }
  }),
})
