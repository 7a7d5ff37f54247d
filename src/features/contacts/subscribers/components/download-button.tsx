import { ArrowDown } from 'lucide-react'
import type { DownloadOffer } from '@/features/catalog/downloads/queries'

/** It has no `download` attribute, which would save the page that explains a refusal. */
export const DownloadButton = ({ offer, href }: { offer: DownloadOffer; href: string }) => (
  <div className="actions">
    <a className="button primary" href={href} rel="nofollow">
      Download<span className="visually-hidden"> {offer.title}</span>
      <ArrowDown size={18} />
    </a>
    <span className="small">{offer.format}</span>
  </div>
)
