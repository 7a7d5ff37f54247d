import { preload } from 'react-dom'
import type { Brand } from '../brand'
import { facesOf } from '../pairings'
import { brandStyles } from '../styles'
import { fontPath } from '../web-fonts'

export function BrandHead({ brand }: { brand: Brand }) {
  for (const face of facesOf(brand.pairing))
    preload(fontPath(face), { as: 'font', type: 'font/woff2', crossOrigin: '' })
  return <style>{brandStyles(brand)}</style>
}
