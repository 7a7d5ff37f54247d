'use client'

import { TranslationProvider, useTranslation } from '@payloadcms/ui'
import { usePathname } from 'next/navigation'
import { deepMergeSimple } from 'payload/shared'
import { useMemo, type ReactNode } from 'react'
import { staffWords } from '@/features/contacts/subscribers/staff-words'

export const isAboutSubscribers = (path: string) =>
  path.startsWith('/admin/collections/subscribers')

/**
 * Overrides Payload's deletion texts on the subscriber screens. Payload has one wording for all
 * collections.
 */
export function SubscriberWording({ children }: { children?: ReactNode }) {
  const { i18n, languageOptions, switchLanguage } = useTranslation()
  const usual = i18n.translations
  const isOnSubscribers = isAboutSubscribers(usePathname())
  const ours = useMemo(
    () =>
      deepMergeSimple<typeof usual>(usual, {
        error: { deletingTitle: staffWords.failures.DELETE },
        general: {
          aboutToDelete: staffWords.question,
          aboutToDeleteCount_one: staffWords.question,
          titleDeleted: staffWords.deleted,
          deletedCountSuccessfully_one: staffWords.deleted,
        },
      }),
    [usual],
  )
  return (
    <TranslationProvider
      dateFNSKey={i18n.dateFNSKey}
      fallbackLang="en"
      language={i18n.language}
      languageOptions={languageOptions}
      switchLanguageServerAction={async () => switchLanguage?.('en')}
      translations={isOnSubscribers ? ours : usual}
    >
      {children}
    </TranslationProvider>
  )
}
