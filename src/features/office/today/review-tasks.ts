import type { PayloadRequest } from 'payload'
import { countedWhere } from '@/features/platform/trade-mode/rules'
import { reviewStates } from '@/features/trips/reviews/rules'
import { formatDistance, oldestTasks } from './task-list'

export const newReviews = async (req: PayloadRequest) => ({
  ...(await oldestTasks(
    req,
    'New reviews',
    'reviews',
    Object.keys(reviewStates),
    ({ name, stars, status, createdAt }) => ({
      title: `${name}: ${stars} of 5`,
      detail: `${reviewStates[status ?? 'private']} · written ${formatDistance(createdAt)} ago`,
    }),
    { ...countedWhere('reviews'), isUnread: { equals: true } },
  )),
  all: '/admin/collections/reviews?where[or][0][and][0][isUnread][equals]=true',
})
