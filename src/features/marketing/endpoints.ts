import { connectionEndpoints } from './ad-networks/endpoints'
import { uploadEndpoints } from './audiences/endpoints'
import { makeUploadsDue } from './audiences/store'
import { campaignEndpoints } from './campaigns/endpoints'

export const marketingEndpoints = [
  // Withdrawals of consent that waited for the connection need not wait out their back-off.
  ...connectionEndpoints({ onConnected: makeUploadsDue }),
  ...uploadEndpoints,
  ...campaignEndpoints,
]
