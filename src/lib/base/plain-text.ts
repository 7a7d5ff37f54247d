const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu

export const withoutInvisibles = (text: string) => text.replace(INVISIBLE, '')

/** Undoes what keyboards and word processors do to an address: wide letters, ligatures, dashes. */
export const plainText = (typed: string) =>
  withoutInvisibles(typed)
    .replace(/[‘’‚‛ʼ´′]/g, "'")
    .normalize('NFKC')
    .replace(/[\p{Dash_Punctuation}−]/gu, '-')
    .replaceAll('。', '.')
    .trim()

/**
 * Cyrillic and Greek letters. `LATIN` has the Latin letter that each looks like, at the same index.
 */
const ALIKE = 'аеорсухіјѕԁһԛԝкмтвнАЕОРСУХІЈЅКМТВНαεικνορτυχϲΑΒΕΖΗΙΚΜΝΟΡΤΥΧ'
const LATIN = 'aeopcyxijsdhqwkmtbhAEOPCYXIJSKMTBHaeikvoptuxcABEZHIKMNOPTYX'

/** Returns the Latin letter that this Cyrillic or Greek letter looks like, if there is one. */
export const latinTwin = (letter: string): string | undefined => LATIN[ALIKE.indexOf(letter)]

export const hasLatin = (text: string) => /\p{Script=Latin}/u.test(text)

export const cyrillicOrGreek = (text: string): string[] =>
  text.match(/[\p{Script=Cyrillic}\p{Script=Greek}]/gu) ?? []
