import styled from 'styled-components'
import { logoBox, type Brand } from '@/features/platform/brand/brand'
import { Logo } from '@/features/platform/brand/components/logo'
import { CLOSE_GAP, foldWidths, type FoldWidths } from '@/features/site/menu/fold-width'
import type { Menu } from '@/features/site/menu/queries'
import { Link } from '@/ui/link'
import { Navigation } from './navigation'

const Bar = styled.header<{ $widths: FoldWidths }>`
  position: sticky;
  top: 0;
  z-index: 10;
  display: flex;
  flex: none;
  gap: 16px;
  align-items: center;
  justify-content: space-between;
  height: var(--header);
  padding: 0 var(--margin);
  border-bottom: 1px solid var(--hairline);
  background: var(--ground);
  font: 500 0.9688rem / 1.25 var(--font-display);

  .skip:not(:focus) {
    clip-path: inset(50%);
  }

  .skip {
    position: absolute;
    background: var(--ground);
  }

  .logo {
    display: flex;
    gap: 12px;
    align-items: center;
    min-width: 0;
    min-height: 44px;
    font-size: 1.25rem;
    font-weight: 700;
    line-height: 1.05;
    letter-spacing: calc(-0.03em * var(--tight));
    text-decoration: none;
  }

  nav,
  .bar {
    display: flex;
    gap: clamp(16px, 2.4vw, 36px);
    align-items: center;
  }

  li > :is(a, button) {
    display: flex;
    gap: 4px;
    align-items: center;
    min-width: 44px;
    min-height: 44px;
    text-decoration: none;
  }

  li > :is(a, button):is(:hover, [aria-current]) {
    text-decoration: underline 2px;
    text-underline-offset: 7px;
  }

  .menu {
    position: relative;
  }

  .bar > li > :is(a, button),
  nav > .button {
    white-space: nowrap;
  }

  :is(.menu ul, .drawer) {
    overflow-wrap: anywhere;
  }

  .menu ul {
    position: absolute;
    top: calc(100% + 11px);
    right: -24px;
    width: max-content;
    min-width: 200px;
    max-width: min(380px, 34vw);
    max-height: 80svh;
    padding: 4px 24px;
    overflow: auto;
    border: 1px solid var(--text);
    background: var(--ground);
  }

  .menu:nth-last-child(n + 6) ul {
    right: auto;
    left: -24px;
  }

  :is(.menu, .drawer) li + li {
    border-top: 1px solid var(--hairline);
  }

  :is(.menu, .drawer) li a {
    padding: 13px 0;
    text-underline-offset: 3px;
  }

  nav > .button {
    min-height: 44px;
    padding-inline: 16px;
  }

  .opener {
    margin-right: -10px;
  }

  .drawer > .dialog-body {
    display: grid;
    gap: 8px;
    align-content: start;
    min-height: 100%;
    padding: 10px 20px 28px 24px;
  }

  .drawer > * > .dialog-head {
    margin-right: -10px;
  }

  .drawer > * > .dialog-head h2 {
    font-size: 0.9688rem;
    letter-spacing: 0;
  }

  .drawer ul + .label {
    margin-top: 20px;
  }

  .pages {
    font-size: 1.75rem;
    font-weight: 700;
    letter-spacing: calc(-0.03em * var(--tight));
  }

  @media (max-width: ${({ $widths }) => $widths.roomy - 0.02}px) {
    nav,
    .bar {
      gap: ${CLOSE_GAP}px;
    }
  }

  @media (max-width: ${({ $widths }) => $widths.close - 0.02}px) {
    nav > :not(.opener, dialog) {
      display: none;
    }
  }

  @media (min-width: ${({ $widths }) => $widths.close}px) {
    .opener {
      display: none;
    }
  }
`

const MARK = 28

function lockup({ logo, paper, name, showsName }: Brand): [name: string, logoWidth: number] {
  const width = typeof logo === 'object' ? logoBox(logo[paper], MARK).width : MARK
  return [showsName ? name : '', width + 12]
}

export const Header = ({ brand, menu }: { brand: Brand; menu: Menu }) => (
  <Bar $widths={foldWidths(menu, ...lockup(brand))}>
    <a href="#content" className="skip button">
      Skip to content
    </a>
    <Link href="/" className="logo" translate="no">
      <Logo brand={brand} size={MARK} />
    </Link>
    {(menu.entries.length > 0 || menu.button) && <Navigation {...menu} />}
  </Bar>
)
