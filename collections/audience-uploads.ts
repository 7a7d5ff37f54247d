import type { CollectionConfig } from 'payload'
import { platforms } from '@/features/marketing/ad-networks/labels'
import { collectionAccess, nobody, owners } from '@/lib/cms/access'
import { modeField, optionsOf } from '@/lib/cms/fields'
import { noPersonalData } from '@/lib/cms/privacy'

/** An audience's list at one network. The Advertising view shows it. */
export const AudienceUploads: CollectionConfig = {
  slug: 'audience-uploads',
  custom: noPersonalData,
  access: collectionAccess({ read: owners, write: nobody }),
  lockDocuments: false,
  admin: { hidden: true },
  indexes: [{ fields: ['audience', 'network', 'mode', 'accountId'], unique: true }],
  fields: [
    { name: 'audience', type: 'relationship', relationTo: 'audiences', required: true },
    { name: 'network', type: 'select', required: true, options: optionsOf(platforms) },
    modeField,
    { name: 'accountId', type: 'text', required: true },
    { name: 'remoteId', type: 'text' },
    {
      name: 'status',
      type: 'select',
      required: true,
      options: ['processing', 'done', 'partly-failed', 'failed', 'deleted'],
    },
    // The network's verdict on the last upload, and why the last call to it failed.
    { name: 'detail', type: 'text' },
    { name: 'error', type: 'text' },
    // The network refuses to remove people who still consent but no longer meet the criteria.
    { name: 'cannotShrink', type: 'checkbox' },
    { name: 'members', type: 'number' },
    { name: 'addReceipts', type: 'text', hasMany: true },
    { name: 'removeReceipts', type: 'text', hasMany: true },
    { name: 'stamp', type: 'text' },
    { name: 'failures', type: 'number' },
    { name: 'syncedAt', type: 'date' },
    { name: 'nextAt', type: 'date' },
    { name: 'busyUntil', type: 'date' },
  ],
}
