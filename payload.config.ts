import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildConfig } from 'payload'
import sharp from 'sharp'
import { analyticsEndpoints } from '@/features/analytics/endpoints'
import { exactVersions } from '@/features/catalog/content/exact-versions'
import { textEditor } from '@/features/catalog/content/fields'
import { recordPageHooks } from '@/features/catalog/content/record-pages'
import { drafts } from '@/features/catalog/drafts/plugin'
import { recordSeo } from '@/features/catalog/content/seo-plugin'
import { catalogEndpoints } from '@/features/catalog/endpoints'
import { MAX_UPLOAD_BYTES, PHOTO_TOO_LARGE } from '@/features/catalog/gallery/limits'
import { schedules } from '@/features/catalog/schedules/plugin'
import { contactsEndpoints } from '@/features/contacts/endpoints'
import { marketingEndpoints } from '@/features/marketing/endpoints'
import { officeEndpoints } from '@/features/office/endpoints'
import { auditDeletions } from '@/features/platform/audit/plugin'
import { platformEndpoints } from '@/features/platform/endpoints'
import { guardLocks } from '@/features/platform/saves/locks'
import { mergeSaves } from '@/features/platform/saves/plugin'
import { retrySaves } from '@/features/platform/saves/retry-saves'
import { queuedElsewhere } from '@/features/platform/users/password-link'
import { salesEndpoints } from '@/features/sales/endpoints'
import { tripsEndpoints } from '@/features/trips/endpoints'
import { ownOrigins } from '@/lib/base/origins'
import { addErrorMessage } from '@/lib/cms/payload-errors'
import { MAX_RECORD_BYTES } from '@/lib/cms/request-body'
import { refuseWrongTypes } from '@/lib/cms/wrong-types'
import { database } from '@/lib/db/database'
import { env } from '@/lib/env'
import { logOptions } from '@/lib/runtime/log.mjs'
import { boundQueries } from '@/server/request-limits/bound-queries'
import { signInRoutes, signInViews } from './admin-views/accounts/routes'
import { hideApiTabs } from './admin-views/nav/hide-api-tabs'
import { staffViews } from './admin-views/routes'
import { withMomentFields } from './admin-views/times/moment-fields'
import { Announcements } from './collections/announcements'
import { Articles } from './collections/articles'
import { AudienceUploads } from './collections/audience-uploads'
import { Audiences } from './collections/audiences'
import { AuditLog } from './collections/audit-log'
import { Authors } from './collections/authors'
import { Beds } from './collections/beds'
import { BookingNotes } from './collections/booking-notes'
import { Bookings } from './collections/bookings'
import { Campaigns } from './collections/campaigns'
import { Consents } from './collections/consents'
import { Contracts } from './collections/contracts'
import { Costs } from './collections/costs'
import { Departures } from './collections/departures'
import { DiscountCodes } from './collections/discount-codes'
import { Documents } from './collections/documents'
import { Downloads } from './collections/downloads'
import { Extras } from './collections/extras'
import { Faqs } from './collections/faqs'
import { Files } from './collections/files'
import { GalleryImages } from './collections/gallery-images'
import { Inquiries } from './collections/inquiries'
import { Invoices } from './collections/invoices'
import { LegalPages } from './collections/legal-pages'
import { MessageCopies } from './collections/message-copies'
import { Messages } from './collections/messages'
import { Pages } from './collections/pages'
import { PaymentAttempts } from './collections/payment-attempts'
import { Payments } from './collections/payments'
import { PersonNotes } from './collections/person-notes'
import { Policies } from './collections/policies'
import { ProviderFees } from './collections/provider-fees'
import { Quotes } from './collections/quotes'
import { Redirects } from './collections/redirects'
import { Refunds } from './collections/refunds'
import { Reviews } from './collections/reviews'
import { SavedAnswers } from './collections/saved-answers'
import { Sessions } from './collections/sessions'
import { StaffMessages } from './collections/staff-messages'
import { Signatures } from './collections/signatures'
import { Subscribers } from './collections/subscribers'
import { Tags } from './collections/tags'
import { Tours } from './collections/tours'
import { Users } from './collections/users'
import { WaitingList } from './collections/waiting-list'
import { About } from './globals/about'
import { AnalyticsSettings } from './globals/analytics-settings'
import { BookingMail } from './globals/booking-mail'
import { Brand } from './globals/brand'
import { Contact } from './globals/contact'
import { Footer } from './globals/footer'
import { Header } from './globals/header'
import { Home } from './globals/home'
import { InvoiceSettings } from './globals/invoice-settings'
import { MailSettings } from './globals/mail-settings'
import { PaymentSettings } from './globals/payment-settings'
import { SignInSettings } from './globals/sign-in-settings'
import { Site } from './globals/site'
import { ToursPage } from './globals/tours-page'

const root = path.dirname(fileURLToPath(import.meta.url))
const { DATABASE_URL = '', PAYLOAD_SECRET = '', SITE_URL } = env()

export default buildConfig({
  serverURL: SITE_URL,
  csrf: ownOrigins(SITE_URL),
  secret: PAYLOAD_SECRET,
  db: database(DATABASE_URL, path.join(root, 'src/migrations')),
  collections: [
    Inquiries,
    Quotes,
    Bookings,
    Departures,
    WaitingList,
    Reviews,
    Extras,
    DiscountCodes,
    Payments,
    Refunds,
    Invoices,
    Contracts,
    Beds,
    Signatures,
    PaymentAttempts,
    ProviderFees,
    Costs,
    Tours,
    Pages,
    GalleryImages,
    Downloads,
    Faqs,
    LegalPages,
    Articles,
    Authors,
    Tags,
    Redirects,
    Subscribers,
    Announcements,
    Messages,
    SavedAnswers,
    StaffMessages,
    MessageCopies,
    PersonNotes,
    BookingNotes,
    Files,
    Documents,
    Consents,
    Sessions,
    Audiences,
    AudienceUploads,
    Campaigns,
    Policies,
    Users,
    AuditLog,
  ],
  globals: [
    Home,
    ToursPage,
    About,
    Contact,
    Header,
    Footer,
    Site,
    Brand,
    BookingMail,
    MailSettings,
    PaymentSettings,
    InvoiceSettings,
    AnalyticsSettings,
    SignInSettings,
  ],
  endpoints: [
    // Payload tries these in order for every request, so the busiest comes first.
    ...analyticsEndpoints,
    ...catalogEndpoints,
    ...platformEndpoints,
    ...contactsEndpoints,
    ...salesEndpoints,
    ...tripsEndpoints,
    ...marketingEndpoints,
    ...officeEndpoints,
  ],
  plugins: [
    recordPageHooks,
    recordSeo,
    exactVersions,
    auditDeletions,
    mergeSaves,
    drafts,
    schedules,
    refuseWrongTypes,
    boundQueries,
    hideApiTabs,
  ],
  email: queuedElsewhere,
  hooks: { afterError: [addErrorMessage] },
  editor: textEditor(),
  sharp,
  upload: {
    limits: { fileSize: MAX_UPLOAD_BYTES, fieldSize: MAX_RECORD_BYTES },
    responseOnLimit: PHOTO_TOO_LARGE,
    requestSizeLimit: MAX_UPLOAD_BYTES,
  },
  admin: {
    user: Users.slug,
    routes: signInRoutes,
    avatar: 'default',
    dateFormat: 'd MMM yyyy, HH:mm',
    importMap: { baseDir: root },
    meta: {
      titleSuffix: '· Back office',
      icons: [{ url: '/icon.svg', type: 'image/svg+xml' }],
      defaultOGImageType: 'off',
    },
    components: {
      Nav: '/admin-views/nav/nav#Nav',
      providers: ['/admin-views/subscribers/wording#SubscriberWording'],
      views: {
        dashboard: { Component: '/admin-views/today/view#TodayView' },
        ...staffViews,
        ...signInViews,
      },
      graphics: { Logo: '/admin-views/brand/logo#Logo', Icon: '/admin-views/brand/logo#Icon' },
    },
  },
  i18n: { translations: { en: { general: { dashboard: 'Today', noLabel: '—' } } } },
  // A refusal is an answer, not a fault.
  loggingLevels: { APIError: false, QueryError: false, ValidationError: false },
  logger: process.env.NODE_ENV === 'production' ? { options: logOptions } : undefined,
  defaultDepth: 1,
  maxDepth: 2,
  graphQL: { disable: true },
  telemetry: false,
  typescript: { outputFile: path.join(root, 'src/payload-types.ts'), autoGenerate: false },
}).then((config) => withMomentFields(guardLocks(retrySaves(config))))
