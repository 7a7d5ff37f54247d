import { useFormFields } from '@payloadcms/ui'
import { brandOf, SAMPLE_SETTINGS, type BrandSettings } from '@/features/platform/brand/brand'

const useSetting = <Name extends keyof BrandSettings>(name: Name) =>
  useFormFields(([fields]) => fields[name]?.value ?? SAMPLE_SETTINGS[name]) as BrandSettings[Name]

/** The brand as the form has it now. */
export const useUnsavedBrand = (name: string) =>
  brandOf(name, {
    logo: useSetting('logo'),
    showsName: useSetting('showsName'),
    accent: useSetting('accent'),
    pairing: useSetting('pairing'),
    paper: useSetting('paper'),
  })
