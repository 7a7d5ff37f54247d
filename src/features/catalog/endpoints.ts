import { availabilityEndpoint } from './departures/endpoints'
import { mapGroundEndpoint } from './maps/endpoints'

export const catalogEndpoints = [availabilityEndpoint, mapGroundEndpoint]
