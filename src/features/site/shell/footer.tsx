import type { ReactNode } from 'react'
import styled from 'styled-components'
import { VisitCounting, type Counting } from '@/features/analytics/components/visit-counting'
import { SignupForm } from '@/features/contacts/subscribers/components/signup-form'
import type { Brand } from '@/features/platform/brand/brand'
import { Logo } from '@/features/platform/brand/components/logo'
import { smallPrint } from '@/features/platform/company/company'
import type { MenuLink } from '@/features/site/menu/links'
import type { FooterContent, LinkGroup } from '@/features/site/menu/queries'
import { now } from '@/lib/base/clock'
import type { Site } from '@/payload-types'
import { Link, OutsideLink } from '@/ui/link'
import { SampleTag } from '@/ui/sample-tag'
import { Verbatim } from '@/ui/verbatim'
import { MenuAnchor } from './menu-anchor'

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
    overflow-wrap: anywhere;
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

  > div > :is(ul, p):empty {
    display: none;
  }

  .as-typed {
    white-space: pre-line;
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

const items = (links: MenuLink[]) =>
  links.map((link, index) => (
    <li key={index}>
      <MenuAnchor {...link} />
    </li>
  ))

const Column = ({ title, links, children }: LinkGroup & { children?: ReactNode }) => (
  <nav aria-label={title}>
    <h2 className="label">{title}</h2>
    <ul>
      {items(links)}
      {children}
    </ul>
  </nav>
)

type Props = { site: Site; brand: Brand; content: FooterContent; counting: Counting }

export function Footer({ site, brand, content, counting }: Props) {
  const { text, social, columns, legal, signup } = content
  const { email, facebook, instagram, isSample } = site.contact ?? {}
  const company = smallPrint(site)
  return (
    <Colophon className="dark">
      <div>
        <p className="name" translate="no">
          <Logo brand={brand} size={32} on="dark" />
        </p>
        {site.tagline && <p className="tagline">{site.tagline}</p>}
        {text && <p className="tagline as-typed">{text}</p>}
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
          {items(social)}
        </ul>
        <p>
          <SampleTag when={isSample} what="contact details" />
        </p>
      </div>
      {columns.map((column, index) => (
        <Column key={index} {...column} />
      ))}
      <Column {...legal}>
        <li>
          <VisitCounting {...counting} />
        </li>
      </Column>
      {signup && (
        <div>
          <h2 className="label">{signup.heading}</h2>
          {signup.text && <p className="as-typed">{signup.text}</p>}
          <SignupForm source="Footer" />
        </div>
      )}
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
