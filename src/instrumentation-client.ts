// Next runs this in the browser, before React starts.
import { surviveTranslation } from '@/ui/survive-translation'

surviveTranslation()
