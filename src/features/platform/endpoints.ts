import { verifyEmailEndpoint } from './address-check/endpoints'
import { uploadLogoEndpoint } from './brand/endpoints'
import { healthEndpoint } from './health/endpoints'

export const platformEndpoints = [healthEndpoint, verifyEmailEndpoint, uploadLogoEndpoint]
