// Who may do what. Each entry names the least trusted caller who is let in.

const content = {
  read: 'anyone',
  create: 'editor',
  update: 'editor',
  delete: 'editor',
  versions: 'editor',
  screen: 'editor',
}
const staffOnly = {
  read: 'staff',
  create: 'staff',
  update: 'staff',
  delete: 'staff',
  screen: 'staff',
}
const page = { read: 'anyone', update: 'editor', versions: 'editor', screen: 'editor' }
const closed = {
  read: 'nobody',
  create: 'nobody',
  update: 'nobody',
  delete: 'nobody',
  screen: 'nobody',
}

export const collections = {
  tours: content,
  'gallery-images': content,
  faqs: content,
  'legal-pages': content,
  departures: staffOnly,
  inquiries: { ...staffOnly, create: 'anyone' },
  subscribers: staffOnly,
  announcements: staffOnly,
  messages: { ...closed, read: 'staff', screen: 'staff' },
  consents: { ...closed, read: 'staff', screen: 'staff' },
  'audit-log': { ...closed, read: 'owner', screen: 'owner' },
  policies: { read: 'anyone', create: 'owner', update: 'owner', delete: 'owner', screen: 'editor' },
  // Others read and change their own account only: see users.test.ts.
  users: { read: 'editor', create: 'owner', update: 'editor', delete: 'owner', screen: 'owner' },
  'payload-kv': closed,
  'payload-migrations': closed,
  'payload-locked-documents': {
    read: 'editor',
    create: 'editor',
    update: 'editor',
    delete: 'editor',
    screen: 'nobody',
  },
  'payload-preferences': {
    read: 'editor',
    create: 'editor',
    update: 'editor',
    delete: 'editor',
    screen: 'nobody',
  },

  // Seats and money change through actions alone.
  bookings: { ...closed, read: 'staff', update: 'staff', screen: 'staff' },
  payments: { ...closed, read: 'staff', screen: 'staff' },
  refunds: { ...closed, read: 'staff', screen: 'staff' },
  'payment-attempts': { ...closed, read: 'staff', screen: 'staff' },
  'waiting-list': { ...staffOnly, create: 'anyone' },
}

export const globals = {
  home: page,
  about: page,
  'contact-page': page,
  'tours-page': page,
  site: { read: 'anyone', update: 'owner', screen: 'owner' },
  'mail-settings': { read: 'owner', update: 'owner', screen: 'owner' },
  'payment-settings': { read: 'owner', update: 'owner', screen: 'owner' },
}

/** Every route that is not one of the standard operations on a collection or a global. */
export const endpoints = {
  'GET /health': 'anyone',
  'GET /availability': 'anyone',
  'POST /contact': 'anyone',
  'POST /subscribers/import': 'staff',
  'GET /subscribers/export': 'staff',
  'POST /verify-email': 'anyone',
  'POST /newsletter-signup': 'anyone',
  'POST /newsletter/confirm': 'anyone',
  'GET /unsubscribe': 'anyone',
  'POST /unsubscribe': 'anyone',
  'POST /unsubscribe/advertising': 'anyone',
  'GET /admin/emails': 'staff',
  'POST /admin/emails': 'staff',
  'PUT /admin/emails/:id': 'staff',
  'DELETE /admin/emails/:id': 'staff',
  'GET /email-subscribers': 'staff',
  'GET /admin/inquiries': 'staff',
  'DELETE /admin/inquiries/:id': 'staff',
  'POST /messages/:id/resend': 'staff',
  'GET /announcements/:id/progress': 'staff',
  'GET /announcements/:id/preview': 'staff',
  'POST /announcements/:id/test': 'staff',
  'POST /announcements/:id/send': 'staff',
  'POST /announcements/:id/stop': 'staff',
  'POST /subscribers/:id/resend-confirmation': 'staff',
  'POST /personal-data/find': 'owner',
  'POST /personal-data/export': 'owner',
  'POST /personal-data/erase': 'owner',
  'GET /access': 'anyone',
  'POST /plugin-seo/generate-title': 'editor',
  'POST /plugin-seo/generate-description': 'editor',
  'POST /plugin-seo/generate-url': 'editor',
  'POST /plugin-seo/generate-image': 'editor',
  'GET /gallery-images/file/:filename': 'anyone',
  // Switched off: it tells an editor so.
  'GET /gallery-images/paste-url/:id?': 'editor',
  'GET /users/init': 'anyone',
  'GET /users/me': 'anyone',
  'POST /users/login': 'anyone',
  'POST /users/logout': 'anyone',
  'POST /users/forgot-password': 'anyone',
  'POST /users/reset-password': 'anyone',
  'POST /users/verify/:id': 'nobody',
  'POST /users/refresh-token': 'editor',
  'POST /users/unlock': 'owner',
  'POST /users/first-register': 'nobody',
  // It answers with the caller's own, so with nothing to a stranger.
  'GET /payload-preferences/:key': 'anyone',
  'POST /payload-preferences/:key': 'editor',
  'DELETE /payload-preferences/:key': 'editor',

  'POST /checkout': 'anyone',
  'POST /checkout/transfer': 'anyone',
  'POST /checkout/confirm-transfer': 'anyone',
  'POST /create-payment-intent': 'anyone',
  'GET /paypal/setup': 'anyone',
  'POST /paypal/order': 'anyone',
  'POST /paypal/order/:orderId/capture': 'anyone',
  'POST /webhooks/stripe': 'anyone',
  'POST /webhooks/paypal': 'anyone',
  'POST /bookings/:id/cancel': 'staff',
  'POST /bookings/:id/confirm': 'staff',
  'POST /bookings/:id/mark-seen': 'staff',
  'POST /bookings/:id/transfer': 'staff',
  'POST /bookings/:id/refund': 'owner',
  'POST /waiting-list/decline': 'anyone',
  'POST /waiting-list/:id/offer': 'staff',
}

/** Admin screens other than those of a collection or a global. */
export const views = {
  '/': 'editor',
  '/account': 'editor',
  '/personal-data': 'owner',
  '/import-subscribers': 'staff',
}
