import type { CollectionBeforeOperationHook } from 'payload'
import { Refusal } from '../base/errors'

/** Refuses every update and deletion. Our own code bypasses access rules, but not this hook. */
export const neverChanged =
  (message: string): CollectionBeforeOperationHook =>
  ({ operation }) => {
    if (operation === 'update' || operation === 'delete') throw new Refusal(403, message)
  }
