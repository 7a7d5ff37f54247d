import { block, picturesField } from '../fields'
import { lines, photo } from '../thumbnail'

export const pair = block({
  slug: 'pair',
  interfaceName: 'PairBlock',
  label: 'Two pictures',
  drawing: [
    photo(12, 17, 62, 42),
    photo(78, 17, 30, 42),
    lines(12, 63, 24, 1),
    lines(78, 63, 18, 1),
  ],
  fields: [picturesField(2, 'Side by side at one height, each whole and with its caption.')],
})
