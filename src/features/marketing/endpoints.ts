import { connectionEndpoints } from './ad-networks/endpoints'
import { uploadEndpoints } from './audiences/endpoints'
import { campaignEndpoints } from './campaigns/endpoints'

export const marketingEndpoints = [...connectionEndpoints, ...uploadEndpoints, ...campaignEndpoints]
