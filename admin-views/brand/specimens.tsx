'use client'
import type { Brand } from '@/features/platform/brand/brand'
import { Logo } from '@/features/platform/brand/components/logo'
import { toneStyle } from './tone-style'
import { useUnsavedBrand } from './use-unsaved-brand'

type Props = { brand: Brand }

const Site = ({ brand }: Props) => (
  <figure className="ct-specimen-site">
    <figcaption>Site</figcaption>
    <div style={toneStyle(brand, brand.paper)}>
      <p className="ct-specimen-name">
        <Logo brand={brand} size={24} />
      </p>
      <p className="ct-specimen-title">Eight days, on foot</p>
      <p>A small group, a guide who lives there, and time to look around before dinner.</p>
      <p className="ct-specimen-buttons">
        <span className="ct-specimen-primary">Book now</span>
        <span>Ask a question</span>
      </p>
    </div>
    <div style={toneStyle(brand, brand.paper, 'section')}>
      <p className="ct-specimen-name">
        <Logo brand={brand} size={20} on="dark" />
      </p>
    </div>
  </figure>
)

const Letterhead = ({ brand }: Props) => (
  <p className="ct-specimen-name" data-ruled={brand.logo !== 'sample'}>
    <Logo brand={brand} size={16} on="light" />
  </p>
)

const Mail = ({ brand }: Props) => (
  <figure>
    <figcaption>Mail</figcaption>
    <div style={toneStyle(brand, 'light')}>
      <Letterhead brand={brand} />
      <p className="ct-specimen-title">Your booking is confirmed</p>
      <p>Thank you. Your seats are yours.</p>
      <p className="ct-specimen-buttons">
        <span className="ct-specimen-primary">View your booking</span>
      </p>
    </div>
  </figure>
)

const Paper = ({ brand }: Props) => (
  <figure>
    <figcaption>PDF</figcaption>
    <div style={{ ...toneStyle(brand, 'light'), background: 'var(--field)' }}>
      <Letterhead brand={brand} />
      <p className="ct-specimen-title">Invoice</p>
      <p className="ct-specimen-line">
        Two seats <span>€2,400</span>
      </p>
      <p className="ct-specimen-line">
        Single room <span>€280</span>
      </p>
    </div>
  </figure>
)

export function Specimens({ name }: { name: string }) {
  const brand = useUnsavedBrand(name)
  return (
    <section className="ct-specimens" aria-label="Preview">
      <Site brand={brand} />
      <Mail brand={brand} />
      <Paper brand={brand} />
    </section>
  )
}
