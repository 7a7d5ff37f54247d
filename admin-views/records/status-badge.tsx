import type { CollectionSlug, PayloadRequest } from 'payload'
import { Badge } from '../panels/panel'
import { toneOf } from './tones'

/** The words for a stored choice, as the collection's list and filters have them. */
export function labelOf(req: PayloadRequest, slug: CollectionSlug, name: string, value: unknown) {
  const { flattenedFields } = req.payload.collections[slug].config
  const field = flattenedFields.find((each) => each.name === name)
  const options = field?.type === 'select' ? field.options : []
  const option = options.find((each) => typeof each === 'object' && each.value === value)
  return typeof option === 'object' ? String(option.label) : undefined
}

type Props = { req: PayloadRequest; slug: CollectionSlug; status: string }

export const StatusBadge = ({ req, slug, status }: Props) => (
  <Badge tone={toneOf(status)}>{labelOf(req, slug, 'status', status)}</Badge>
)

export const TrialBadge = ({ req, mode }: { req: PayloadRequest; mode: string }) =>
  mode !== 'live' && <Badge>{labelOf(req, 'payments', 'mode', mode)}</Badge>
