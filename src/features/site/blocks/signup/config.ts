import { block, blockHeading, blockNote } from '../fields'
import { bar, outline, stroke } from '../thumbnail'

export const signup = block({
  slug: 'signup',
  interfaceName: 'SignupBlock',
  label: 'Newsletter signup',
  drawing: [
    stroke('M46 18h28v19H46zl14 11 14-11', 1.2),
    outline(20, 48, 54, 11),
    bar(77, 48, 23, 11),
  ],
  fields: [blockHeading, blockNote],
})
