const PRIVATE =
  /^\/(admin|api|preview|checkout|booking|booking-confirmation|waiting-list|newsletter|unsubscribe)(\/|$)/

/** Whether a page is the same for everyone, so that browsers and proxies may keep it. */
export const isPublicPage = (path: string) => !PRIVATE.test(path)
