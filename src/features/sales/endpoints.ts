import { checkoutEndpoints } from './checkout/endpoints'
import { paymentEndpoints } from './payments/endpoints'
import { travellerEndpoints } from './traveller-page/endpoints'

export const salesEndpoints = [...checkoutEndpoints, ...paymentEndpoints, ...travellerEndpoints]
