import { availabilityEndpoint } from './departures/endpoints'
import { missingAddressEndpoints } from './missing-addresses/endpoints'
import { mapGroundEndpoint } from './maps/endpoints'

export const catalogEndpoints = [
  availabilityEndpoint,
  ...missingAddressEndpoints,
  mapGroundEndpoint,
]
