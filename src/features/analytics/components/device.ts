const firstMatch = (table: Record<string, RegExp>) =>
  Object.keys(table).find((name) => table[name]?.test(navigator.userAgent))

// An iPad's user agent says that it is a Mac.
const isPad = () => /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1

export const deviceType = () =>
  isPad()
    ? 'tablet'
    : (firstMatch({ tablet: /iPad|Android(?!.*Mobi)/, mobile: /Mobi/ }) ?? 'desktop')

/** Read only with consent. */
export const deviceDetails = () => ({
  userAgent: navigator.userAgent,
  screenResolution: `${screen.width}x${screen.height}`,
  language: navigator.language,
  browser:
    firstMatch({
      Edge: /Edg/,
      Opera: /OPR/,
      Firefox: /Firefox|FxiOS/,
      Chrome: /Chrome|CriOS/,
      Safari: /Safari/,
    }) ?? 'Unknown',
  os: isPad()
    ? 'iOS'
    : (firstMatch({
        Windows: /Windows/,
        iOS: /iPhone|iPad/,
        macOS: /Mac/,
        Android: /Android/,
        Linux: /Linux/,
      }) ?? 'Unknown'),
})
