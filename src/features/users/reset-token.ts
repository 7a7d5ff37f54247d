import type { CollectionBeforeOperationHook, PayloadRequest } from 'payload'
import { keyedHash } from '@/lib/keyed-hash'
import { modelOf } from '@/lib/model'
import { sessionOf } from '@/lib/transaction'

const hashOf = (req: PayloadRequest, token: string) => keyedHash(req.payload, 'reset', token)

/** Payload stores a password link's token as it is, where a stolen archive would give it away. */
export async function hashStoredToken(req: PayloadRequest, token: string) {
  await modelOf(req.payload, 'users').updateOne(
    { resetPasswordToken: token },
    { resetPasswordToken: hashOf(req, token) },
    { session: await sessionOf(req) },
  )
}

export const lookUpHashedToken: CollectionBeforeOperationHook = ({ args, operation, req }) => {
  // In place, since Payload has already taken `data` out of the arguments.
  if (operation === 'resetPassword') args.data.token = hashOf(req, String(args.data.token))
}
