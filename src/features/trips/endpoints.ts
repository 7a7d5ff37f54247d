import { ownPageEndpoints } from './own-page/endpoints'
import { quoteEndpoints } from './quotes/endpoints'
import { authorEndpoints } from './reviews/endpoints'
import { travellerEndpoints } from './traveller-page/endpoints'

export const tripsEndpoints = [
  ...travellerEndpoints,
  ...ownPageEndpoints,
  ...authorEndpoints,
  ...quoteEndpoints,
]
