import { servePhoto } from '@/features/catalog/gallery/serve-photo'

export const GET = async (_: Request, { params }: { params: Promise<{ name: string }> }) =>
  servePhoto((await params).name)
