import { serveFont } from '@/features/platform/brand/serve-font'

export const GET = async (_: Request, { params }: { params: Promise<{ name: string }> }) =>
  serveFont((await params).name)
