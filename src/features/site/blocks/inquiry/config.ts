import { block, blockHeading, blockNote } from '../fields'
import { bar, lines, outline } from '../thumbnail'

export const inquiry = block({
  slug: 'inquiry',
  interfaceName: 'InquiryBlock',
  label: 'Inquiry form',
  drawing: [
    bar(12, 16, 22),
    lines(12, 25, 24, 2),
    outline(44, 16, 30, 9),
    outline(78, 16, 30, 9),
    outline(44, 29, 64, 22),
    bar(44, 56, 24, 9),
  ],
  fields: [blockHeading, blockNote],
})
