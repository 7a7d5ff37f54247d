import { buildFormStateHandler } from '@payloadcms/ui/utilities/buildFormState'
import { Forbidden } from 'payload'

/**
 * Adds an access check. Payload would render any record's panels, and lock any record, for any
 * signed-in user.
 */
const formState: typeof buildFormStateHandler = async (args) => {
  const { collectionSlug, globalSlug, req, returnLockStatus } = args
  const id = args.id?.toString()
  const { collections, globals } = req.payload.config
  const entity = collectionSlug
    ? collections.find(({ slug }) => slug === collectionSlug)
    : globals.find(({ slug }) => slug === globalSlug)
  if (!(await entity?.access.read({ id, req }))) throw new Forbidden(req.t)
  return buildFormStateHandler({
    ...args,
    returnLockStatus: returnLockStatus && Boolean(await entity?.access.update({ id, req })),
    // Payload's "Document modified" dialog only offers a reload, and we merge a stale save anyway.
    checkForStaleData: false,
  })
}

/** Our versions of the calls that the admin makes outside the REST API. */
export const serverFunctions = {
  'form-state': formState,
  // Disabled, because it renders any field for any user, and none of our forms needs it.
  'render-field': () => Promise.reject(new Forbidden()),
}
