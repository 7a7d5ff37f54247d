import type { Job } from '@/lib/runtime/jobs'
import { queueAnnouncements } from './announcements/send-announcement'
import { syncUploads } from './audiences/upload-audience'
import { syncCampaigns } from './campaigns/sync'

export const marketingJobs: Job[] = [
  { name: 'announcements', everySeconds: 1, run: queueAnnouncements },
  { name: 'uploaded lists', everySeconds: 5, run: syncUploads },
  { name: 'campaigns', everySeconds: 15, run: syncCampaigns },
]
