import type { CollectionBeforeOperationHook } from 'payload'
import { invalidField } from '@/lib/errors'

const MIN_LENGTH = 8

/** Payload alone accepts three characters. */
export const requireLongPassword: CollectionBeforeOperationHook = ({ args, operation }) => {
  if (operation !== 'create' && operation !== 'update' && operation !== 'resetPassword') return
  const { password } = ('data' in args ? (args.data ?? {}) : {}) as { password?: unknown }
  if (typeof password === 'string' && password && password.length < MIN_LENGTH) {
    throw invalidField('password', `Choose a password of at least ${MIN_LENGTH} characters.`)
  }
}
