import { block } from '../fields'

export const download = block({
  slug: 'download',
  interfaceName: 'DownloadBlock',
  label: 'Download',
  fields: [
    {
      name: 'download',
      type: 'relationship',
      relationTo: 'downloads',
      required: true,
      maxDepth: 0,
      admin: { description: 'Shows its title and picture, with a button or a signup form.' },
    },
  ],
})
