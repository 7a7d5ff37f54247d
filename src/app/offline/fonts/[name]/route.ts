import { serveFont } from '@/features/trips/offline/fonts'

export const GET = async (_: Request, { params }: { params: Promise<{ name: string }> }) =>
  serveFont((await params).name)
