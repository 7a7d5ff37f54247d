import type { Menu } from './queries'

const NARROWEST = 900
const NO_SCREEN = 99_999

/** In pixels. A long menu closes up to this before it folds. */
export const CLOSE_GAP = 20

// Of the widest type pairing, in em. They err on the wide side: a menu that folds early is no fault.
const emsOf = (letter: string) => {
  if (/[ilj.,:;'’|!\s]/.test(letter)) return 0.32
  if (/[mwMW@%&]/.test(letter) || (letter.codePointAt(0) ?? 0) > 0x58f) return 1.05
  return /\p{Lu}/u.test(letter) ? 0.78 : /[ -~]/.test(letter) ? 0.6 : 0.7
}

const widthOf = (text: string, fontSize: number) =>
  [...text].reduce((sum, letter) => sum + emsOf(letter), 0) * fontSize

/**
 * The narrowest screens, in pixels, on which the menu fits in one line beside the name: with close
 * gaps, and with its usual ones. They are worked out from the words, so that folding needs no script
 * and nothing jumps.
 */
export function foldWidths({ entries, button }: Menu, name: string, logoWidth: number) {
  const parts = [
    logoWidth + widthOf(name, 20),
    ...entries.map((entry) =>
      Math.max(44, widthOf(entry.title, 15.5) + ('links' in entry ? 20 : 0)),
    ),
    ...(button ? [widthOf(button.title, 16) + 34] : []),
  ]
  const words = parts.reduce((sum, width) => sum + width, 0)
  const gaps = parts.length - 1
  // The gaps and margins of header.tsx grow with the screen, and the page is 1,480 pixels at most.
  function narrowest(gapAt: (screen: number) => number) {
    for (let screen = NARROWEST; screen <= 1600; screen += 20) {
      const room = Math.min(screen - 2 * Math.min(0.04 * screen, 56), 1480)
      if (words + gaps * gapAt(screen) <= room) return screen
    }
    return NO_SCREEN
  }
  return {
    close: narrowest(() => CLOSE_GAP),
    roomy: narrowest((screen) => Math.min(0.024 * screen, 36)),
  }
}

export type FoldWidths = ReturnType<typeof foldWidths>
