import { checkoutEndpoints } from './checkout/endpoints'
import { paymentEndpoints } from './payments/endpoints'

export const salesEndpoints = [...checkoutEndpoints, ...paymentEndpoints]
