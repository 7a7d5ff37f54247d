const SERVER_ONLY = new Set([
  ...['i18n', 'locale', 'params', 'payload', 'permissions', 'searchParams', 'user'],
  ...['doc', 'hasPublishedDoc', 'initPageResult', 'routeSegments', 'versions'],
  ...['collectionConfig', 'data', 'limit', 'listSearchableFields'],
])

/**
 * Payload gives a view of ours its server's props mixed with those of its own form or list, which
 * runs in the browser.
 */
export const clientProps = <Client extends object>(props: Client) =>
  Object.fromEntries(Object.entries(props).filter(([name]) => !SERVER_ONLY.has(name))) as Client
