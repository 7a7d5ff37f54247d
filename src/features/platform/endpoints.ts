import { verifyEmailEndpoint } from './address-check/endpoints'
import { healthEndpoint } from './health/endpoints'

export const platformEndpoints = [healthEndpoint, verifyEmailEndpoint]
