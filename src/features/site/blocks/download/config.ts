import { block } from '../fields'
import { lines, outline, stroke } from '../thumbnail'

export const download = block({
  slug: 'download',
  interfaceName: 'DownloadBlock',
  label: 'Download',
  drawing: [
    outline(40, 13, 40, 54),
    lines(46, 21, 28, 3),
    stroke('M60 40v15m-6-6l6 6 6-6M51 60h18', 1.5),
  ],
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
