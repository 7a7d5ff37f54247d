import { INFORMATION_FORM } from '@/features/catalog/content/legal-pages'
import { section } from './rows'
import type { SampleLegalPage } from './types'

/** It only shows where the official text goes, and how its blanks are filled. */
export const informationForm: SampleLegalPage = {
  path: INFORMATION_FORM,
  title: 'Standard Information for Package Travel',
  intro: 'This is a placeholder, not the official form.',
  sections: [
    section(
      'The official text goes here',
      `Each country of the EU publishes the wording that an organiser must show before a package is
      booked. The owner of this site pastes it in place of this text.`,
      'In this sample the organiser is XY, and its insolvency insurer is YZ ({insurer contact}).',
    ),
  ],
}
