/** Demo addresses use a reserved top-level domain, so mail to them cannot reach anyone. */
export const DEMO_DOMAIN = 'demo.invalid'

export const isDemoAddress = (email: string) => email.endsWith(`@${DEMO_DOMAIN}`)
