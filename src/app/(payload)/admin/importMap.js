import { SaveGuard as SaveGuard_4b043613fcf9d1c3eb8a1c7003659e0e } from '../../../../admin-views/saves/save-guard'
import { InquiryOverview as InquiryOverview_180b1bfab510faca2e956cfcf482bbb5 } from '../../../../admin-views/inquiries/overview'
import { OptionalCell as OptionalCell_4a8ac1306bb7c31de473ae730a3a7c3a } from '../../../../admin-views/records/cells'
import { Corrections as Corrections_63a4f8e0ecd144daeab4107c9fef3c82 } from '../../../../admin-views/records/corrections'
import { MomentFilter as MomentFilter_816a4c154fecd2f4e1663f060b560e26 } from '../../../../admin-views/times/moment-filter'
import { MomentField as MomentField_4c0718527f725cb7946dd286d8406d63 } from '../../../../admin-views/times/moment-field'
import { BadgeCell as BadgeCell_4a8ac1306bb7c31de473ae730a3a7c3a } from '../../../../admin-views/records/cells'
import { SourceCell as SourceCell_86cf1f0fd5dee1a16e0d02b79ab74f17 } from '../../../../admin-views/reports/source-name'
import { SourceField as SourceField_86cf1f0fd5dee1a16e0d02b79ab74f17 } from '../../../../admin-views/reports/source-name'
import { QuoteOverview as QuoteOverview_d1ff92c609372397171dff7989ea504b } from '../../../../admin-views/quotes/overview'
import { VersionCell as VersionCell_4a8ac1306bb7c31de473ae730a3a7c3a } from '../../../../admin-views/records/cells'
import { EuroCell as EuroCell_8218d5a9438c0823e2564a9d937ae1a2 } from '../../../../admin-views/fields/cells'
import { EuroField as EuroField_7426a83e3cb00e4925dd569d01e0d1c4 } from '../../../../admin-views/fields/euro-field'
import { DayCell as DayCell_8218d5a9438c0823e2564a9d937ae1a2 } from '../../../../admin-views/fields/cells'
import { DayField as DayField_cae8e85824703c4e0600c02fe7b655cd } from '../../../../admin-views/fields/day-field'
import { TickCell as TickCell_8218d5a9438c0823e2564a9d937ae1a2 } from '../../../../admin-views/fields/cells'
import { BookingOverview as BookingOverview_5f7b725b79c03b61063af1dc91302528 } from '../../../../admin-views/bookings/overview'
import { SeatlessRows as SeatlessRows_97c03876225895d064710a966dba6d6f } from '../../../../admin-views/bookings/seatless-rows'
import { RowLabel as RowLabel_39b3e97e21c41e4d31538639fdd6d4df } from '../../../../admin-views/fields/row-label'
import { Timeline as Timeline_1aa228f6ece3b0126ed5105c7f414342 } from '../../../../admin-views/bookings/timeline'
import { BookerHeading as BookerHeading_64f41fa081e72ce1fc9909aa95cf7e25 } from '../../../../admin-views/bookings/sidebar'
import { BookingSidebar as BookingSidebar_64f41fa081e72ce1fc9909aa95cf7e25 } from '../../../../admin-views/bookings/sidebar'
import { StateCell as StateCell_e59a779f22c323732e495269edf5a021 } from '../../../../admin-views/bookings/list-cells'
import { DueCell as DueCell_e59a779f22c323732e495269edf5a021 } from '../../../../admin-views/bookings/list-cells'
import { PaymentNotice as PaymentNotice_0c3ecc4bcc33a24bcc7d6349325a6092 } from '../../../../admin-views/bookings/payment-notice'
import { EnterBooking as EnterBooking_7cefe1abe279dae9341e83f7be85686d } from '../../../../admin-views/bookings/shortcuts'
import { SoldCell as SoldCell_f20ce496039e2d4463c99cc27dbf613e } from '../../../../admin-views/departures/list-cells'
import { StateCell as StateCell_f20ce496039e2d4463c99cc27dbf613e } from '../../../../admin-views/departures/list-cells'
import { TimeZoneField as TimeZoneField_5c8a327903edcb664f6c9360ee958419 } from '../../../../admin-views/fields/time-zone-field'
import { RscEntryLexicalCell as RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { RscEntryLexicalField as RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { LexicalDiffComponent as LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { FixedToolbarFeatureClient as FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { PasteFeature as PasteFeature_524f8f922945427f5f9b92c316ff4b16 } from '../../../../admin-views/content/paste/paste-feature'
import { LinkFeatureClient as LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BlockquoteFeatureClient as BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { OrderedListFeatureClient as OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnorderedListFeatureClient as UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BoldFeatureClient as BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ItalicFeatureClient as ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { HeadingFeatureClient as HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ParagraphFeatureClient as ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { DepartureForm as DepartureForm_b09d6010fe93481124b14d725613f1f3 } from '../../../../admin-views/departures/form'
import { DepartureList as DepartureList_f3185d0510a3090fcd18774f6d3ce72a } from '../../../../admin-views/departures/list'
import { WaitingOverview as WaitingOverview_bfd7e4ee840b942f41dfc2c2c5992124 } from '../../../../admin-views/waiting-list/overview'
import { TravellersCell as TravellersCell_4a8ac1306bb7c31de473ae730a3a7c3a } from '../../../../admin-views/records/cells'
import { ReviewOverview as ReviewOverview_43898da28514dc75064f14b0ef668ee4 } from '../../../../admin-views/reviews/overview'
import { StarsCell as StarsCell_4a8ac1306bb7c31de473ae730a3a7c3a } from '../../../../admin-views/records/cells'
import { FlagCell as FlagCell_4a8ac1306bb7c31de473ae730a3a7c3a } from '../../../../admin-views/records/cells'
import { ExtraTaken as ExtraTaken_6b9a1d1ef6c9be0c0c28274215887cad } from '../../../../admin-views/selling/extra-taken'
import { CodeUses as CodeUses_564319472ace91971ae79b6f307087e3 } from '../../../../admin-views/selling/code-uses'
import { DayPaidCell as DayPaidCell_995ed70c8978c33079e20b5bebc35f5b } from '../../../../admin-views/ledger/cells'
import { PayerCell as PayerCell_995ed70c8978c33079e20b5bebc35f5b } from '../../../../admin-views/ledger/cells'
import { ModeCell as ModeCell_4a8ac1306bb7c31de473ae730a3a7c3a } from '../../../../admin-views/records/cells'
import { StatementShortcut as StatementShortcut_fa10cfa706bc92bfd95434b50661bebb } from '../../../../admin-views/bank-statements/link'
import { LedgerExport as LedgerExport_7cefe1abe279dae9341e83f7be85686d } from '../../../../admin-views/bookings/shortcuts'
import { PaymentView as PaymentView_61f2b0873a4fb61fa8f384559678569d } from '../../../../admin-views/ledger/payment-view'
import { RefundView as RefundView_bb7503002f9657fa3251c707998ca33a } from '../../../../admin-views/ledger/refund-view'
import { InvoiceOverview as InvoiceOverview_6a33f37e72d00e501a50058da0e907c3 } from '../../../../admin-views/invoices/overview'
import { InvoiceListTools as InvoiceListTools_7623d863c81ba085d688e4e38e3e3414 } from '../../../../admin-views/invoices/list-tools'
import { AmountCell as AmountCell_ed30ac530fc2f82a102456f13684856b } from '../../../../admin-views/books/cells'
import { RateField as RateField_3ac64d85af80b8efde0641a13f54eb2a } from '../../../../admin-views/books/rate-field'
import { ScheduleNotice as ScheduleNotice_a49ff96a223cbc97739c3101f8f79fab } from '../../../../admin-views/schedules/notice'
import { OpenNewRows as OpenNewRows_226c0d6748d9d3ba7692e3cf49e49fc9 } from '../../../../admin-views/fields/open-new-rows'
import { PositionField as PositionField_99c6bb5b70fb8569882ec3428fe0cac2 } from '../../../../admin-views/maps/position-field'
import { TourDocuments as TourDocuments_16331252e5619cd672d179af30ed9531 } from '../../../../admin-views/documents/documents-panel'
import { QuestionLabel as QuestionLabel_daeace44f9c764cd0922eb61bdd81652 } from '../../../../admin-views/questions/question-label'
import { OverviewComponent as OverviewComponent_a8a977ebc872c5d5ea7ee689724c0860 } from '@payloadcms/plugin-seo/client'
import { MetaTitleComponent as MetaTitleComponent_a8a977ebc872c5d5ea7ee689724c0860 } from '@payloadcms/plugin-seo/client'
import { MetaDescriptionComponent as MetaDescriptionComponent_a8a977ebc872c5d5ea7ee689724c0860 } from '@payloadcms/plugin-seo/client'
import { MetaImageComponent as MetaImageComponent_a8a977ebc872c5d5ea7ee689724c0860 } from '@payloadcms/plugin-seo/client'
import { PreviewComponent as PreviewComponent_a8a977ebc872c5d5ea7ee689724c0860 } from '@payloadcms/plugin-seo/client'
import { SchedulePanel as SchedulePanel_ae795c4a802430885551b7e2b6ec6518 } from '../../../../admin-views/schedules/panel'
import { ScheduleCell as ScheduleCell_3aef9cf979afc6b94281ce2aad8db3bf } from '../../../../admin-views/schedules/cell'
import { StatusCell as StatusCell_273a777dae347f0437f305126aefc338 } from '../../../../admin-views/content/status-cell'
import { TourDescription as TourDescription_f604336c3684d93745dd1f1c807a892a } from '../../../../admin-views/content/private-trip'
import { UnsavedDraft as UnsavedDraft_c6657b97182be79f798318e3cea51252 } from '../../../../admin-views/content/unsaved-draft'
import { PublishTour as PublishTour_f604336c3684d93745dd1f1c807a892a } from '../../../../admin-views/content/private-trip'
import { LinkLabel as LinkLabel_bb0c0c8f52b2bb5e608bc035a4f9c5d5 } from '../../../../admin-views/fields/link-label'
import { BlockLabel as BlockLabel_06507f5abdda48e9b9506cfa60651190 } from '../../../../admin-views/blocks/label'
import { PhotoUpload as PhotoUpload_9ad531fea2437e4f9b90fd3c3cdd26b6 } from '../../../../admin-views/content/photo-upload'
import { FileField as FileField_c5ba719be0d41b9da3ac14fb1273e61c } from '../../../../admin-views/downloads/file-field'
import { NoMailNotice as NoMailNotice_655d3df0e8e7a2b2617098bf013fb2f9 } from '../../../../admin-views/downloads/no-mail-notice'
import { BlocksFeatureClient as BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { DraftStatus as DraftStatus_b99852a7d6457d0b6432bcf4e7d0b45a } from '../../../../admin-views/content/draft-status'
import { FieldLabel as FieldLabel_3817bf644402e67bfe6577f60ef982de } from '@payloadcms/ui'
import { FocusTitle as FocusTitle_f597038bed44a5401cf96868e71db9a5 } from '../../../../admin-views/journal/focus-title'
import { AnnouncePanel as AnnouncePanel_4c24821b4a4cc28056a0b0d938f35f59 } from '../../../../admin-views/journal/announce-panel'
import { TargetCell as TargetCell_0c949915df0d7f9ad52bfbad869bf391 } from '../../../../admin-views/redirects/target-cell'
import { MissingSection as MissingSection_3d29a39ad9f976046b47b302b94dca24 } from '../../../../admin-views/redirects/list-parts'
import { ListButtons as ListButtons_3d29a39ad9f976046b47b302b94dca24 } from '../../../../admin-views/redirects/list-parts'
import { SubscriberActions as SubscriberActions_3341d447dd81e090ff7aaff4a84cd3df } from '../../../../admin-views/subscribers/subscriber-actions'
import { ListSummary as ListSummary_864a27769d746bb6f89debf2297d60f9 } from '../../../../admin-views/subscribers/list-summary'
import { AnnouncementPreview as AnnouncementPreview_8544e908bc2fc87c4e325fa873ad4dd8 } from '../../../../admin-views/announcements/announcement-preview'
import { MailNotice as MailNotice_20b6c940ddd107d54fc0ca554554a6ab } from '../../../../admin-views/mail/mail-notice'
import { GroupField as GroupField_491a35db6d98597b21b9a0fa90a63af0 } from '../../../../admin-views/announcements/group-field'
import { SendingPanel as SendingPanel_be98ec2d18b8bb7e6cf71a0c4c738860 } from '../../../../admin-views/announcements/sending-panel'
import { FailedMail as FailedMail_c0750ba77e9165515c6caa488b770c98 } from '../../../../admin-views/mail/failed-mail'
import { MessageView as MessageView_96ebe0b89dd78120ae7b06645b994736 } from '../../../../admin-views/mail/message-view'
import { AttachmentsField as AttachmentsField_6b95c1974ddc9e2afad1ab0a4e4d8aa3 } from '../../../../admin-views/inquiries/attachments-field'
import { LiveSize as LiveSize_0dc2952d246a7ba7a3491e39ebfb01c3 } from '../../../../admin-views/advertising/live-size'
import { InUse as InUse_4028d6c2a824939b778e48539c95e7ee } from '../../../../admin-views/advertising/in-use'
import { CurrentPassword as CurrentPassword_9902c52a7d204af341d7effe9fd3c0f0 } from '../../../../admin-views/accounts/current-password'
import { SecondFactorStatus as SecondFactorStatus_bce218350b1fde70ee0d007460957d5d } from '../../../../admin-views/accounts/notices'
import { AlwaysPublished as AlwaysPublished_b99852a7d6457d0b6432bcf4e7d0b45a } from '../../../../admin-views/content/draft-status'
import { LogoField as LogoField_5df790fb99f87ed1f5f37a6eb8d3ab66 } from '../../../../admin-views/brand/logo-field'
import { AccentField as AccentField_015eba6934f1de9f6c65ddc14268f7e6 } from '../../../../admin-views/brand/accent-field'
import { BrandPreview as BrandPreview_79bed113b6e19e62ed2b0aa3c0539964 } from '../../../../admin-views/brand/preview'
import { WordingScreen as WordingScreen_24c31ce57bf99736e3eb376d2f274a8a } from '../../../../admin-views/mail/wording-screen'
import { ProviderStates as ProviderStates_0c3ecc4bcc33a24bcc7d6349325a6092 } from '../../../../admin-views/bookings/payment-notice'
import { SecondFactorLink as SecondFactorLink_bce218350b1fde70ee0d007460957d5d } from '../../../../admin-views/accounts/notices'
import { Nav as Nav_3cadb14661afb7fa671dea07a210fc3b } from '../../../../admin-views/nav/nav'
import { Icon as Icon_3b66ca5781477a1211ce0b6b27e482a6 } from '../../../../admin-views/brand/logo'
import { Logo as Logo_3b66ca5781477a1211ce0b6b27e482a6 } from '../../../../admin-views/brand/logo'
import { SubscriberWording as SubscriberWording_cae226537181ffecc8965c4ae0d3854d } from '../../../../admin-views/subscribers/wording'
import { TodayView as TodayView_35e91eaa7114443e44ef8e5e1f6f3dee } from '../../../../admin-views/today/view'
import { BookingsView as BookingsView_b4fa52a998732c13a7945fac3c6719f7 } from '../../../../admin-views/departures/views'
import { TravellersView as TravellersView_b4fa52a998732c13a7945fac3c6719f7 } from '../../../../admin-views/departures/views'
import { RoomsView as RoomsView_b4fa52a998732c13a7945fac3c6719f7 } from '../../../../admin-views/departures/views'
import { MessagesView as MessagesView_b4fa52a998732c13a7945fac3c6719f7 } from '../../../../admin-views/departures/views'
import { CostsView as CostsView_b4fa52a998732c13a7945fac3c6719f7 } from '../../../../admin-views/departures/views'
import { SeasonView as SeasonView_a7daa8a59f7c9b9f8e78abb4d6086fa1 } from '../../../../admin-views/seasons/season-view'
import { CopyView as CopyView_759717cdf6424fe78d4c445aad5dd451 } from '../../../../admin-views/seasons/copy-view'
import { PeopleView as PeopleView_cbd5948ea32f9331ef983748b8417fd8 } from '../../../../admin-views/people/search-view'
import { PersonView as PersonView_ea371c78e86cc9a3a2e674ac6732db2f } from '../../../../admin-views/people/view'
import { EnterBookingView as EnterBookingView_344a952c948ec6a06d6bd07aa7c53691 } from '../../../../admin-views/bookings/enter-view'
import { QuoteEditorView as QuoteEditorView_24917ea5187baa35d2f248602277f8a3 } from '../../../../admin-views/quotes/editor-view'
import { ImportBookingsView as ImportBookingsView_33a592e4686226204bb026936f024e86 } from '../../../../admin-views/booking-files/import-view'
import { BankStatementView as BankStatementView_05fe295cd0c284d21f0f072f5c16f833 } from '../../../../admin-views/bank-statements/view'
import { ImportView as ImportView_4d4f21e8297089d6d776843fe3c0f2e0 } from '../../../../admin-views/subscribers/import-view'
import { ImportRedirectsView as ImportRedirectsView_d8ab310c8961de0fc86f91263d1b0c3a } from '../../../../admin-views/redirects/import-view'
import { AfterRestoreView as AfterRestoreView_567dfecd4c9bade761279a583308e08f } from '../../../../admin-views/after-restore/view'
import { PersonalDataView as PersonalDataView_a2cc07d08be54be9610bdb13b0f5ff25 } from '../../../../admin-views/personal-data/view'
import { RetentionView as RetentionView_d69f63d2100f0c199ce677519f331716 } from '../../../../admin-views/retention/view'
import { CalendarView as CalendarView_f1f4e34aef4a2db4344d29c5cbc0d21e } from '../../../../admin-views/calendar/view'
import { LiveView as LiveView_455b19eed299c9f1e0f3d0ddfc6ed70e } from '../../../../admin-views/reports/views'
import { SummaryView as SummaryView_455b19eed299c9f1e0f3d0ddfc6ed70e } from '../../../../admin-views/reports/views'
import { LeadsView as LeadsView_455b19eed299c9f1e0f3d0ddfc6ed70e } from '../../../../admin-views/reports/views'
import { AnalyticsView as AnalyticsView_455b19eed299c9f1e0f3d0ddfc6ed70e } from '../../../../admin-views/reports/views'
import { FinanceView as FinanceView_4c92fcce2a085b5b2920184225619566 } from '../../../../admin-views/books/finance-view'
import { RecordsView as RecordsView_8c091a0992369027d488cf6f99969de5 } from '../../../../admin-views/books/records-view'
import { AdvertisingView as AdvertisingView_95247b4976c395321e1cbb11d0b7cc91 } from '../../../../admin-views/advertising/view'
import { CampaignsView as CampaignsView_e060ffb9b39f77459090bfdfe9a2c70c } from '../../../../admin-views/campaigns/view'
import { SecondFactorView as SecondFactorView_e4fc083c523813fbeb09a4bdc492b57f } from '../../../../admin-views/accounts/second-factor-view'
import { WebsiteView as WebsiteView_d2155b363d0402a8ab572ac360b231ed } from '../../../../admin-views/nav/overview'
import { SettingsView as SettingsView_d2155b363d0402a8ab572ac360b231ed } from '../../../../admin-views/nav/overview'
import { LaunchChecklistView as LaunchChecklistView_c204befbed0f28f84d9e1f780f1ee12e } from '../../../../admin-views/system-test/view'
import { SetUpView as SetUpView_454a94a1e9fa42111d9f8b5218d61eab } from '../../../../admin-views/set-up/views'
import { SamplesView as SamplesView_454a94a1e9fa42111d9f8b5218d61eab } from '../../../../admin-views/set-up/views'
import { SystemTestView as SystemTestView_c204befbed0f28f84d9e1f780f1ee12e } from '../../../../admin-views/system-test/view'
import { LoginView as LoginView_e98aa4fbe667c51c06b21d3f33999900 } from '../../../../admin-views/accounts/sign-in-views'
import { ForgotView as ForgotView_e98aa4fbe667c51c06b21d3f33999900 } from '../../../../admin-views/accounts/sign-in-views'
import { FirstStepView as FirstStepView_e98aa4fbe667c51c06b21d3f33999900 } from '../../../../admin-views/accounts/sign-in-views'
import { ResetView as ResetView_e98aa4fbe667c51c06b21d3f33999900 } from '../../../../admin-views/accounts/sign-in-views'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'

/** @type import('payload').ImportMap */
export const importMap = {
  "/admin-views/saves/save-guard#SaveGuard": SaveGuard_4b043613fcf9d1c3eb8a1c7003659e0e,
  "/admin-views/inquiries/overview#InquiryOverview": InquiryOverview_180b1bfab510faca2e956cfcf482bbb5,
  "/admin-views/records/cells#OptionalCell": OptionalCell_4a8ac1306bb7c31de473ae730a3a7c3a,
  "/admin-views/records/corrections#Corrections": Corrections_63a4f8e0ecd144daeab4107c9fef3c82,
  "/admin-views/times/moment-filter#MomentFilter": MomentFilter_816a4c154fecd2f4e1663f060b560e26,
  "/admin-views/times/moment-field#MomentField": MomentField_4c0718527f725cb7946dd286d8406d63,
  "/admin-views/records/cells#BadgeCell": BadgeCell_4a8ac1306bb7c31de473ae730a3a7c3a,
  "/admin-views/reports/source-name#SourceCell": SourceCell_86cf1f0fd5dee1a16e0d02b79ab74f17,
  "/admin-views/reports/source-name#SourceField": SourceField_86cf1f0fd5dee1a16e0d02b79ab74f17,
  "/admin-views/quotes/overview#QuoteOverview": QuoteOverview_d1ff92c609372397171dff7989ea504b,
  "/admin-views/records/cells#VersionCell": VersionCell_4a8ac1306bb7c31de473ae730a3a7c3a,
  "/admin-views/fields/cells#EuroCell": EuroCell_8218d5a9438c0823e2564a9d937ae1a2,
  "/admin-views/fields/euro-field#EuroField": EuroField_7426a83e3cb00e4925dd569d01e0d1c4,
  "/admin-views/fields/cells#DayCell": DayCell_8218d5a9438c0823e2564a9d937ae1a2,
  "/admin-views/fields/day-field#DayField": DayField_cae8e85824703c4e0600c02fe7b655cd,
  "/admin-views/fields/cells#TickCell": TickCell_8218d5a9438c0823e2564a9d937ae1a2,
  "/admin-views/bookings/overview#BookingOverview": BookingOverview_5f7b725b79c03b61063af1dc91302528,
  "/admin-views/bookings/seatless-rows#SeatlessRows": SeatlessRows_97c03876225895d064710a966dba6d6f,
  "/admin-views/fields/row-label#RowLabel": RowLabel_39b3e97e21c41e4d31538639fdd6d4df,
  "/admin-views/bookings/timeline#Timeline": Timeline_1aa228f6ece3b0126ed5105c7f414342,
  "/admin-views/bookings/sidebar#BookerHeading": BookerHeading_64f41fa081e72ce1fc9909aa95cf7e25,
  "/admin-views/bookings/sidebar#BookingSidebar": BookingSidebar_64f41fa081e72ce1fc9909aa95cf7e25,
  "/admin-views/bookings/list-cells#StateCell": StateCell_e59a779f22c323732e495269edf5a021,
  "/admin-views/bookings/list-cells#DueCell": DueCell_e59a779f22c323732e495269edf5a021,
  "/admin-views/bookings/payment-notice#PaymentNotice": PaymentNotice_0c3ecc4bcc33a24bcc7d6349325a6092,
  "/admin-views/bookings/shortcuts#EnterBooking": EnterBooking_7cefe1abe279dae9341e83f7be85686d,
  "/admin-views/departures/list-cells#SoldCell": SoldCell_f20ce496039e2d4463c99cc27dbf613e,
  "/admin-views/departures/list-cells#StateCell": StateCell_f20ce496039e2d4463c99cc27dbf613e,
  "/admin-views/fields/time-zone-field#TimeZoneField": TimeZoneField_5c8a327903edcb664f6c9360ee958419,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalCell": RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalField": RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#LexicalDiffComponent": LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/client#FixedToolbarFeatureClient": FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/admin-views/content/paste/paste-feature#PasteFeature": PasteFeature_524f8f922945427f5f9b92c316ff4b16,
  "@payloadcms/richtext-lexical/client#LinkFeatureClient": LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BlockquoteFeatureClient": BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#OrderedListFeatureClient": OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnorderedListFeatureClient": UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BoldFeatureClient": BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ItalicFeatureClient": ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#HeadingFeatureClient": HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ParagraphFeatureClient": ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/admin-views/departures/form#DepartureForm": DepartureForm_b09d6010fe93481124b14d725613f1f3,
  "/admin-views/departures/list#DepartureList": DepartureList_f3185d0510a3090fcd18774f6d3ce72a,
  "/admin-views/waiting-list/overview#WaitingOverview": WaitingOverview_bfd7e4ee840b942f41dfc2c2c5992124,
  "/admin-views/records/cells#TravellersCell": TravellersCell_4a8ac1306bb7c31de473ae730a3a7c3a,
  "/admin-views/reviews/overview#ReviewOverview": ReviewOverview_43898da28514dc75064f14b0ef668ee4,
  "/admin-views/records/cells#StarsCell": StarsCell_4a8ac1306bb7c31de473ae730a3a7c3a,
  "/admin-views/records/cells#FlagCell": FlagCell_4a8ac1306bb7c31de473ae730a3a7c3a,
  "/admin-views/selling/extra-taken#ExtraTaken": ExtraTaken_6b9a1d1ef6c9be0c0c28274215887cad,
  "/admin-views/selling/code-uses#CodeUses": CodeUses_564319472ace91971ae79b6f307087e3,
  "/admin-views/ledger/cells#DayPaidCell": DayPaidCell_995ed70c8978c33079e20b5bebc35f5b,
  "/admin-views/ledger/cells#PayerCell": PayerCell_995ed70c8978c33079e20b5bebc35f5b,
  "/admin-views/records/cells#ModeCell": ModeCell_4a8ac1306bb7c31de473ae730a3a7c3a,
  "/admin-views/bank-statements/link#StatementShortcut": StatementShortcut_fa10cfa706bc92bfd95434b50661bebb,
  "/admin-views/bookings/shortcuts#LedgerExport": LedgerExport_7cefe1abe279dae9341e83f7be85686d,
  "/admin-views/ledger/payment-view#PaymentView": PaymentView_61f2b0873a4fb61fa8f384559678569d,
  "/admin-views/ledger/refund-view#RefundView": RefundView_bb7503002f9657fa3251c707998ca33a,
  "/admin-views/invoices/overview#InvoiceOverview": InvoiceOverview_6a33f37e72d00e501a50058da0e907c3,
  "/admin-views/invoices/list-tools#InvoiceListTools": InvoiceListTools_7623d863c81ba085d688e4e38e3e3414,
  "/admin-views/books/cells#AmountCell": AmountCell_ed30ac530fc2f82a102456f13684856b,
  "/admin-views/books/rate-field#RateField": RateField_3ac64d85af80b8efde0641a13f54eb2a,
  "/admin-views/schedules/notice#ScheduleNotice": ScheduleNotice_a49ff96a223cbc97739c3101f8f79fab,
  "/admin-views/fields/open-new-rows#OpenNewRows": OpenNewRows_226c0d6748d9d3ba7692e3cf49e49fc9,
  "/admin-views/maps/position-field#PositionField": PositionField_99c6bb5b70fb8569882ec3428fe0cac2,
  "/admin-views/documents/documents-panel#TourDocuments": TourDocuments_16331252e5619cd672d179af30ed9531,
  "/admin-views/questions/question-label#QuestionLabel": QuestionLabel_daeace44f9c764cd0922eb61bdd81652,
  "@payloadcms/plugin-seo/client#OverviewComponent": OverviewComponent_a8a977ebc872c5d5ea7ee689724c0860,
  "@payloadcms/plugin-seo/client#MetaTitleComponent": MetaTitleComponent_a8a977ebc872c5d5ea7ee689724c0860,
  "@payloadcms/plugin-seo/client#MetaDescriptionComponent": MetaDescriptionComponent_a8a977ebc872c5d5ea7ee689724c0860,
  "@payloadcms/plugin-seo/client#MetaImageComponent": MetaImageComponent_a8a977ebc872c5d5ea7ee689724c0860,
  "@payloadcms/plugin-seo/client#PreviewComponent": PreviewComponent_a8a977ebc872c5d5ea7ee689724c0860,
  "/admin-views/schedules/panel#SchedulePanel": SchedulePanel_ae795c4a802430885551b7e2b6ec6518,
  "/admin-views/schedules/cell#ScheduleCell": ScheduleCell_3aef9cf979afc6b94281ce2aad8db3bf,
  "/admin-views/content/status-cell#StatusCell": StatusCell_273a777dae347f0437f305126aefc338,
  "/admin-views/content/private-trip#TourDescription": TourDescription_f604336c3684d93745dd1f1c807a892a,
  "/admin-views/content/unsaved-draft#UnsavedDraft": UnsavedDraft_c6657b97182be79f798318e3cea51252,
  "/admin-views/content/private-trip#PublishTour": PublishTour_f604336c3684d93745dd1f1c807a892a,
  "/admin-views/fields/link-label#LinkLabel": LinkLabel_bb0c0c8f52b2bb5e608bc035a4f9c5d5,
  "/admin-views/blocks/label#BlockLabel": BlockLabel_06507f5abdda48e9b9506cfa60651190,
  "/admin-views/content/photo-upload#PhotoUpload": PhotoUpload_9ad531fea2437e4f9b90fd3c3cdd26b6,
  "/admin-views/downloads/file-field#FileField": FileField_c5ba719be0d41b9da3ac14fb1273e61c,
  "/admin-views/downloads/no-mail-notice#NoMailNotice": NoMailNotice_655d3df0e8e7a2b2617098bf013fb2f9,
  "@payloadcms/richtext-lexical/client#BlocksFeatureClient": BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "/admin-views/content/draft-status#DraftStatus": DraftStatus_b99852a7d6457d0b6432bcf4e7d0b45a,
  "@payloadcms/ui#FieldLabel": FieldLabel_3817bf644402e67bfe6577f60ef982de,
  "/admin-views/journal/focus-title#FocusTitle": FocusTitle_f597038bed44a5401cf96868e71db9a5,
  "/admin-views/journal/announce-panel#AnnouncePanel": AnnouncePanel_4c24821b4a4cc28056a0b0d938f35f59,
  "/admin-views/redirects/target-cell#TargetCell": TargetCell_0c949915df0d7f9ad52bfbad869bf391,
  "/admin-views/redirects/list-parts#MissingSection": MissingSection_3d29a39ad9f976046b47b302b94dca24,
  "/admin-views/redirects/list-parts#ListButtons": ListButtons_3d29a39ad9f976046b47b302b94dca24,
  "/admin-views/subscribers/subscriber-actions#SubscriberActions": SubscriberActions_3341d447dd81e090ff7aaff4a84cd3df,
  "/admin-views/subscribers/list-summary#ListSummary": ListSummary_864a27769d746bb6f89debf2297d60f9,
  "/admin-views/announcements/announcement-preview#AnnouncementPreview": AnnouncementPreview_8544e908bc2fc87c4e325fa873ad4dd8,
  "/admin-views/mail/mail-notice#MailNotice": MailNotice_20b6c940ddd107d54fc0ca554554a6ab,
  "/admin-views/announcements/group-field#GroupField": GroupField_491a35db6d98597b21b9a0fa90a63af0,
  "/admin-views/announcements/sending-panel#SendingPanel": SendingPanel_be98ec2d18b8bb7e6cf71a0c4c738860,
  "/admin-views/mail/failed-mail#FailedMail": FailedMail_c0750ba77e9165515c6caa488b770c98,
  "/admin-views/mail/message-view#MessageView": MessageView_96ebe0b89dd78120ae7b06645b994736,
  "/admin-views/inquiries/attachments-field#AttachmentsField": AttachmentsField_6b95c1974ddc9e2afad1ab0a4e4d8aa3,
  "/admin-views/advertising/live-size#LiveSize": LiveSize_0dc2952d246a7ba7a3491e39ebfb01c3,
  "/admin-views/advertising/in-use#InUse": InUse_4028d6c2a824939b778e48539c95e7ee,
  "/admin-views/accounts/current-password#CurrentPassword": CurrentPassword_9902c52a7d204af341d7effe9fd3c0f0,
  "/admin-views/accounts/notices#SecondFactorStatus": SecondFactorStatus_bce218350b1fde70ee0d007460957d5d,
  "/admin-views/content/draft-status#AlwaysPublished": AlwaysPublished_b99852a7d6457d0b6432bcf4e7d0b45a,
  "/admin-views/brand/logo-field#LogoField": LogoField_5df790fb99f87ed1f5f37a6eb8d3ab66,
  "/admin-views/brand/accent-field#AccentField": AccentField_015eba6934f1de9f6c65ddc14268f7e6,
  "/admin-views/brand/preview#BrandPreview": BrandPreview_79bed113b6e19e62ed2b0aa3c0539964,
  "/admin-views/mail/wording-screen#WordingScreen": WordingScreen_24c31ce57bf99736e3eb376d2f274a8a,
  "/admin-views/bookings/payment-notice#ProviderStates": ProviderStates_0c3ecc4bcc33a24bcc7d6349325a6092,
  "/admin-views/accounts/notices#SecondFactorLink": SecondFactorLink_bce218350b1fde70ee0d007460957d5d,
  "/admin-views/nav/nav#Nav": Nav_3cadb14661afb7fa671dea07a210fc3b,
  "/admin-views/brand/logo#Icon": Icon_3b66ca5781477a1211ce0b6b27e482a6,
  "/admin-views/brand/logo#Logo": Logo_3b66ca5781477a1211ce0b6b27e482a6,
  "/admin-views/subscribers/wording#SubscriberWording": SubscriberWording_cae226537181ffecc8965c4ae0d3854d,
  "/admin-views/today/view#TodayView": TodayView_35e91eaa7114443e44ef8e5e1f6f3dee,
  "/admin-views/departures/views#BookingsView": BookingsView_b4fa52a998732c13a7945fac3c6719f7,
  "/admin-views/departures/views#TravellersView": TravellersView_b4fa52a998732c13a7945fac3c6719f7,
  "/admin-views/departures/views#RoomsView": RoomsView_b4fa52a998732c13a7945fac3c6719f7,
  "/admin-views/departures/views#MessagesView": MessagesView_b4fa52a998732c13a7945fac3c6719f7,
  "/admin-views/departures/views#CostsView": CostsView_b4fa52a998732c13a7945fac3c6719f7,
  "/admin-views/seasons/season-view#SeasonView": SeasonView_a7daa8a59f7c9b9f8e78abb4d6086fa1,
  "/admin-views/seasons/copy-view#CopyView": CopyView_759717cdf6424fe78d4c445aad5dd451,
  "/admin-views/people/search-view#PeopleView": PeopleView_cbd5948ea32f9331ef983748b8417fd8,
  "/admin-views/people/view#PersonView": PersonView_ea371c78e86cc9a3a2e674ac6732db2f,
  "/admin-views/bookings/enter-view#EnterBookingView": EnterBookingView_344a952c948ec6a06d6bd07aa7c53691,
  "/admin-views/quotes/editor-view#QuoteEditorView": QuoteEditorView_24917ea5187baa35d2f248602277f8a3,
  "/admin-views/booking-files/import-view#ImportBookingsView": ImportBookingsView_33a592e4686226204bb026936f024e86,
  "/admin-views/bank-statements/view#BankStatementView": BankStatementView_05fe295cd0c284d21f0f072f5c16f833,
  "/admin-views/subscribers/import-view#ImportView": ImportView_4d4f21e8297089d6d776843fe3c0f2e0,
  "/admin-views/redirects/import-view#ImportRedirectsView": ImportRedirectsView_d8ab310c8961de0fc86f91263d1b0c3a,
  "/admin-views/after-restore/view#AfterRestoreView": AfterRestoreView_567dfecd4c9bade761279a583308e08f,
  "/admin-views/personal-data/view#PersonalDataView": PersonalDataView_a2cc07d08be54be9610bdb13b0f5ff25,
  "/admin-views/retention/view#RetentionView": RetentionView_d69f63d2100f0c199ce677519f331716,
  "/admin-views/calendar/view#CalendarView": CalendarView_f1f4e34aef4a2db4344d29c5cbc0d21e,
  "/admin-views/reports/views#LiveView": LiveView_455b19eed299c9f1e0f3d0ddfc6ed70e,
  "/admin-views/reports/views#SummaryView": SummaryView_455b19eed299c9f1e0f3d0ddfc6ed70e,
  "/admin-views/reports/views#LeadsView": LeadsView_455b19eed299c9f1e0f3d0ddfc6ed70e,
  "/admin-views/reports/views#AnalyticsView": AnalyticsView_455b19eed299c9f1e0f3d0ddfc6ed70e,
  "/admin-views/books/finance-view#FinanceView": FinanceView_4c92fcce2a085b5b2920184225619566,
  "/admin-views/books/records-view#RecordsView": RecordsView_8c091a0992369027d488cf6f99969de5,
  "/admin-views/advertising/view#AdvertisingView": AdvertisingView_95247b4976c395321e1cbb11d0b7cc91,
  "/admin-views/campaigns/view#CampaignsView": CampaignsView_e060ffb9b39f77459090bfdfe9a2c70c,
  "/admin-views/accounts/second-factor-view#SecondFactorView": SecondFactorView_e4fc083c523813fbeb09a4bdc492b57f,
  "/admin-views/nav/overview#WebsiteView": WebsiteView_d2155b363d0402a8ab572ac360b231ed,
  "/admin-views/nav/overview#SettingsView": SettingsView_d2155b363d0402a8ab572ac360b231ed,
  "/admin-views/system-test/view#LaunchChecklistView": LaunchChecklistView_c204befbed0f28f84d9e1f780f1ee12e,
  "/admin-views/set-up/views#SetUpView": SetUpView_454a94a1e9fa42111d9f8b5218d61eab,
  "/admin-views/set-up/views#SamplesView": SamplesView_454a94a1e9fa42111d9f8b5218d61eab,
  "/admin-views/system-test/view#SystemTestView": SystemTestView_c204befbed0f28f84d9e1f780f1ee12e,
  "/admin-views/accounts/sign-in-views#LoginView": LoginView_e98aa4fbe667c51c06b21d3f33999900,
  "/admin-views/accounts/sign-in-views#ForgotView": ForgotView_e98aa4fbe667c51c06b21d3f33999900,
  "/admin-views/accounts/sign-in-views#FirstStepView": FirstStepView_e98aa4fbe667c51c06b21d3f33999900,
  "/admin-views/accounts/sign-in-views#ResetView": ResetView_e98aa4fbe667c51c06b21d3f33999900,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1
}
