import { travellerEndpoints } from './traveller-page/endpoints'

export const tripsEndpoints = [...travellerEndpoints]
