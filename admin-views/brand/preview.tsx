import type { UIFieldServerProps } from 'payload'
import { allFaces } from '@/features/platform/brand/pairings'
import { fontFace } from '@/features/platform/brand/web-fonts'
import { Specimens } from './specimens'

export async function BrandPreview({ payload }: UIFieldServerProps) {
  const { name } = await payload.findGlobal({ slug: 'site', select: { name: true } })
  return (
    <>
      <style>{allFaces.map((face) => fontFace(face)).join('')}</style>
      <Specimens name={name} />
    </>
  )
}
