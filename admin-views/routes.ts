import type { AdminViewConfig } from 'payload'

const view = (path: `/${string}`, component: string, title: string): AdminViewConfig => ({
  path,
  exact: true,
  Component: `/admin-views/${component}`,
  meta: { title },
})

/** Our own screens under /admin. Each component is wrapped in `staffView`, which guards it. */
export const staffViews = {
  departure: view('/departures/:id', 'departures/views#BookingsView', 'Departure'),
  travellers: view('/departures/:id/travellers', 'departures/views#TravellersView', 'Travellers'),
  rooms: view('/departures/:id/rooms', 'departures/views#RoomsView', 'Rooms and arrivals'),
  departureMessages: view('/departures/:id/messages', 'departures/views#MessagesView', 'Messages'),
  departureCosts: view('/departures/:id/costs', 'departures/views#CostsView', 'Costs'),
  season: view('/season', 'seasons/season-view#SeasonView', 'Season calendar'),
  copyDates: view('/copy-dates', 'seasons/copy-view#CopyView', 'Copy to next year'),
  people: view('/people', 'people/search-view#PeopleView', 'People'),
  person: view('/people/:id', 'people/view#PersonView', 'Person'),
  enterBooking: view('/enter-booking', 'bookings/enter-view#EnterBookingView', 'Enter a booking'),
  quote: view('/quote', 'quotes/editor-view#QuoteEditorView', 'Quote'),
  importBookings: view(
    '/import-bookings',
    'booking-files/import-view#ImportBookingsView',
    'Import bookings',
  ),
  bankStatement: view(
    '/bank-statement',
    'bank-statements/view#BankStatementView',
    'Bank statement',
  ),
  importSubscribers: view(
    '/import-subscribers',
    'subscribers/import-view#ImportView',
    'Import subscribers',
  ),
  importRedirects: view(
    '/import-redirects',
    'redirects/import-view#ImportRedirectsView',
    'Import redirects',
  ),
  afterRestore: view('/after-restore', 'after-restore/view#AfterRestoreView', 'After the restore'),
  personalData: view('/personal-data', 'personal-data/view#PersonalDataView', 'Personal data'),
  retention: view('/retention', 'retention/view#RetentionView', 'Data retention'),
  calendar: view('/calendar', 'calendar/view#CalendarView', 'Calendar feed'),
  live: view('/live', 'reports/views#LiveView', 'Live'),
  summary: view('/summary', 'reports/views#SummaryView', 'Summary'),
  leads: view('/leads', 'reports/views#LeadsView', 'Leads'),
  analytics: view('/analytics', 'reports/views#AnalyticsView', 'Analytics'),
  finance: view('/finance', 'books/finance-view#FinanceView', 'Finance'),
  financeRecords: view('/finance/records', 'books/records-view#RecordsView', 'Finance'),
  advertising: view('/advertising', 'advertising/view#AdvertisingView', 'Advertising'),
  campaigns: view('/campaigns', 'campaigns/view#CampaignsView', 'Campaigns'),
  secondFactor: view(
    '/second-factor',
    'accounts/second-factor-view#SecondFactorView',
    'Second factor',
  ),
  website: view('/website', 'nav/overview#WebsiteView', 'Website'),
  settings: view('/settings', 'nav/overview#SettingsView', 'Settings'),
  launchChecklist: view(
    '/launch-checklist',
    'system-test/view#LaunchChecklistView',
    'Launch checklist',
  ),
  setUp: view('/set-up', 'set-up/views#SetUpView', 'Set-up guide'),
  samples: view('/samples', 'set-up/views#SamplesView', 'Samples'),
  systemTest: view('/system-test', 'system-test/view#SystemTestView', 'System test'),
}
