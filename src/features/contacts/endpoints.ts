import { contactEndpoint } from './inquiries/endpoints'
import { inquiryAdminEndpoints } from './inquiries/staff-endpoints'
import { newsletterEndpoints } from './subscribers/endpoints'
import { subscriberAdminEndpoints } from './subscribers/staff-endpoints'

export const contactsEndpoints = [
  contactEndpoint,
  ...newsletterEndpoints,
  ...subscriberAdminEndpoints,
  ...inquiryAdminEndpoints,
]
