/** The pages that every site has, besides its legal texts. */
export const fixedPaths = ['/', '/tours', '/about', '/contact', '/faq'] as const
