import type { Plugin } from 'payload'

const hidden = <Entity extends { admin?: object }>(entity: Entity) => ({
  ...entity,
  admin: { ...entity.admin, hideAPIURL: true },
})

/** Takes the API tab off every edit screen. The API itself is not affected. */
export const hideApiTabs: Plugin = (config) => ({
  ...config,
  collections: config.collections?.map(hidden),
  globals: config.globals?.map(hidden),
})
