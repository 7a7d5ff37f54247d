import { serveBrandPicture } from '@/features/platform/brand/serve-picture'
import { cms } from '../../../cms'

export const GET = async (_: Request, { params }: { params: Promise<{ name: string }> }) =>
  serveBrandPicture(cms, (await params).name)
