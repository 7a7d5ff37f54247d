import type { ServerProps } from 'payload'
import { Mark } from '@/ui/mark'

export const Icon = () => <Mark size="100%" />

export async function Logo({ payload }: ServerProps) {
  const { name } = await payload.findGlobal({ slug: 'site', select: { name: true } })
  return (
    <span style={{ display: 'flex', alignItems: 'center', gap: 16, fontSize: 28, fontWeight: 700 }}>
      <Mark size={44} />
      {name}
    </span>
  )
}
