import '@/ui/styles/base.css'
import '@/ui/styles/controls.css'
import '@/ui/styles/form-notes.css'
import '@/ui/styles/booking.css'
import '@/ui/styles/travellers.css'
import '@/ui/styles/papers.css'
import '@/ui/styles/overlays.css'
import '@/ui/styles/consent.css'
import '@/ui/styles/print.css'
import type { Metadata, Viewport } from 'next'
import type { ReactNode } from 'react'
import { BrandHead } from '@/features/platform/brand/components/brand-head'
import { papers } from '@/features/platform/brand/palette'
import { iconsOf, linkPreviewOf } from '@/features/platform/brand/pictures'
import { CheckoutMemory } from '@/features/sales/checkout/components/checkout-memory'
import { FeedLink } from '@/features/site/journal/feed-link'
import { Footer } from '@/features/site/shell/footer'
import { Header } from '@/features/site/shell/header'
import { OfflineCopy } from '@/features/site/shell/offline-copy'
import { env } from '@/lib/env'
import { ToastOutlet } from '@/ui/toast'
import { cms, loadSiteBrand } from '../cms'
import { loadShell } from './shell'

export const generateViewport = async (): Promise<Viewport> => ({
  themeColor: papers[(await loadSiteBrand()).paper].page.ground,
})

export async function generateMetadata(): Promise<Metadata> {
  const brand = await loadSiteBrand()
  const { name } = brand
  return {
    metadataBase: new URL(env().SITE_URL),
    title: { default: name, template: `%s · ${name}` },
    // An iPhone would turn references and account numbers into links, which React does not expect.
    formatDetection: { telephone: false },
    icons: iconsOf(brand),
    openGraph: { siteName: name, images: linkPreviewOf(brand) },
  }
}

export default async function SiteLayout({ children }: { children: ReactNode }) {
  const { site, brand, menu, footer, counting, stamp } = await loadShell()
  return (
    <html lang="en">
      <head>
        <BrandHead brand={brand} />
      </head>
      <body data-shell={stamp}>
        <Header brand={brand} menu={menu} />
        <main id="content" tabIndex={-1}>
          {children}
        </main>
        <Footer site={site} brand={brand} content={footer} counting={counting} />
        <FeedLink payload={await cms()} siteName={site.name} />
        <ToastOutlet />
        <OfflineCopy />
        <CheckoutMemory />
      </body>
    </html>
  )
}
