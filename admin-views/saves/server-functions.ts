import { buildFormStateHandler } from '@payloadcms/ui/utilities/buildFormState'
import { Forbidden } from 'payload'

/** Payload would draw any record's panels, and lock any record, for whoever is signed in. */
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
    // The only way out of "Document modified" is to reload, and a stale save is merged anyway.
    checkForStaleData: false,
  })
}

/** Our versions of the calls that the admin makes outside the REST API. */
export const serverFunctions = {
  'form-state': formState,
  // It draws any field for any user, and none of our forms needs it.
  'render-field': () => Promise.reject(new Forbidden()),
}
