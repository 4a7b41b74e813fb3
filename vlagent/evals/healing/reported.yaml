# Model-written sites that are only for reporting: nothing is tuned to them. See practice.yaml for the notation.
- name: vet
  links: [Register a pet > Add your animal, Opening hours, Vaccinations > Jabs and boosters, Emergencies, "> Shop"]
  type: [+Pet name > Name of your pet, +Breed, "!Microchip number > Chip ID", +Owner > Owner's name, Colour > Coat colour, "> Referral code"]
  select: [+Species > Kind of animal, Sex]
  check: [+Neutered > Spayed or neutered, Insured]
  buttons: [Register > Register pet, Cancel]
- name: gym
  links: [Join now > Become a member, Classes > Class timetable, Trainers, Prices]
  type: [+Name > Full name, +Mobile number > Mobile phone, "!Emergency contact > Who to call in an emergency", +Email, Fitness goals > Your goals]
  select: [+Plan > Membership type, Home club > Preferred gym]
  check: [Locker > Rent a locker, +I accept the rules > I agree to the club rules, "> Towel service"]
  buttons: [Join > Start membership, Book a trial, Back]
- name: utility
  links: [Submit a reading > Give a meter reading, My bills > Statements, Tariffs, Moving home]
  type: [+Account number > Customer number, "!Meter reading > Reading on the meter", +Date read > Date of reading, +Postcode, "Comments > Anything else?"]
  select: [+Fuel > Gas or electricity]
  buttons: [Submit reading > Send, Clear > Start again]
- name: restaurant
  links: [Book a table > Reservations, Menu > Food and drink, Gift cards > Vouchers, Find us]
  type: [+Party size > Number of people, +Date, "!Telephone > Contact number", +Surname > Family name, Occasion, "> Allergies"]
  select: [+Time > Sitting, Area > Seating area]
  check: [High chair, +Text me a reminder > Send an SMS reminder]
  buttons: [Confirm booking > Reserve table, Join the waiting list, Cancel]
- name: tracker
  links: [Report a bug > New issue, Boards, Releases > Versions, Wiki > Documentation]
  type: [+Summary > Title, "!Steps to reproduce > How to reproduce it", +Expected result > Expected behaviour, +Actual result > What happened instead, Environment]
  select: [+Severity > Impact, +Component, Assignee > Assigned to]
  buttons: [Create > Create issue, Preview, Cancel, "> Use a template"]
- name: pharmacy
  links: [Order a refill > Repeat prescription, Store finder > Branches, Advice, My orders > Order history]
  type: [+Medicine > Medication name, "!Dose > Strength", +Prescriber > Prescribing doctor, +Patient ID, Notes for the pharmacist]
  select: [+Pickup store > Collect at]
  check: [+Generic is fine > Allow a generic substitute, Child-proof cap]
  buttons: [Order > Request refill, Save for later]
- name: procurement
  links: [New requisition > Raise a purchase request, Catalogue > Products, Contracts, Budgets, "> Analytics"]
  type: [+Item > Item description, +Quantity > How many, "!Unit price > Price each", +Needed by > Required date, +Justification, Supplier reference, "> Asset tag"]
  select: [+Cost centre > Charge to, Approver]
  buttons: [Send for approval > Request approval, Save draft, Discard > Delete]
- name: airline
  links: [Lost baggage > Report a missing bag, Check in > Online check-in, Flight status, Miles > Loyalty]
  type: [+Booking reference > Confirmation code, "!Bag tag > Baggage tag number", +Flight > Flight no., "+Delivery address > Where should we bring it?", Contents]
  select: [+Bag colour > Color, Bag type]
  buttons: [File report > Submit, Go back > Previous]
- name: leave
  links: [Request leave > Book time off, Team calendar > Who is away, Payslips, Policies > Handbook]
  type: [+First day > Start date, "!Last day > End date", +Cover > Covered by, Reason > Comment]
  select: [+Leave type > Type of absence, +Manager]
  check: [Half day, +Notify my team > Tell my colleagues]
  buttons: [Request > Send request, Cancel, "> Check my balance"]
- name: listings
  links: [Sell an item > Create a listing, Watchlist > Saved items, Messages, Purchases > Things I bought]
  type: [+Title, +Price > Asking price, "!Brand > Manufacturer", +Description > Tell buyers about it, Size, Postage > Shipping cost]
  select: [+Condition > Item condition, Category]
  check: [+Accept offers > Open to offers, Collection only > Local pickup only]
  buttons: [List item > Post listing, Save draft > Keep as draft, Preview]
- name: visitors
  links: [Invite a visitor > Pre-register a guest, Desks > Book a desk, Meeting rooms, Deliveries > Post room]
  type: [+Visitor name > Guest's name, +Visitor email > Guest's email, "!Host > Person to visit", +Company, Car registration > Licence plate, "> Accessibility needs"]
  select: [+Building > Site, Floor]
  check: [+Wi-Fi access > Needs guest Wi-Fi, NDA required]
  buttons: [Invite > Send invitation, Cancel > Close]
- name: warranty
  links: [Register a product > Activate your warranty, Manuals > User guides, Spare parts, Repairs > Service]
  type: [+Serial number > Serial no., +Model, "!Purchase date > Date bought", "+Retailer > Where did you buy it?", Receipt number]
  select: [+Country > Country or region, Product line > Range]
  check: [Product news > Keep me informed, +I am the first owner > I bought it new]
  buttons: [Continue > Finish, Reset]
