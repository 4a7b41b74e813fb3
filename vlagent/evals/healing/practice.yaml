# Model-written sites for finding faults and choosing thresholds.
# "Old > New" is a label before and after the change, and "> New" a control that the change adds. "+" marks what
# the flow uses, and "!" also the control that some variants remove. The first link and button are the flow's.
- name: shop
  links: [Checkout > Go to checkout, Continue shopping > Back to the shop, Wish list, Help > Support]
  type: [+Full name > Your name, +Street address > Street and number, "!Postcode > ZIP code", +City, Coupon > Discount code, Company]
  check: [+Gift wrap > Wrap as a gift, Newsletter > Send me offers]
  buttons: [Place order > Submit order, Save for later, Empty basket > Clear cart]
- name: clinic
  links: [Book an appointment > Schedule a visit, Prescriptions, Test results > Lab results, Contact]
  type: [+Patient name > Name of patient, "!Date of birth > Birth date", +Phone > Telephone number, +Reason for visit, Insurance number > Policy number]
  select: [+Doctor > Physician, Clinic > Location]
  buttons: [Book > Book now, Cancel, Join waiting list]
- name: expenses
  links: [New expense > Add an expense, Reports, Approvals > Waiting for me, Settings > Preferences]
  type: [+Merchant > Vendor, "!Amount > Total amount", +Description, Tax > VAT, Project code]
  select: [+Category > Expense type, Currency]
  check: [Billable > Bill to client]
  buttons: [Submit > Submit for approval, Discard, Add another]
- name: helpdesk
  links: [Open a ticket > Create ticket, My tickets, Knowledge base > Help articles, Status]
  type: [+Subject > Summary, +Email > Email address, "!Description > Describe the problem", Order number, CC]
  select: [+Priority > Urgency, Product]
  buttons: [Send > Send request, Reset > Clear form]
- name: staff
  links: [Add employee > New employee, Directory > People, Payroll, Time off > Leave]
  type: [+First name > Given name, "!Last name > Surname", +Job title > Position, +Work email, Middle name, Personal email]
  select: [+Department > Team, Office]
  buttons: [Save > Save employee, Cancel > Back, Delete]
- name: bank
  links: [Make a transfer > Transfer money, Statements, Cards, Standing orders > Recurring payments]
  type: [+Recipient > Payee name, +IBAN, "!Amount > Amount in EUR", +Reference > Payment reference, Note to self]
  check: [Save recipient > Remember this payee, +Instant > Instant transfer]
  buttons: [Send money > Send payment, Schedule for later, Cancel]
- name: library
  links: [Add a book > New title, Loans, Members > Readers, Catalogue search]
  type: [+Title > Book title, "!Author > Written by", +ISBN > ISBN number, +Publisher, Translator, Year > Year of publication]
  select: [+Shelf > Shelf location, Language]
  buttons: [Add to catalogue > Save to catalog, Print label, Cancel]
- name: hotel
  links: [Reserve a room > Book your stay, Restaurant, Gallery > Photos, Directions > Getting here]
  type: [+Check-in > Arrival, "!Check-out > Departure", +Guest name, +Guests > Number of guests, Special requests, Promo code]
  check: [+Breakfast > Include breakfast, Parking]
  buttons: [Reserve > Confirm reservation, Start over]
- name: invoices
  links: [Enter invoice > Record a bill, Suppliers > Vendors, Payments, Export]
  type: [+Invoice number > Invoice no., "!Invoice date > Date of issue", +Due date > Payment due, +Total, Net amount, PO number > Purchase order]
  select: [+Supplier > Vendor, Cost centre]
  buttons: [Save invoice > Save, Reject invoice, Close]
- name: crm
  links: [New contact > Add contact, Deals > Opportunities, Tasks, Import contacts]
  type: [+Name > Contact name, +Company > Organisation, "!Mobile > Cell phone", +Email, Website > Homepage, Notes]
  select: [+Lead source > How they found us, Owner]
  buttons: [Create > Create contact, Cancel]
- name: parcels
  links: [Ship a parcel > Send a package, Track > Track a parcel, Prices > Rates, Returns]
  type: [+Sender > From, "!Recipient > Recipient name", +Weight > Weight (kg), +Contents, Declared value, Length]
  check: [+Signature required > Require a signature, Insurance > Insure this parcel]
  buttons: [Buy label > Purchase label, Get a quote, Clear]
- name: school
  links: [Enrol a student > Register a pupil, Timetable > Schedule, Grades, Attendance]
  type: [+Student name > Pupil's name, "!Parent name > Name of guardian", +Home address > Address, +Parent phone, Allergies, Previous school]
  select: [+Year group > Class year, House]
  buttons: [Enrol > Complete enrolment, Save draft, Cancel]
- name: account
  links: [Edit profile > Update your profile, Security, Billing > Plans and billing, Sign out > Log out]
  type: [+Display name > Public name, "!Bio > About you", +Location, Website]
  select: [+Time zone > Timezone, Language]
  check: [+Email notifications > Notify me by email, SMS notifications > Notify me by text]
  buttons: [Save changes > Update, Delete account, Cancel > Discard changes]
- name: warehouse
  links: [Receive goods > Goods receipt, Stock levels > Inventory, Pick lists, Stocktake]
  type: [+SKU > Item code, "!Quantity > Qty received", +Batch > Batch number, +Delivery note, Expiry date > Best before, Comment]
  select: [+Bin > Storage bin, Unit]
  buttons: [Post receipt > Book receipt, Report damage, Back]
- name: events
  links: [Register > Sign up, Programme > Agenda, Speakers, Venue]
  type: [+Attendee > Attendee name, +E-mail > Your email, "!Employer > Company", Dietary needs > Dietary requirements, Twitter handle]
  select: [+Ticket type > Ticket, T-shirt size]
  check: [+I accept the terms > I agree to the terms and conditions, Share my details with sponsors]
  buttons: [Complete registration > Finish, Back]
- name: insurance
  links: [File a claim > Make a claim, My policies, Get a quote, Documents > Paperwork]
  type: [+Policy number > Policy ID, "+Date of incident > When did it happen?", "!Estimated cost > Estimated damage", +What happened, Police report number, Witness]
  check: [+I confirm this is true > I declare that this is accurate, Someone was injured]
  buttons: [Submit claim > Send claim, Save and exit, Withdraw claim]
- name: blog
  links: [Write a post > New article, Comments, Media > Library, Appearance > Themes]
  type: [+Title > Headline, +Body > Content, "!Tags > Keywords", +Slug, Excerpt > Summary]
  check: [+Allow comments > Enable comments, Pin to top > Sticky]
  buttons: [Publish > Publish now, Save draft, Preview, Move to trash]
- name: cars
  links: [Rent a car > Hire a vehicle, Fleet > Our cars, Offers > Deals, Manage booking]
  type: [+Pick-up location > Collect from, "!Return location > Drop-off location", +Driver name > Name of driver, +Licence number, Flight number]
  select: [+Car class > Vehicle category, Fuel policy]
  check: [Child seat, +GPS > GPS navigation]
  buttons: [Continue > Next, Back > Previous]
- name: permits
  links: [Apply for a permit > Start an application, Pay a fine, Bin collection > Waste collection, Council tax]
  type: [+Applicant > Applicant's full name, "!Number plate > Vehicle registration", +Street, +House number > House no., Flat > Apartment]
  select: [+Duration > Permit length, Zone]
  buttons: [Apply > Submit application, Cancel application]
- name: timesheet
  links: [Log time > Add time entry, This week, Projects, Invoices > Billing]
  type: [+Date > Day, "!Hours > Hours worked", "+Task > What did you work on?", Break > Break minutes]
  select: [+Project, +Client > Customer]
  check: [Overtime]
  buttons: [Add entry > Save entry, Start timer, Cancel]
- name: servers
  links: [Create server > Launch instance, Volumes > Disks, Networks, API keys > Access tokens]
  type: [+Hostname > Server name, "!Disk size > Storage (GB)", +SSH key, Labels > Tags]
  select: [+Region > Data centre region, +Image > Operating system image]
  check: [+Backups > Enable automatic backups, IPv6]
  buttons: [Create > Create instance, Estimate cost, Cancel]
- name: jobs
  links: [Apply now > Apply for this job, All vacancies > Open positions, About us, Benefits > Perks]
  type: [+Your name > Full name, +Email > Contact email, "!Expected salary > Salary expectation", +Start date > Available from, Current salary, LinkedIn]
  check: [+I may work in the EU > I am authorised to work in the EU, Keep my details on file]
  buttons: [Send application > Submit, Clear]
- name: rentals
  links: [Report a repair > Request maintenance, Pay rent, My lease > Tenancy agreement, Messages > Inbox]
  type: [+Unit > Unit number, +Problem > Describe the issue, "!Best time to call > Preferred contact time", +Phone, Pets]
  select: ["+Room > Which room?", Urgency]
  check: [+Permission to enter > You may enter when I am out]
  buttons: [Submit request > Send, Cancel]
- name: donations
  links: [Donate > Make a donation, Our work > What we do, Volunteer, News]
  type: [+Donor name > Your name, "!Amount > Donation amount", +Email, +Message > Leave a message, In memory of]
  select: ["+Frequency > How often?", Fund]
  check: [+Anonymous > Give anonymously, Cover the fees]
  buttons: [Donate now > Complete donation, Go back]
