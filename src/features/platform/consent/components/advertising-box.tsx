import { Checkbox } from '@/ui/field'
import { ADVERTISING_WORDING } from '../wording'

export const AdvertisingBox = () => (
  <Checkbox name="advertisingConsent">{ADVERTISING_WORDING}</Checkbox>
)
