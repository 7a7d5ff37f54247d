import { loaded } from '@/lib/cms/relation'
import type { GalleryImage, Tour } from '@/payload-types'

/** What a page needs in order to show a photo. */
export type Picture = {
  src: string
  srcSet: string
  width: number
  height: number
  alt: string
  caption?: string
  credit?: string
  blur?: string
  /** The focal point, as a CSS position. */
  focus: string
}

type Upload = string | GalleryImage | null | undefined

const urlOf = (filename: string) => `/media/${filename}`

export function toPicture(upload: Upload): Picture | undefined {
  const image = loaded(upload)
  if (!image?.filename || !image.width || !image.height) return undefined
  const { small, medium, large, wide, full } = image.sizes ?? {}
  // A small photo gives the same file for several sizes.
  const files = new Map(
    [small, medium, large, wide, full].map((size) => [size?.width, size?.filename]),
  )
  return {
    src: urlOf(large?.filename ?? image.filename),
    srcSet: [...files]
      .flatMap(([width, name]) => (name ? `${urlOf(name)} ${width}w` : []))
      .join(', '),
    width: image.width,
    height: image.height,
    alt: image.alt,
    caption: image.caption || undefined,
    credit: image.credit || undefined,
    blur: image.blurDataUrl || undefined,
    focus: `${image.focalX ?? 50}% ${image.focalY ?? 50}%`,
  }
}

/** The JPEG for link previews and mail. */
export function toShareImage(upload: Upload) {
  const image = loaded(upload)
  const { filename, width, height } = image?.sizes?.share ?? {}
  return image && filename && width && height
    ? { url: urlOf(filename), width, height, alt: image.alt }
    : undefined
}

export const coverOf = ({ heroImage, gallery }: Pick<Tour, 'heroImage' | 'gallery'>) =>
  heroImage ?? gallery?.[0]

export type PhotoFiles = Partial<Pick<GalleryImage, 'filename' | 'sizes'>>

export const filesOf = ({ filename, sizes }: PhotoFiles) =>
  [{ filename }, ...Object.values(sizes ?? {})].flatMap((file) => file.filename ?? [])
