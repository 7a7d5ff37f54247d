import localFont from 'next/font/local'

const display = localFont({
  src: '../../node_modules/@fontsource-variable/archivo/files/archivo-latin-wght-normal.woff2',
  weight: '100 900',
  variable: '--font-display',
  fallback: ['Helvetica', 'Arial', 'sans-serif'],
})

const text = localFont({
  src: '../../node_modules/@fontsource/source-serif-4/files/source-serif-4-latin-400-normal.woff2',
  weight: '400',
  variable: '--font-text',
  adjustFontFallback: 'Times New Roman',
  fallback: ['Georgia', 'serif'],
})

export const fontClasses = `${display.variable} ${text.variable}`
