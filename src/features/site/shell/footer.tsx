import type { ReactNode } from 'react'
import styled from 'styled-components'
import { VisitCounting, type Counting } from '@/features/analytics/components/visit-counting'
import type { TourLink } from '@/features/catalog/tours/queries'
import { SignupForm } from '@/features/contacts/subscribers/components/signup-form'
import type { Brand } from '@/features/platform/brand/brand'
import { Logo } from '@/features/platform/brand/components/logo'
import { smallPrint } from '@/features/platform/company/company'
import {
  fixedPages,
  privatePages,
  type FooterLink,
} from '@/features/platform/page-registry/registry'
import { now } from '@/lib/base/clock'
import type { Site } from '@/payload-types'
import { Link, OutsideLink } from '@/ui/link'
import { SampleTag } from '@/ui/sample-tag'
import { Verbatim } from '@/ui/verbatim'

const Colophon = styled.footer`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
  gap: 44px var(--gap);
  padding: clamp(48px, 6vw, 88px) var(--margin) 32px;
  font: 400 0.9688rem / 1.35 var(--font-display);

  > :is(div, nav) {
    display: grid;
    gap: 12px;
    align-content: start;
  }

  .name {
    display: flex;
    gap: 12px;
    align-items: center;
    font-size: 1.625rem;
    font-weight: 700;
    letter-spacing: calc(-0.03em * var(--tight));
  }

  .tagline {
    max-width: 22em;
    color: var(--muted);
    font: 400 1.0625rem / 1.45 var(--font-text);
  }

  nav ul + h2 {
    margin-top: 20px;
  }

  li > a {
    display: inline-flex;
    align-items: center;
    min-height: 44px;
    padding-block: 11px;
    overflow-wrap: anywhere;
  }

  li > a:not(:hover) {
    text-decoration: none;
  }

  .form {
    gap: 14px;
  }

  > .smallprint {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    justify-content: space-between;
    padding-top: 20px;
    border-top: 1px solid var(--hairline);
  }

  .company {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }
`

const linksIn = (column: FooterLink['column']) =>
  [...Object.entries(fixedPages), ...Object.entries(privatePages)].flatMap(([path, { footer }]) =>
    footer?.column === column ? { title: footer.title, path } : [],
  )

const list = (entries: { title: string; path: string }[], last?: ReactNode) => (
  <ul>
    {entries.map(({ title, path }) => (
      <li key={path}>
        <Link href={path}>{title}</Link>
      </li>
    ))}
    {last && <li>{last}</li>}
  </ul>
)

type Props = { site: Site; brand: Brand; tours: TourLink[]; counting: Counting }

export function Footer({ site, brand, tours, counting }: Props) {
  const { email, facebook, instagram, isSample } = site.contact ?? {}
  const company = smallPrint(site)
  return (
    <Colophon className="dark">
      <div>
        <p className="name" translate="no">
          <Logo brand={brand} size={32} on="dark" />
        </p>
        <p className="tagline">{site.tagline}</p>
        <ul>
          {email && (
            <li>
              <a href={`mailto:${email}`} translate="no">
                {email}
              </a>
            </li>
          )}
          {facebook && (
            <li>
              <OutsideLink href={facebook}>Facebook</OutsideLink>
            </li>
          )}
          {instagram && (
            <li>
              <OutsideLink href={instagram}>Instagram</OutsideLink>
            </li>
          )}
        </ul>
        <p>
          <SampleTag when={isSample} what="contact details" />
        </p>
      </div>
      <nav aria-label="Tours">
        <h2 className="label">Tours</h2>
        {list([...linksIn('Tours'), ...tours])}
      </nav>
      <nav aria-label="Legal">
        <h2 className="label">Legal</h2>
        {list(linksIn('Legal'), <VisitCounting {...counting} />)}
      </nav>
      <div>
        <h2 className="label">Stay Connected</h2>
        <SignupForm source="Footer" />
      </div>
      <div className="smallprint small">
        {company && <p className="company">{company}</p>}
        <p>
          © {now().getFullYear()} <Verbatim>{site.name}</Verbatim>. All rights reserved.
        </p>
        <p>
          By giving us your email you agree to our <Link href="/terms">Terms of Service</Link> and{' '}
          <Link href="/privacy">Privacy Policy</Link>.
        </p>
      </div>
    </Colophon>
  )
}
