import { availabilityEndpoint } from './departures/endpoints'

export const catalogEndpoints = [availabilityEndpoint]
