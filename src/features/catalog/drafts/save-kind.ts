import type { PayloadRequest } from 'payload'
import { recordOf } from '@/features/platform/saves/compare'

/** An `edit` is a save that names no status, as only a program sends it. */
export type SaveKind = 'draft' | 'publish' | 'unpublish' | 'edit' | 'restore'

export function kindOf(args: { draft?: boolean; data?: unknown }): SaveKind {
  const { _status } = recordOf(args.data)
  if (_status === 'published') return 'publish'
  if (args.draft) return 'draft'
  return _status === 'draft' ? 'unpublish' : 'edit'
}

/** Payload's later hooks cannot tell saving a draft from unpublishing, so the request carries it. */
export function noteKind(req: PayloadRequest, kind: SaveKind | undefined) {
  req.context.saveKind = kind
}

export const notedKind = (req: PayloadRequest) => req.context.saveKind as SaveKind | undefined
