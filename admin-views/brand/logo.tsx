import type { Payload, ServerProps } from 'payload'
import { cache } from 'react'
import { Mark } from '@/features/platform/brand/components/logo'
import { picturePath } from '@/features/platform/brand/pictures'
import { loadBrand } from '@/features/platform/brand/queries'

/** Read once, however many parts of a screen show it. */
export const brandOfRequest = cache((payload: Payload) => loadBrand(payload))

export async function Icon({ payload }: ServerProps) {
  const brand = await brandOfRequest(payload)
  return (
    <span className="ct-brand-icon">
      {brand.logo === 'sample' ? (
        <Mark brand={{ ...brand, showsName: true }} size={18} />
      ) : (
        <img src={picturePath(brand, 'icon')} alt="" />
      )}
    </span>
  )
}

/** The admin's theme is each user's own choice, so the logo is there for both. */
export async function Logo({ payload }: ServerProps) {
  const brand = await brandOfRequest(payload)
  return (
    <span className="ct-brand-logo">
      {(['light', 'dark'] as const).map((tone) => (
        <span key={tone} data-on={tone}>
          <Mark brand={brand} size={44} on={tone} />
        </span>
      ))}
      {brand.showsName && brand.name}
    </span>
  )
}
