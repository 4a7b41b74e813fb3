# More forms from business, technical, public and consumer software, in the format of forms.yaml. Model-written.

- thing: purchase order
  titles: [New purchase order, Raise an order]
  submit: [Raise order, Submit]
  goals: [Order some supplies, Raise a PO]
  fields:
    vendor: {labels: [Vendor, Supplier], called: [seller, firm we buy from], value: company}
    item: {labels: [Item, Description], called: [goods, merchandise], value: [toner cartridges, standing desks, safety goggles, packing tape, USB docks, whiteboard markers]}
    qty: {labels: [Quantity, Qty], called: [number of units, count], value: "%#"}
    due: {labels: [Needed by, Required date], called: [deadline], value: date}
    centre: {labels: [Cost centre, Department], called: [paying team, budget holder], options: [Facilities, Marketing, Engineering, Warehouse]}
    rush: {labels: [Expedite, Urgent], tick: [have it rushed], untick: [let it ship at normal speed]}
  tasks:
    - "Order {qty} {item} from {vendor}"
    - "We need {item} by {due}, so raise a PO and {+rush}have it rushed"
    - "Buy {item} and charge them to {centre}"
    - "PO: vendor {vendor}, qty {qty}, needed by {due}"
    - "Can you put in an order with {vendor} on behalf of {centre}?"
    - "Raise one with {centre} as the paying team and {due} as the deadline"
    - "Submit a purchase for item {item}, count {qty}; {-rush}normal speed will do"

- thing: sales quote
  titles: [New quote, Prepare an estimate]
  submit: [Create quote, Save]
  goals: [Prepare a quote, Price up a job]
  fields:
    client: {labels: [Customer, Client], called: [buyer, prospect], value: company}
    work: {labels: [Scope, Description], called: [job, service offered], value: [roof repairs, a website redesign, annual boiler servicing, office cleaning, a kitchen refit, two days of training]}
    total: {labels: [Total, Amount], called: [price, sum], value: "%#50"}
    until: {labels: [Valid until, Expires], called: [last day to accept], value: date}
    currency: {labels: [Currency], called: [denomination, money unit], options: [USD, EUR, GBP, CAD]}
  tasks:
    - "Quote {client} {total} for {work}"
    - "{client} asked what {work} would cost. Draw up an estimate of {total} {currency}"
    - "Make an offer to {client} that stands until {until}"
    - "Price {work} in {currency} and save the quote"
    - "New quote - customer {client}, total {total}"
    - "Create an estimate whose scope is {work} and whose last day to accept is {until}"
    - "Save a quote with {total} for the price and {currency} for the currency"

- thing: budget line
  titles: [Add budget line, Plan spending]
  submit: [Add line, Save]
  goals: [Budget for something, Set some money aside]
  fields:
    purpose: {labels: [Line item, Purpose], called: [what it pays for, heading], value: [trade show travel, cloud hosting, staff training, legal advice, laptop replacements, customer research]}
    amount: {labels: [Amount, Allocation], called: [sum, figure], value: "%#000"}
    quarter: {labels: [Quarter, Period], called: [part of the year], options: [Q1, Q2, Q3, Q4]}
    owner: {labels: [Owner, Responsible], called: [person in charge], value: name}
    carry: {labels: [Carry over, Roll forward], tick: [keep unspent money for later], untick: [let unspent money lapse]}
  tasks:
    - "Set aside {amount} for {purpose} in {quarter}"
    - "Give {owner} {amount} to spend on {purpose}"
    - "Budget for {purpose}, and {+carry}keep unspent money for later"
    - "{owner} will manage a new {quarter} line; please add it"
    - "Add a line: period {quarter}, allocation {amount}, owner {owner}"
    - "With {owner} as the person in charge, save a budget whose purpose is {purpose}"
    - "Plan a sum of {amount} but {-carry}let whatever is left lapse"

- thing: fixed asset
  titles: [Register asset, New fixed asset]
  submit: [Register, Save asset]
  goals: [Put something on the asset register, Capitalise a purchase]
  fields:
    name: {labels: [Asset name, Description], called: [equipment, item], value: [Forklift truck, Laser cutter, Boardroom projector, Backup generator, Delivery van, Espresso machine]}
    tag: {labels: [Tag number, Asset tag], called: [sticker, inventory code], value: "FA-#####"}
    cost: {labels: [Cost, Purchase price], called: [amount paid], value: "%#00"}
    bought: {labels: [Acquired, Purchase date], called: [day we got it], value: date}
    method: {labels: [Depreciation, Method], called: [write-down approach], options: [Straight line, Declining balance, Units of production]}
  tasks:
    - "Register the {name} we got on {bought} for {cost}"
    - "Put {name} on the books under {tag}"
    - "We paid {cost} for a new {name}; record it and write it down by {method}"
    - "Asset {name}, tag {tag}, cost {cost}. Save"
    - "Capitalise the item whose sticker reads {tag}, using {method} depreciation"
    - "Add an asset with acquisition date {bought} and {cost} as the amount paid"
    - "Could you record {tag} as bought on {bought}?"

- thing: journal entry
  titles: [New journal entry, Manual journal]
  submit: [Post, Post entry]
  goals: [Post a journal, Make a ledger adjustment]
  fields:
    debit: {labels: [Debit account, Debit], called: [receiving ledger], value: [Rent expense, Prepaid insurance, Office supplies, Wages expense, Inventory, Bad debts]}
    credit: {labels: [Credit account, Credit], called: [giving ledger], value: [Cash at bank, Accounts payable, Accrued liabilities, Sales revenue, Petty cash, Deferred income]}
    amount: {labels: [Amount], called: [sum, value], value: "%##.##"}
    memo: {labels: [Memo, Narration], called: [explanation, note], value: [Month end accrual, Fix posting error, Reclassify March costs, Audit adjustment, Opening balance, Release old provision]}
    book: {labels: [Book, Journal], called: [set of records], options: [General, Sales, Purchases, Payroll]}
    reverse: {labels: [Auto-reverse], tick: [have it undone next month], untick: [make it permanent]}
  tasks:
    - "Debit {debit} and credit {credit} with {amount}"
    - "Post {amount} to the {book} journal, explained as {memo}"
    - "Book {amount} out of {credit} into {debit}, and {+reverse}have it undone next month"
    - "Journal: dr {debit}, cr {credit}, amount {amount}, memo {memo}"
    - "Make an entry that says {memo} and {-reverse}make it permanent"
    - "Post one with {credit} on the credit side and {debit} on the debit side"
    - "I need an entry in {book} for {amount}"

- thing: tax rate
  titles: [Add tax rate, New tax]
  submit: [Save rate, Add]
  goals: [Set up a tax, Add a levy]
  fields:
    name: {labels: [Tax name, Label], called: [title, what it is called], value: [Standard VAT, Reduced VAT, City sales tax, Tourism levy, Digital services tax, Provincial tax]}
    rate: {labels: [Rate, Percent], called: [size of the charge], value: "%.#"}
    country: {labels: [Country, Region], called: [jurisdiction, territory], value: country}
    scope: {labels: [Applies to], called: [things covered], options: [Goods, Services, Shipping, Everything]}
    included: {labels: [Included in prices], tick: [build it into what shoppers see], untick: [add it on top at checkout]}
  tasks:
    - "Charge {rate} percent in {country}"
    - "Set up {name} at {rate} on {scope}"
    - "Buyers in {country} now owe {name}. Add it and {+included}build it into what shoppers see"
    - "New tax: label {name}, rate {rate}"
    - "Save a rate for the jurisdiction {country} that applies to {scope}"
    - "Create one with {rate} as the percent and {-included}add it on top at checkout"
    - "Start collecting {name} for {scope}"

- thing: bonus
  titles: [Award a bonus, One-off payment]
  submit: [Award, Submit for payroll]
  goals: [Pay someone a bonus, Reward a colleague]
  fields:
    person: {labels: [Employee, Recipient], called: [staff member, payee], value: name}
    amount: {labels: [Amount, Gross amount], called: [sum, size], value: "%#00"}
    reason: {labels: [Reason, Justification], called: [grounds], value: [closing the Harbor deal, ten years of service, covering night shifts, a successful referral, leading the migration, beating the sales target]}
    month: {labels: [Pay run, Payroll month], called: [payslip], options: [March, June, September, December]}
    approver: {labels: [Approved by, Approver], called: [authorising manager], value: name}
  tasks:
    - "Give {person} {amount} for {reason}"
    - "{approver} has signed off a bonus for {person}; put it through"
    - "Pay {person} an extra {amount} in {month}"
    - "Reward {person} for {reason}, on the say-so of {approver}"
    - "Bonus: recipient {person}, amount {amount}, approver {approver}"
    - "Submit an award on the {month} payslip with {reason} as the grounds"
    - "Enter a one-off payment, gross {amount}, authorising manager {approver}"

- thing: shift swap
  titles: [Swap a shift, Request cover]
  submit: [Request swap, Send]
  goals: [Get my shift covered, Trade a shift]
  fields:
    day: {labels: [Shift date, Date], called: [day I am giving up], value: date}
    slot: {labels: [Shift, Slot], called: [time of day], options: [Early, Late, Night, Split]}
    cover: {labels: [Swap with, Covered by], called: [stand-in, colleague], value: name}
    reason: {labels: [Reason, Note], called: [explanation], value: [a dentist appointment, my sister's wedding, a college exam, moving house, a childcare gap, jury service]}
    tell: {labels: [Notify manager], tick: [let my boss know], untick: [leave my boss out of it]}
  tasks:
    - "Ask {cover} to take my {slot} shift on {day}"
    - "I can't work {day} because of {reason}. Request a swap"
    - "{cover} has agreed to step in for me; send it and {+tell}let my boss know"
    - "Trade my {slot} with {cover}"
    - "Swap request: date {day}, covered by {cover}, reason {reason}"
    - "Send a request naming {cover} as stand-in, and {-tell}leave my boss out of it"
    - "Get cover for the {slot} slot, giving {reason} as the explanation"

- thing: interview
  titles: [Schedule interview, New interview]
  submit: [Schedule, Send invitations]
  goals: [Set up an interview, Arrange to meet an applicant]
  fields:
    candidate: {labels: [Candidate], called: [applicant, job seeker], value: name}
    host: {labels: [Interviewer, Panel lead], called: [assessor], value: name}
    day: {labels: [Date], called: [day], value: date}
    stage: {labels: [Stage, Round], called: [step in the process], options: [Phone screen, Technical, Portfolio review, Final]}
    role: {labels: [Position, Role], called: [vacancy, opening], value: [Data Analyst, Store Manager, Night Nurse, Payroll Clerk, Product Designer, Site Foreman]}
    video: {labels: [Add video link], tick: [hold it online], untick: [hold it in person]}
  tasks:
    - "Have {host} interview {candidate} on {day}"
    - "{candidate} is to be seen by {host} for the {role} job. Set it up"
    - "Invite {candidate} to the {stage} round and {+video}hold it online"
    - "Book a {stage} for {day}"
    - "Interview: applicant {candidate}, assessor {host}, vacancy {role}"
    - "Schedule one with {host} as panel lead and {day} as the date, {-video}face to face"
    - "Arrange a meeting for the position {role}, stage {stage}"

- thing: job posting
  titles: [Post a job, New vacancy]
  submit: [Publish job, Post]
  goals: [Advertise a vacancy, Start hiring]
  fields:
    title: {labels: [Job title, Position], called: [role], value: [Warehouse Supervisor, Junior Accountant, Pastry Chef, Field Technician, Dental Receptionist, Senior Copywriter]}
    city: {labels: [Location, City], called: [workplace, town], value: city}
    pay: {labels: [Salary, Annual pay], called: [wage, compensation], value: "%#000"}
    kind: {labels: [Employment type, Contract], called: [working arrangement], options: [Full time, Part time, Temporary, Internship]}
    closes: {labels: [Closing date, Apply by], called: [deadline], value: date}
    remote: {labels: [Remote friendly], tick: [allow working from home], untick: [require them in the office]}
  tasks:
    - "We're hiring a {title} in {city}. Put the advert up"
    - "Advertise a {kind} {title} job paying {pay}"
    - "Look for a {title}, take applications until {closes} and {+remote}allow working from home"
    - "Vacancy: position {title}, salary {pay}, location {city}"
    - "Publish an opening with {closes} as its deadline and contract {kind}"
    - "Post a job whose wage is {pay}; {-remote}they have to be in the office"
    - "Can you list a {kind} opening for our {city} branch?"

- thing: objective
  titles: [New objective, Set a goal]
  submit: [Create, Save objective]
  goals: [Set a goal for the team, Add an OKR]
  fields:
    title: {labels: [Objective, Title], called: [aim, ambition], value: [Cut onboarding time, Grow repeat orders, Launch in two new markets, Halve the backlog, Improve first reply time, Reduce packaging waste]}
    owner: {labels: [Owner, Lead], called: [person accountable], value: name}
    target: {labels: [Target, Target value], called: [number to hit], value: "%#0"}
    due: {labels: [Due date, Due], called: [deadline], value: date}
    level: {labels: [Level, Scope], called: [tier], options: [Company, Department, Team, Personal]}
  tasks:
    - "Give {owner} the goal {title}"
    - "Add {title} at {level} level, to be done by {due}"
    - "{owner} should reach {target} by {due}; make that an objective"
    - "OKR: title {title}, target {target}, lead {owner}"
    - "Create a {level} goal where the number to hit is {target}"
    - "Save {title} as the aim and {due} as the deadline"
    - "Track a new objective called {title}"

- thing: room booking
  titles: [Book a room, Reserve a meeting room]
  submit: [Book, Reserve room]
  goals: [Get us a meeting room, Reserve somewhere to meet]
  fields:
    room: {labels: [Room], called: [space, venue], options: [Atrium, Boardroom, Library, Studio, Loft]}
    subject: {labels: [Subject, Meeting title], called: [topic, occasion], value: [Quarterly planning, Design critique, New starter lunch, Budget review, Client pitch, Safety briefing]}
    day: {labels: [Date], called: [day], value: date}
    start: {labels: [Start time, From], called: [beginning], value: ["08:30", "09:00", "10:15", "11:30", "14:00", "16:45"]}
    people: {labels: [Attendees, Number of people], called: [headcount, group size], value: "%"}
    catering: {labels: [Catering required], tick: [lay on refreshments], untick: [skip the refreshments]}
  tasks:
    - "Get me the {room} on {day} at {start}"
    - "{people} of us need somewhere for {subject}. Book it"
    - "Reserve the {room} for {subject} and {+catering}lay on refreshments"
    - "Room {room}, headcount {people}, start {start} - book"
    - "Hold a space with the topic {subject} and the date {day}"
    - "Make a booking with {start} as the start time; {-catering}no food or drink"
    - "Could we have a room for {people} on {day}?"

- thing: equipment loan
  titles: [Lend equipment, Check out an item]
  submit: [Check out, Record loan]
  goals: [Lend out some kit, Sign out a device]
  fields:
    item: {labels: [Item, Equipment], called: [kit, gear], value: [Tripod and head, Spare laptop, Thermal camera, Wireless microphone, Label maker, Cordless drill]}
    borrower: {labels: [Borrower, Issued to], called: [person taking it], value: name}
    back: {labels: [Due back, Return date], called: [end of the loan], value: date}
    state: {labels: [Condition], called: [shape it is in, wear], options: [New, Good, Scuffed, Damaged]}
    remind: {labels: [Send reminder], tick: [nudge them before the deadline], untick: [do not nudge them]}
  tasks:
    - "Lend the {item} to {borrower} until {back}"
    - "{borrower} is taking the {item}; sign it out and {+remind}nudge them before the deadline"
    - "The {item} is going out in {state} shape. Record that"
    - "Loan: borrower {borrower}, item {item}, due {back}"
    - "Check something out with return date {back} and condition {state}"
    - "Record {borrower} as the person taking it, and {-remind}don't nudge them"
    - "Let {borrower} have the {item}"

- thing: pricing plan
  titles: [New plan, Create a pricing plan]
  submit: [Create plan, Save]
  goals: [Add a subscription tier, Offer a new plan]
  fields:
    name: {labels: [Plan name, Name], called: [tier, package], value: [Starter, Team Plus, Studio Pro, Family Bundle, Growth, Enterprise Lite]}
    price: {labels: [Price, Amount], called: [fee, charge], value: "%#.99"}
    cycle: {labels: [Billing period, Interval], called: [payment frequency], options: [Weekly, Monthly, Quarterly, Yearly]}
    trial: {labels: [Trial days, Trial length], called: [free stretch], value: ["7", "10", "14", "21", "30", "60"]}
    seats: {labels: [Seats, Included users], called: [team size], value: "%0"}
    listed: {labels: [Show on pricing page], tick: [advertise it publicly], untick: [keep it unlisted]}
  tasks:
    - "Offer {name} at {price}, billed {cycle}"
    - "Launch {name} with the first {trial} days free"
    - "Sell a package for {seats} people at {price} and {+listed}advertise it publicly"
    - "Plan {name}; seats {seats}; trial {trial}; price {price}"
    - "Create a tier with {cycle} as the interval, but {-listed}keep it unlisted"
    - "Add a plan whose fee is {price} and whose team size is {seats}"
    - "I'd like customers to be able to pay {cycle} for {name}"

- thing: advert
  titles: [Create ad, New advert]
  submit: [Launch ad, Publish]
  goals: [Run an ad, Promote something]
  fields:
    headline: {labels: [Headline], called: [main text, slogan], value: [Summer sale starts now, Try it free for a month, Fresh bread at your door, Sleep better tonight, Learn Spanish in minutes, Half price this weekend]}
    link: {labels: [Destination URL, Landing page], called: [web address, link], value: url}
    budget: {labels: [Daily budget], called: [spend per day, spending cap], value: "%5"}
    city: {labels: [Target location, Area], called: [where it runs, town], value: city}
    place: {labels: [Placement], called: [slot, surface], options: [Feed, Stories, Search results, Sidebar]}
  tasks:
    - "Run {headline} in {city} for {budget} a day"
    - "Put an ad in the {place} that sends people to {link}"
    - "Promote {link} with the words {headline}"
    - "Ad: headline {headline}, budget {budget}, placement {place}"
    - "Launch one using {link} as the landing page and {city} as the area"
    - "Publish an advert with a spending cap of {budget}"
    - "People in {city} should see our ad in their {place}. Start it"

- thing: press release
  titles: [New press release, Draft announcement]
  submit: [Distribute, Submit release]
  goals: [Put out a press release, Announce some news]
  fields:
    title: {labels: [Headline, Title], called: [top line], value: [New factory opens in spring, Record results for the year, Chief executive steps down, Merger wins approval, Charity drive tops a million, Recall of garden heaters]}
    contact: {labels: [Media contact, Press officer], called: [spokesperson], value: name}
    email: {labels: [Contact email, Email], called: [mailbox for journalists], value: company_email}
    day: {labels: [Embargo until, Release date], called: [day it goes public], value: date}
    wire: {labels: [Distribution, Circuit], called: [reach, audience], options: [Local, National, Trade press, Worldwide]}
  tasks:
    - "Announce {title} on {day}"
    - "Send out {title} and refer reporters to {contact} at {email}"
    - "Put a release on the {wire} wire, but not before {day}"
    - "Release: headline {title}, spokesperson {contact}"
    - "Submit an announcement with distribution {wire} and email {email}"
    - "Issue a statement listing {contact} as media contact and {day} as the embargo"
    - "Tell the {wire} outlets this: {title}"

- thing: trademark
  titles: [File a trademark, Trademark application]
  submit: [File, Submit application]
  goals: [Protect a brand name, Apply for a trademark]
  fields:
    mark: {labels: [Mark, Mark text], called: [brand, wording], value: [Blue Heron, Snapleaf, Northwind Roast, Tidy Paws, Lumora, Iron Orchard]}
    owner: {labels: [Applicant, Owner], called: [proprietor, holder], value: company}
    goods: {labels: [Goods and services], called: [products covered], value: [coffee and tea, sports clothing, pet grooming, accounting software, garden furniture, skin creams]}
    kind: {labels: [Type], called: [format, form], options: [Word, Logo, Sound, Shape]}
    used: {labels: [Already in use], tick: [say we trade under it today], untick: [say we have not launched yet]}
  tasks:
    - "Protect {mark} for {goods}"
    - "{owner} wants to register {mark} as a {kind} mark. File it"
    - "Apply on behalf of {owner} and {+used}say we trade under it today"
    - "Filing: mark {mark}, applicant {owner}, type {kind}"
    - "Submit an application where the products covered are {goods} and the holder is {owner}"
    - "File {mark} as the wording; {-used}we haven't launched yet"
    - "Get us a {kind} trademark covering {goods}"

- thing: risk
  titles: [Add risk, Risk register entry]
  submit: [Add to register, Save]
  goals: [Log a risk, Record something that could go wrong]
  fields:
    title: {labels: [Risk, Description], called: [threat, concern], value: [Key supplier goes bust, Flood at the depot, Lead engineer leaves, Exchange rate swings, Permit arrives late, Power cut during launch]}
    owner: {labels: [Owner, Assigned to], called: [person watching it], value: name}
    odds: {labels: [Likelihood, Probability], called: [chance, odds], options: [Rare, Unlikely, Possible, Likely, Almost certain]}
    plan: {labels: [Mitigation, Response], called: [countermeasure], value: [keeping extra stock, buying insurance, training a deputy, fixing prices early, renting a second site, adding two weeks of slack]}
    review: {labels: [Review date, Next review], called: [day to look again], value: date}
  tasks:
    - "Log {title} and rate it {odds}"
    - "Add {title}, which we'll handle by {plan}"
    - "{owner} is keeping an eye on {title}; record it and revisit on {review}"
    - "Risk: {title}. Owner: {owner}. Likelihood: {odds}"
    - "Save an entry with {plan} as the countermeasure"
    - "Register a threat whose chance is {odds}, review date {review}"
    - "Put one on the register for {owner} to deal with by {plan}"

- thing: legal matter
  titles: [Open a matter, New matter]
  submit: [Open matter, Create]
  goals: [Open a file for a client, Start a new case]
  fields:
    client: {labels: [Client], called: [party we act for], value: name}
    other: {labels: [Opposing party, Other side], called: [adversary, counterparty], value: company}
    lawyer: {labels: [Responsible attorney, Fee earner], called: [lawyer, counsel], value: name}
    area: {labels: [Practice area], called: [field of law], options: [Employment, Property, Tax, Personal injury, Insolvency]}
    rate: {labels: [Hourly rate], called: [charge, price], value: "%#0"}
    bono: {labels: [Pro bono], tick: [do it free of charge], untick: [bill for it as usual]}
  tasks:
    - "Open a file for {client} against {other}"
    - "{lawyer} will represent {client} at {rate} an hour; set up the matter"
    - "Take on the {area} case of {client} and {+bono}do it free of charge"
    - "Matter: client {client}, other side {other}, area {area}"
    - "Create a case with {lawyer} as counsel and a rate of {rate}"
    - "Start a matter with counterparty {other}, {-bono}billed as usual"
    - "{other} is being sued by {client}. Get a file opened under {lawyer}"

- thing: automatic reply
  titles: [Out of office, Automatic replies]
  submit: [Save, Turn on replies]
  goals: [Set my out-of-office, Tell people I am away]
  fields:
    start: {labels: [First day, From], called: [beginning of my absence], value: date}
    end: {labels: [Last day, Until], called: [end of my absence], value: date}
    text: {labels: [Message, Reply text], called: [wording, body], value: [Back next week, On leave with no signal, At a conference and slow to answer, Please try the front desk, Away on parental leave, Travelling for work]}
    forward: {labels: [Forward to], called: [deputy's address], value: email}
    who: {labels: [Send to, Audience], called: [recipients], options: [Everyone, Contacts only, Colleagues only]}
    decline: {labels: [Decline invitations], tick: [turn down meetings meanwhile], untick: [leave meetings alone]}
  tasks:
    - "I'm away from {start} to {end}; set my out-of-office"
    - "Answer my mail with {text} until {end}"
    - "While I'm gone pass everything on to {forward} and {+decline}turn down meetings"
    - "Auto reply: audience {who}, message {text}"
    - "Save it with {end} as the last day and {start} as the first"
    - "Switch on replies with the wording {text}, but {-decline}leave my meetings alone"
    - "Starting {start}, let {who} know I'm out"

- thing: webhook
  titles: [Add webhook, New endpoint]
  submit: [Add webhook, Create]
  goals: [Set up a webhook, Get notified of events by HTTP]
  fields:
    name: {labels: [Name, Description], called: [label, nickname], value: [Billing sync, Warehouse bridge, Chat notifier, CRM updater, Nightly ledger feed, Analytics relay]}
    url: {labels: [Payload URL, Endpoint], called: [callback address, target], value: "https://hooks.example.com/????##"}
    event: {labels: [Event, Trigger], called: [what sets it off], options: [Order created, Payment failed, Refund issued, Customer deleted]}
    secret: {labels: [Secret, Signing key], called: [shared token], value: "whsec_??##??##"}
    retry: {labels: [Retry on failure], tick: [try again after errors], untick: [give up after one attempt]}
  tasks:
    - "Call {url} on every {event}"
    - "Hook up {name} to {url} and {+retry}try again after errors"
    - "Post {event} notices to {url}, signed with {secret}"
    - "Webhook: name {name}, trigger {event}, secret {secret}"
    - "Add one with {url} as the callback address; {-retry}give up after one attempt"
    - "Create a hook labelled {name} with shared token {secret}"
    - "I want {name} to fire upon {event}"

- thing: firewall rule
  titles: [Add firewall rule, New inbound rule]
  submit: [Add rule, Apply]
  goals: [Add a rule to the firewall, Control some traffic]
  fields:
    source: {labels: [Source, Source IP], called: [origin, sender], value: "192.0.2.%#"}
    dest: {labels: [Destination, Destination IP], called: [target, receiver], value: "198.51.100.%#"}
    port: {labels: [Port], called: [service number], value: ["22", "443", "3306", "5432", "8080", "8443"]}
    action: {labels: [Action, Policy], called: [verdict], options: [Allow, Deny, Drop, Reject]}
    note: {labels: [Comment, Description], called: [remark], value: [Office VPN, Payroll vendor, Old staging box, Monitoring agent, Temporary for the audit, Branch router]}
    log: {labels: [Log matches], tick: [keep a record of hits], untick: [keep no record of hits]}
  tasks:
    - "{action} traffic from {source} to {dest}"
    - "{action} anything reaching {dest} on {port}, and {+log}keep a record of hits"
    - "Add a rule for connections out of {source}, noted as {note}"
    - "Rule: src {source}, dst {dest}, port {port}, action {action}"
    - "Apply one with {dest} as the target and {source} as the origin"
    - "Create a rule for port {port} with the remark {note}; {-log}don't record hits"
    - "When {source} connects on {port}, the firewall should {action} it"

- thing: backup job
  titles: [New backup job, Schedule a backup]
  submit: [Create job, Save]
  goals: [Set up a backup, Protect some files]
  fields:
    folder: {labels: [Source folder, Path], called: [directory to copy], value: ["/srv/photos", "/home/shared", "/var/www", "/data/accounts", "/opt/wiki", "/mnt/projects"]}
    dest: {labels: [Destination, Store in], called: [target, vault], value: [Basement NAS, Offsite tape, Cold archive, Second data centre, USB drive B, Cloud mirror]}
    every: {labels: [Frequency, Schedule], called: [cadence], options: [Hourly, Daily, Weekly, Monthly]}
    keep: {labels: [Retention (days), Keep for (days)], called: [lifetime of copies], value: "%0"}
    encrypt: {labels: [Encrypt], tick: [protect it with a key], untick: [store it in the clear]}
  tasks:
    - "Back up {folder} to {dest} {every}"
    - "Copy {folder} and hang on to each copy for {keep} days"
    - "{dest} should receive a {every} backup; create it and {+encrypt}protect it with a key"
    - "Job: path {folder}, retention {keep}, frequency {every}"
    - "Save a backup with {dest} as its target and {-encrypt}store it in the clear"
    - "Create a job whose cadence is {every} and source folder is {folder}"
    - "Make sure {folder} gets backed up"

- thing: feature flag
  titles: [Create flag, New feature flag]
  submit: [Create flag, Save]
  goals: [Add a feature toggle, Gate a feature]
  fields:
    key: {labels: [Key, Flag key], called: [identifier, slug], value: [new-checkout, dark-mode, bulk-export, fast-search, inline-comments, smart-replies]}
    about: {labels: [Description], called: [summary, explanation], value: [Shorter payment flow, Redesigned sidebar, Beta of the mobile editor, Kill switch for imports, Second ranking model, Holiday banner]}
    share: {labels: ["Rollout (%)", Percentage], called: [share of users], value: "%0"}
    env: {labels: [Environment], called: [stage, tier], options: [Development, Staging, Production]}
    owner: {labels: [Maintainer, Owner], called: [person responsible], value: user_name}
    temp: {labels: [Temporary], tick: [mark it for later cleanup], untick: [keep it for good]}
  tasks:
    - "Roll out {key} to {share} percent in {env}"
    - "Add a toggle {key} that {owner} looks after"
    - "Gate {key} in {env} and {+temp}mark it for later cleanup"
    - "Flag: key {key}, description {about}"
    - "Create one with {share} as the share of users and {owner} as maintainer"
    - "Save a flag with the summary {about}, environment {env}; {-temp}it's here for good"
    - "Only {share} in a hundred people should get {key}. Make the flag"

- thing: redirect
  titles: [Add redirect, New URL redirect]
  submit: [Add redirect, Save]
  goals: [Redirect a page, Fix a dead link]
  fields:
    old: {labels: [Old path, From], called: [source, former address], value: ["/about-us", "/shop/sale", "/blog/2019", "/team.html", "/old-pricing", "/careers/open"]}
    new: {labels: [New path, To], called: [target, destination], value: ["/company", "/offers", "/news", "/people", "/plans", "/jobs"]}
    code: {labels: [Status code, Type], called: [HTTP response], options: ["301", "302", "307", "308"]}
    note: {labels: [Note, Comment], called: [remark], value: [Site relaunch, Printed on flyers, Typo in newsletter, Merged two pages, Seasonal campaign, Asked for by sales]}
    query: {labels: [Preserve query string], tick: [pass the parameters along], untick: [drop the parameters]}
  tasks:
    - "Send visitors of {old} to {new}"
    - "{new} has replaced {old}; add a {code} for it"
    - "Point {old} at {new} and {+query}pass the parameters along"
    - "Redirect: source {old}, target {new}, code {code}, note {note}"
    - "Save one with {new} as the destination and the remark {note}"
    - "Add a redirect with former address {old}; {-query}drop the parameters"
    - "People should land on {new} when they ask for {old}"

- thing: data source
  titles: [Add data source, Connect a database]
  submit: [Connect, Save connection]
  goals: [Connect a database, Add a source for reports]
  fields:
    engine: {labels: [Type, Driver], called: [engine, technology], options: [PostgreSQL, MySQL, SQL Server, Oracle]}
    host: {labels: [Host, Server], called: [machine], value: "db-##.example.net"}
    port: {labels: [Port], called: [socket number], value: "%###"}
    db: {labels: [Database, Schema], called: [catalogue], value: [sales_mart, inventory, hr_reporting, web_events, finance_prod, crm_replica]}
    user: {labels: [Username, User], called: [login, account], value: user_name}
    tls: {labels: [Use SSL, Require TLS], tick: [encrypt the link], untick: [leave the link unencrypted]}
  tasks:
    - "Connect to {db} on {host} as {user}"
    - "Add the {engine} instance at {host}, listening on {port}"
    - "Hook up our {engine} database {db} and {+tls}encrypt the link"
    - "Source: host {host}, port {port}, user {user}, schema {db}"
    - "Save a connection with {user} for the login and {engine} for the driver"
    - "Set one up with machine {host}; {-tls}leave the link unencrypted"
    - "Reports need to read from {db}, so connect it"

- thing: wireless network
  titles: [New Wi-Fi network, Wireless settings]
  submit: [Apply, Create network]
  goals: [Set up the Wi-Fi, Add a wireless network]
  fields:
    ssid: {labels: [Network name, SSID], called: [what people see, identifier], value: [Lobby Guest, Upstairs, Cafe Free WiFi, Workshop IoT, Garden Office, Staff Only]}
    key: {labels: [Password, Pre-shared key], called: [passphrase, secret], value: password}
    band: {labels: [Band, Frequency], called: [radio], options: ["2.4 GHz", "5 GHz", "6 GHz"]}
    channel: {labels: [Channel], called: [slot in the spectrum], value: ["1", "6", "11", "36", "44", "149"]}
    hidden: {labels: [Hidden network], tick: [stop it being broadcast], untick: [let anyone see it]}
  tasks:
    - "Create {ssid}, protected by {key}"
    - "Put {ssid} on {band} and {+hidden}stop it being broadcast"
    - "Guests will join {ssid} by typing {key}; set that up"
    - "Wi-Fi: SSID {ssid}, channel {channel}, band {band}"
    - "Apply {key} as the passphrase and {channel} as the channel"
    - "Add a network on the {band} radio and {-hidden}let anyone see it"
    - "I want a wireless network named {ssid}"

- thing: deployment
  titles: [New deployment, Deploy a service]
  submit: [Deploy, Start rollout]
  goals: [Ship a release, Deploy something]
  fields:
    app: {labels: [Service, Application], called: [component, program], value: [checkout-api, image-resizer, mail-worker, web-frontend, search-indexer, auth-gateway]}
    version: {labels: [Version, Image tag], called: [release, build], value: "v%.#.#"}
    env: {labels: [Environment, Target], called: [stage, cluster], options: [Test, Staging, Canary, Production]}
    count: {labels: [Replicas, Instances], called: [number of copies], value: "%"}
    undo: {labels: [Automatic rollback], tick: [revert if it fails], untick: [leave it in place if it fails]}
  tasks:
    - "Ship {app} {version} to {env}"
    - "Run {count} copies of {app} and {+undo}revert if it fails"
    - "{env} needs {version}. Roll it out"
    - "Deploy: service {app}, tag {version}, replicas {count}"
    - "Start a rollout with {env} as the target and {count} instances"
    - "Push out build {version}; {-undo}leave it in place even if it fails"
    - "Can you bring {app} up to {version}?"

- thing: certificate
  titles: [Request certificate, New TLS certificate]
  submit: [Request, Issue]
  goals: [Get a certificate, Secure a site]
  fields:
    domain: {labels: [Common name, Domain], called: [site, host], value: domain_name}
    org: {labels: [Organization], called: [company, legal entity], value: company}
    email: {labels: [Contact email, Email], called: [mailbox for warnings], value: company_email}
    algo: {labels: [Key type, Algorithm], called: [cipher], options: [RSA 2048, RSA 4096, ECDSA P-256, Ed25519]}
    days: {labels: [Validity (days)], called: [lifetime], value: ["30", "45", "90", "180", "365", "397"]}
    renew: {labels: [Auto-renew], tick: [replace it before it runs out], untick: [let it lapse]}
  tasks:
    - "Get a certificate for {domain} that lasts {days} days"
    - "Secure {domain} with {algo} and {+renew}replace it before it runs out"
    - "Issue one to {org} and send warnings to {email}"
    - "Cert: domain {domain}, organization {org}, algorithm {algo}"
    - "Request one with a lifetime of {days}, and {-renew}let it lapse afterwards"
    - "Ask for a cert with {email} as contact and {domain} as common name"
    - "{org} needs HTTPS on {domain}; put in the request"

- thing: storage bucket
  titles: [Create bucket, New bucket]
  submit: [Create, Create bucket]
  goals: [Make a bucket, Get somewhere to store objects]
  fields:
    name: {labels: [Bucket name, Name], called: [identifier], value: [invoice-scans, raw-video, site-assets, ml-datasets, nightly-dumps, user-avatars]}
    region: {labels: [Region, Location], called: [data centre], options: [Frankfurt, Virginia, Singapore, Sydney, London]}
    quota: {labels: [Quota (GB), Size limit (GB)], called: [capacity, cap], value: "%00"}
    project: {labels: [Project], called: [cost group], value: [Mobile App, Data Platform, Marketing Site, Internal Tools, Research Lab, Customer Portal]}
    versions: {labels: [Versioning], tick: [keep old copies of files], untick: [overwrite files in place]}
  tasks:
    - "Make {name} in {region}"
    - "{project} needs {quota} GB of storage. Create it"
    - "Create {name} for {project} and {+versions}keep old copies of files"
    - "Bucket: name {name}, quota {quota}, region {region}"
    - "Add one with {region} as the data centre and a capacity of {quota}"
    - "Set up storage under project {project}; {-versions}overwrite files in place"
    - "Spin up a bucket called {name} holding at most {quota} gigabytes"

- thing: training run
  titles: [New training run, Launch experiment]
  submit: [Launch, Start training]
  goals: [Train a model, Kick off an experiment]
  fields:
    model: {labels: [Base model, Architecture], called: [network], value: [resnet-small, text-encoder-v2, tiny-transformer, speech-base, unet-lite, ranker-large]}
    data: {labels: [Dataset], called: [examples, corpus], value: [Product photos, Support chats, Street signs, Call recordings, Scanned receipts, Movie reviews]}
    epochs: {labels: [Epochs], called: [number of passes], value: "%#"}
    lr: {labels: [Learning rate], called: [step size], value: "0.00%"}
    device: {labels: [Hardware, Accelerator], called: [machine, compute], options: [CPU, Single GPU, Four GPUs, TPU]}
    early: {labels: [Early stopping], tick: [quit once it plateaus], untick: [run it to the very end]}
  tasks:
    - "Train {model} on {data} for {epochs} passes"
    - "Fit {model} using {device} and {+early}quit once it plateaus"
    - "Go through {data} {epochs} times at {lr}"
    - "Run: model {model}, lr {lr}, epochs {epochs}"
    - "Launch with {lr} as the step size and {data} as the corpus"
    - "Start an experiment with hardware {device}; {-early}run it to the very end"
    - "See how {model} does when trained on {data}"

- thing: maintenance window
  titles: [Schedule maintenance, Planned downtime]
  submit: [Schedule, Publish notice]
  goals: [Announce some downtime, Plan maintenance]
  fields:
    title: {labels: [Title, Summary], called: [headline], value: [Database upgrade, Network switch swap, Storage migration, Security patching, Failover drill, Power work in hall B]}
    part: {labels: [Component, Affected service], called: [system], options: [Website, API, Mobile app, Payments, Email]}
    day: {labels: [Date], called: [day], value: date}
    start: {labels: [Start time, Starts at], called: [beginning], value: ["01:00", "02:30", "04:00", "21:00", "22:30", "23:15"]}
    mins: {labels: [Duration (minutes)], called: [length], value: "%0"}
    notify: {labels: [Notify subscribers], tick: [warn our followers], untick: [do it quietly]}
  tasks:
    - "Take {part} down on {day} for {mins} minutes"
    - "Schedule {title} for {start} on {day} and {+notify}warn our followers"
    - "{title} will affect {part}. Post the notice"
    - "Downtime: date {day}, start {start}, duration {mins}"
    - "Plan a window with the headline {title}, and {-notify}do it quietly"
    - "Publish one listing {part} as the component and {mins} as the length"
    - "We'll be offline from {start} for {mins} minutes; announce it"

- thing: sensor
  titles: [Add sensor, Register device]
  submit: [Register, Add sensor]
  goals: [Pair a sensor, Add a measuring device]
  fields:
    serial: {labels: [Serial number, Device ID], called: [code on the back], value: "SN-####-####"}
    place: {labels: [Location, Zone], called: [spot, where it is fitted], value: [Cold room, Loading dock, Greenhouse 2, Server cupboard, Boiler house, East stairwell]}
    kind: {labels: [Measures, Type], called: [quantity tracked], options: [Temperature, Humidity, Motion, Air quality, Water level]}
    every: {labels: [Interval (seconds)], called: [gap between readings], value: "%0"}
    battery: {labels: [Battery powered], tick: [note that it runs on cells], untick: [note that it runs off the mains]}
  tasks:
    - "Register {serial} in the {place}"
    - "Track {kind} in the {place} every {every} seconds"
    - "I've just fitted {serial}; add it and {+battery}note that it runs on cells"
    - "Sensor: type {kind}, serial {serial}, zone {place}"
    - "Add a device with {every} as the gap between readings; {-battery}it runs off the mains"
    - "Pair one whose code on the back is {serial}, interval {every}"
    - "The {place} has a new {kind} sensor that needs registering"

- thing: print job
  titles: [Print a document, New print job]
  submit: [Print, Send to printer]
  goals: [Print something, Run off some copies]
  fields:
    doc: {labels: [Document, File], called: [what to print], value: [Staff handbook, Lunch menu, Annual report, Floor plan, Safety poster, Seating chart]}
    copies: {labels: [Copies], called: [quantity, number of sets], value: "%#"}
    pages: {labels: [Pages, Page range], called: [part to include], value: ["1-4", "2-9", "3-5", "10-20", "1-12", "7-8"]}
    paper: {labels: [Paper size], called: [sheet format], options: [A4, A3, Letter, Legal]}
    duplex: {labels: [Two-sided, Duplex], tick: [use front and back], untick: [use the front only]}
  tasks:
    - "Run off {copies} of the {doc}"
    - "Print {pages} of the {doc} on {paper}"
    - "I need the {doc} on {paper}, and {+duplex}use front and back"
    - "Job: file {doc}, copies {copies}, pages {pages}"
    - "Send it to the printer with quantity {copies}, {-duplex}front only"
    - "Print with {paper} as the sheet format and {pages} as the range"
    - "Could I get {copies} sets on {paper}?"

- thing: software licence
  titles: [Assign licence, Add a licence]
  submit: [Assign, Save licence]
  goals: [Give someone a licence, Record a software purchase]
  fields:
    product: {labels: [Product, Software], called: [program, app], value: [Photo Studio, CAD Designer, Ledger Plus, Mind Mapper, Video Cutter, Code Inspector]}
    holder: {labels: [Assigned to, Licensee], called: [user, holder], value: name}
    key: {labels: [Licence key, Serial], called: [activation code], value: "####-####-####"}
    edition: {labels: [Edition], called: [tier, level], options: [Home, Standard, Professional, Academic]}
    ends: {labels: [Expires, Expiry date], called: [last valid day], value: date}
  tasks:
    - "Give {holder} a seat of {product} until {ends}"
    - "{holder} activated {product} with {key}; record it"
    - "Assign the {edition} version of {product}"
    - "Licence: serial {key}, edition {edition}, expiry {ends}"
    - "Save one with {holder} as licensee and {key} as the activation code"
    - "Add a licence for the program {product} whose last valid day is {ends}"
    - "Set {holder} up with {edition}"

- thing: chat channel
  titles: [Create a channel, New channel]
  submit: [Create, Create channel]
  goals: [Start a channel, Make a place to chat]
  fields:
    name: {labels: [Name, Channel name], called: [handle], value: [launch-planning, book-club, design-feedback, night-shift, office-dogs, sales-wins]}
    topic: {labels: [Topic, Purpose], called: [subject, what it is for], value: [the spring release, lunch plans, customer praise, handover notes, weekend hikes, hiring updates]}
    invite: {labels: [Add people, Invite], called: [first member], value: name}
    post: {labels: [Who can post], called: [writing rights], options: [Everyone, Members, Moderators, Owner only]}
    private: {labels: [Private], tick: [hide it from outsiders], untick: [open it to the whole company]}
  tasks:
    - "Start {name} for talking about {topic}"
    - "Make {name}, bring in {invite} and {+private}hide it from outsiders"
    - "{invite} and I need somewhere to discuss {topic}"
    - "Channel: name {name}, purpose {topic}, posting {post}"
    - "Create one with writing rights set to {post} and {-private}open it to the whole company"
    - "Set up a channel with {invite} as its first member and {name} as its handle"
    - "Open {name} and let {post} write in it"

- thing: glossary term
  titles: [Add term, New glossary entry]
  submit: [Add term, Save]
  goals: [Add to the glossary, Fix how a phrase is translated]
  fields:
    source: {labels: [Source term, Original], called: [English phrase], value: [shopping cart, sign in, free trial, order history, gift wrap, delivery fee]}
    target: {labels: [Translation, Target term], called: [foreign wording, rendering], value: [panier, Anmelden, prueba gratuita, storico ordini, papel de presente, frais de port]}
    lang: {labels: [Language, Locale], called: [tongue], options: [French, German, Spanish, Italian, Portuguese]}
    note: {labels: [Usage note, Context], called: [guidance], value: [Buttons only, Keep it informal, Never abbreviate, Agreed with legal, Used in emails, Lower case in menus]}
    case: {labels: [Case sensitive], tick: [match capitals exactly], untick: [ignore capitals]}
  tasks:
    - "Always translate {source} as {target}"
    - "In {lang} we say {target} for {source}. Add that"
    - "Put {source} in the {lang} glossary and {+case}match capitals exactly"
    - "Term: original {source}, translation {target}, context {note}"
    - "Save {target} as the rendering, with the guidance {note}"
    - "Add an entry for locale {lang}, English phrase {source}, and {-case}ignore capitals"
    - "{target} should be used wherever {source} appears"

- thing: chart
  titles: [Add chart, New dashboard widget]
  submit: [Add to dashboard, Create chart]
  goals: [Make a chart, Put a graph on the dashboard]
  fields:
    title: {labels: [Title], called: [caption, heading], value: [Weekly pulse, Where sales come from, Growth this year, Board summary, Store comparison, Holiday trends]}
    metric: {labels: [Metric, Y axis], called: [measure, figure plotted], value: [revenue, active users, refunds, average basket, page views, units sold]}
    by: {labels: [Group by, X axis], called: [breakdown, dimension], value: [month, country, sales rep, device, product line, weekday]}
    kind: {labels: [Chart type, Visualization], called: [style], options: [Bar, Line, Pie, Area]}
    legend: {labels: [Show legend], tick: [include the colour key], untick: [leave out the colour key]}
  tasks:
    - "Plot {metric} by {by}"
    - "Draw a {kind} chart of {metric} and call it {title}"
    - "For each {by} I want to see {metric}; add that and {+legend}include the colour key"
    - "Widget: title {title}, metric {metric}, breakdown {by}"
    - "Create a graph with {by} on the x axis and {metric} on the y axis"
    - "Add one captioned {title} in the {kind} style, {-legend}without the colour key"
    - "Put {metric} on the dashboard as a {kind}"

- thing: part
  titles: [New part, Add component]
  submit: [Create part, Save]
  goals: [Add a part to the catalogue, Define a component]
  fields:
    name: {labels: [Part name, Description], called: [designation], value: [Hinge bracket, Drive shaft, Cover plate, Spring clip, Bearing housing, Valve stem]}
    number: {labels: [Part number, Part no.], called: [reference, code], value: "P-####-##"}
    weight: {labels: [Weight (g)], called: [mass], value: "%##"}
    material: {labels: [Material], called: [what it is made of], options: [Steel, Aluminium, Brass, Nylon, Titanium]}
    maker: {labels: [Manufacturer], called: [producer, maker], value: company}
    spare: {labels: [Sold as spare], tick: [let customers order it separately], untick: [keep it for assembly only]}
  tasks:
    - "New part: name {name}, weight {weight}"
    - "Add a {material} {name} made by {maker}"
    - "{number} is the {name} and comes to {weight} grams. Enter it"
    - "Catalogue the {name} as {number} and {+spare}let customers order it separately"
    - "Create a component with {maker} as producer and reference {number}"
    - "Save one with mass {weight}, material {material}; {-spare}it's for assembly only"
    - "{maker} now makes our {name}, so add it"

- thing: production batch
  titles: [Start batch, New production order]
  submit: [Release, Start batch]
  goals: [Start a production run, Schedule a batch]
  fields:
    product: {labels: [Product], called: [article, what to make], value: [Oat biscuits, Lemon soap, Tomato passata, Blue wall paint, Pale ale, Beeswax candles]}
    qty: {labels: [Quantity, Planned units], called: [volume, run size], value: "%#00"}
    line: {labels: [Line, Work centre], called: [station], options: [Line A, Line B, Pilot plant, Packing hall]}
    lot: {labels: [Lot number, Batch code], called: [traceability reference], value: "L####-#"}
    day: {labels: [Start date], called: [first day], value: date}
    hold: {labels: [Quality hold], tick: [quarantine it until tested], untick: [let it ship untested]}
  tasks:
    - "Make {qty} {product} on {line}"
    - "Begin {product} on {day} as {lot}"
    - "{line} should turn out {qty} units; release that and {+hold}quarantine it until tested"
    - "Batch: lot {lot}, qty {qty}, start {day}"
    - "Release an order with {product} as the article and {line} as the station"
    - "Schedule a run with batch code {lot} and {-hold}let it ship untested"
    - "Get {product} into production on {day}"

- thing: dog licence
  titles: [License your dog, Dog registration]
  submit: [Apply, Register dog]
  goals: [License my dog, Register a dog with the council]
  fields:
    dog: {labels: [Dog's name, Pet name], called: [what it answers to], value: [Biscuit, Luna, Captain, Pepper, Mr Waffles, Juno]}
    breed: {labels: [Breed], called: [kind of animal], value: [Border Collie, Beagle, Golden Retriever, Whippet, French Bulldog, Standard Poodle]}
    owner: {labels: [Owner, Owner's name], called: [keeper], value: name}
    chip: {labels: [Microchip number], called: [implant ID], value: "985#########"}
    term: {labels: [Licence length, Term], called: [duration], options: ["1 year", "2 years", "3 years", Lifetime]}
    fixed: {labels: [Spayed or neutered], tick: [say it has been fixed], untick: [say it is intact]}
  tasks:
    - "License {dog}, my {breed}, for {term}"
    - "{dog} belongs to {owner}. Register the dog and {+fixed}say it has been fixed"
    - "Register a {breed} chipped as {chip}"
    - "Dog {dog}, keeper {owner}, microchip {chip}: apply"
    - "Apply with {term} as the duration and {owner} as the owner"
    - "Send an application for breed {breed}; {-fixed}the animal is intact"
    - "I'm {owner} and I've just adopted {dog}, who needs a licence"

- thing: bulky waste collection
  titles: [Book a bulky collection, Large item pickup]
  submit: [Book collection, Request pickup]
  goals: [Get rid of something big, Book a rubbish pickup]
  fields:
    item: {labels: [Item, What needs collecting], called: [object, junk], value: [double mattress, broken fridge, corner sofa, washing machine, wardrobe, rolled carpet]}
    address: {labels: [Address, Street address], called: [where I live], value: street_address}
    day: {labels: [Collection date, Preferred date], called: [pickup day], value: date}
    spot: {labels: [Left at, Collection point], called: [where it will be], options: [Kerb, Driveway, Back lane, Front garden]}
    help: {labels: [Assistance needed], tick: [have the crew carry it out], untick: [say I can move it myself]}
  tasks:
    - "Have my {item} taken away from {address} on {day}"
    - "There will be a {item} waiting at the {spot}. Book a pickup"
    - "Come to {address} for a {item}, and {+help}have the crew carry it out"
    - "Pickup: item {item}, date {day}, address {address}"
    - "Request one with {spot} as the collection point; {-help}I can move it myself"
    - "Book with pickup day {day} and {item} as the object"
    - "Can someone collect from the {spot} at {address}?"

- thing: building permit
  titles: [Apply for a building permit, Planning application]
  submit: [Submit application, Apply]
  goals: [Get permission to build, Apply for planning consent]
  fields:
    site: {labels: [Site address, Property], called: [location, plot], value: street_address}
    work: {labels: [Proposed work, Project description], called: [plans, job], value: [a rear extension, a loft conversion, a detached garage, new solar panels, a timber deck, a basement flat]}
    builder: {labels: [Contractor], called: [builder, firm], value: company}
    cost: {labels: [Estimated cost, Valuation], called: [budget], value: "%#000"}
    use: {labels: [Building use, Occupancy], called: [kind of premises], options: [Residential, Commercial, Industrial, Agricultural]}
    listed: {labels: [Historic building], tick: [flag it as heritage], untick: [say it has no heritage status]}
  tasks:
    - "Ask permission for {work} at {site}"
    - "{builder} will put in {work} for about {cost}. Apply for the permit"
    - "Apply for our {use} premises at {site} and {+listed}flag them as heritage"
    - "Permit: property {site}, contractor {builder}, valuation {cost}"
    - "Submit with {work} as the proposed work and occupancy {use}"
    - "File an application with a budget of {cost}; {-listed}there's no heritage status"
    - "We'd like {builder} to start at {site}, so get the application in"

- thing: voter registration
  titles: [Register to vote, Voter details]
  submit: [Register, Submit]
  goals: [Get on the electoral roll, Sign up to vote]
  fields:
    name: {labels: [Full name, Legal name], called: [elector], value: name}
    born: {labels: [Date of birth], called: [birthday], value: date}
    address: {labels: [Home address, Current address], called: [where I live now], value: street_address}
    before: {labels: [Previous address], called: [where I used to live], value: street_address}
    lang: {labels: [Ballot language], called: [tongue for my papers], options: [English, Spanish, Chinese, Vietnamese]}
    post: {labels: [Vote by mail, Postal vote], tick: [send my ballot to the house], untick: [say I will go to the polling station]}
  tasks:
    - "Put {name} of {address} on the roll"
    - "I've moved from {before} to {address}; register me again"
    - "Register {name}, born {born}, and {+post}send the ballot to the house"
    - "Voter: name {name}, DOB {born}, language {lang}"
    - "Submit with {address} as my current address and {before} as the previous one"
    - "Sign me up with ballot language {lang}; {-post}I'll go to the polling station"
    - "I'm {name} and I want to vote using {lang} papers"

- thing: certificate copy
  titles: [Order a certificate, Request a vital record]
  submit: [Order, Place order]
  goals: [Order an official certificate, Get a copy of a civil record]
  fields:
    kind: {labels: [Record type, Certificate], called: [document], options: [Birth, Marriage, Death, Adoption]}
    person: {labels: [Name on record, Full name], called: [subject, person concerned], value: name}
    year: {labels: [Year, Year of event], called: [when it happened], value: "19##"}
    town: {labels: [Place, District], called: [town, where it happened], value: city}
    copies: {labels: [Copies], called: [quantity], value: "%"}
    stamp: {labels: [Apostille], tick: [have it legalised for use abroad], untick: [skip the legalisation]}
  tasks:
    - "Order the {kind} certificate of {person}"
    - "I need {copies} copies of a {year} record from {town}"
    - "Get the record for {person} in {town} and {+stamp}have it legalised for use abroad"
    - "Order: type {kind}, year {year}, district {town}, quantity {copies}"
    - "Place an order with {person} as the subject; {-stamp}skip the legalisation"
    - "Request one where the year of event is {year} and the document is {kind}"
    - "Send me {copies} of the certificate issued for {person} in {year}"

- thing: lost property report
  titles: [Report lost property, Lost something]
  submit: [Send report, Submit]
  goals: [Report something I lost, Try to get my things back]
  fields:
    item: {labels: [Item, What did you lose], called: [belonging, object], value: [leather wallet, folding umbrella, child's rucksack, pair of glasses, laptop bag, wool scarf]}
    colour: {labels: [Colour], called: [shade], value: safe_color_name}
    where: {labels: [Where, Last seen], called: [place, location], options: [Bus, Tram, Train, Ferry, Platform]}
    day: {labels: [Date lost, Date], called: [day it went missing], value: date}
    phone: {labels: [Phone, Contact number], called: [line to ring], value: "###-###-####"}
  tasks:
    - "I left a {colour} {item} on the {where}. Report it"
    - "My {item} went missing on {day}; have them ring {phone} if it turns up"
    - "Tell them I lost something on the {where} on {day}"
    - "Lost: item {item}, colour {colour}, phone {phone}"
    - "File a report with {where} as the location and {day} as the date"
    - "Submit one giving {phone} for my contact number and {item} for the object"
    - "Has anyone handed in a {colour} {item}? Send a report"

- thing: school absence
  titles: [Report an absence, Absence note]
  submit: [Send to school, Submit]
  goals: [Tell the school my child is off, Report a pupil absent]
  fields:
    child: {labels: [Student, Pupil name], called: [child], value: name}
    group: {labels: [Class, Homeroom], called: [form group], value: ["3B", "4A", "5C", "7F", "8D", "10E"]}
    day: {labels: [Date, Absent on], called: [day off], value: date}
    why: {labels: [Reason], called: [cause], options: [Illness, Medical appointment, Family event, Religious holiday]}
    parent: {labels: [Parent or guardian, Reported by], called: [carer, adult], value: name}
    work: {labels: [Request homework], tick: [ask for the missed lessons], untick: [do not ask for the missed lessons]}
  tasks:
    - "{child} won't be in on {day} due to {why}. Let the school know"
    - "This is {parent}: please mark {child} of {group} absent"
    - "Report {child} off and {+work}ask for the missed lessons"
    - "Absence: pupil {child}, class {group}, reason {why}"
    - "Send a note with {parent} as guardian and {day} as the date"
    - "Submit one with cause {why} for homeroom {group}; {-work}no need for the missed lessons"
    - "Excuse {child} for {day}, signed {parent}"

- thing: petition
  titles: [Start a petition, New petition]
  submit: [Publish petition, Start]
  goals: [Launch a petition, Gather support for a cause]
  fields:
    title: {labels: [Petition title, Title], called: [demand, headline], value: [Save the town library, Fix the river path, Bring back the night bus, Plant more street trees, Lower the speed limit, Reopen the lido]}
    to: {labels: [Addressed to, Decision maker], called: [recipient, authority], value: [the city council, the transport minister, the school board, the mayor, the parks department, the water company]}
    goal: {labels: [Signature goal, Target], called: [number of supporters], value: "%000"}
    topic: {labels: [Category, Topic], called: [theme], options: [Environment, Transport, Education, Health, Culture]}
    anon: {labels: [Hide my name], tick: [keep me anonymous], untick: [show who started it]}
  tasks:
    - "Petition {to} with {title}"
    - "Launch {title} and aim for {goal} signatures"
    - "Start {title} under {topic}, but {+anon}keep me anonymous"
    - "Petition: title {title}, target {goal}, category {topic}"
    - "Publish one with {to} as the decision maker and {-anon}show who started it"
    - "Create an appeal with theme {topic} and signature goal {goal}"
    - "I want {goal} people to back a call on {to}; get it started"

- thing: records request
  titles: [Request public records, Freedom of information request]
  submit: [Send request, Submit]
  goals: [Ask for official records, File an information request]
  fields:
    agency: {labels: [Agency, Public body], called: [authority, office], value: [Police Department, Housing Authority, Port Commission, Health Board, County Clerk, Transit Agency]}
    what: {labels: [Records sought, Description], called: [documents wanted], value: [meeting minutes, travel expenses, inspection reports, consultant contracts, overtime totals, complaint statistics]}
    since: {labels: [From date, Period start], called: [earliest day], value: date}
    name: {labels: [Your name, Requester], called: [applicant], value: name}
    format: {labels: [Format, Delivery], called: [medium], options: [PDF, Spreadsheet, Paper, Disc]}
    waive: {labels: [Fee waiver], tick: [ask not to be charged], untick: [agree to pay the costs]}
  tasks:
    - "Ask the {agency} for its {what}"
    - "I'd like all {what} since {since}, as {format}"
    - "Write to the {agency} on behalf of {name} and {+waive}ask not to be charged"
    - "FOI: agency {agency}, records {what}, requester {name}"
    - "Send a request with {since} as the earliest day and format {format}"
    - "Submit one with applicant {name}; {-waive}we'll pay the costs"
    - "{name} wants to see the {what} held by the {agency}. File that"

- thing: fishing licence
  titles: [Buy a fishing licence, Angling permit]
  submit: [Buy licence, Continue to payment]
  goals: [Get a fishing licence, Get permission to fish]
  fields:
    name: {labels: [Licence holder, Name], called: [angler], value: name}
    water: {labels: [Water, Fishing area], called: [lake or river], value: [Loch Morar, Cedar Creek, Mill Pond, Upper Wye, Eagle Reservoir, North Pier]}
    start: {labels: [Start date, Valid from], called: [first day], value: date}
    length: {labels: [Duration], called: [period, how long], options: [One day, One week, One month, Full season]}
    rods: {labels: [Rods], called: [number of poles], value: ["1", "2", "3", "4", "5", "6"]}
    senior: {labels: [Senior rate], tick: [claim the pensioner discount], untick: [pay full price]}
  tasks:
    - "{name} is going fishing at {water} on {start}; buy the permit"
    - "Get me {length} at {water} with {rods} rods"
    - "Buy a licence for {name} and {+senior}claim the pensioner discount"
    - "Permit: angler {name}, duration {length}, rods {rods}"
    - "Purchase one with {start} as the first day, {-senior}at full price"
    - "Take out a licence with fishing area {water} and period {length}"
    - "I want to fish for {length} beginning {start}"

- thing: grant application
  titles: [Apply for funding, Grant application]
  submit: [Submit application, Apply]
  goals: [Apply for a grant, Ask for funding]
  fields:
    project: {labels: [Project title, Project], called: [initiative], value: [Community Orchard, Coding for Seniors, Youth Brass Band, Clean Harbour Survey, Oral History Archive, Winter Night Shelter]}
    org: {labels: [Organisation, Applicant], called: [charity, body], value: company}
    amount: {labels: [Amount requested, Amount], called: [sum, money needed], value: "%#000"}
    fund: {labels: [Programme, Fund], called: [scheme], options: [Arts, Science, Community, Heritage, Sport]}
    months: {labels: [Duration (months)], called: [length], value: ["6", "9", "12", "18", "24", "36"]}
    match: {labels: [Match funding secured], tick: [say we have other backers], untick: [say we have no other backers]}
  tasks:
    - "Ask for {amount} towards {project}"
    - "{org} is seeking {fund} money for {months} months. Send the bid"
    - "Put {project} forward for {org} and {+match}say we have other backers"
    - "Bid: project {project}, amount {amount}, programme {fund}"
    - "Apply with {org} as applicant and a length of {months}"
    - "Submit under the {fund} scheme with sum {amount}; {-match}we have no other backers"
    - "{project} will run {months} months and cost {amount}, so apply for that"

- thing: driving test
  titles: [Book a driving test, Test booking]
  submit: [Book test, Confirm]
  goals: [Book my driving test, Get a test slot]
  fields:
    name: {labels: [Candidate, Full name], called: [learner], value: name}
    number: {labels: [Licence number, Permit number], called: [provisional ID], value: "D###-####-###"}
    centre: {labels: [Test centre, Location], called: [town, site], value: city}
    day: {labels: [Date, Preferred date], called: [day], value: date}
    vehicle: {labels: [Vehicle, Category], called: [what I drive], options: [Car, Motorcycle, Lorry, Bus]}
    auto: {labels: [Automatic transmission], tick: [take it without a clutch], untick: [take it with a stick shift]}
  tasks:
    - "Book {name} a {vehicle} test in {centre}"
    - "I'd like to take my test on {day} in {centre}, {+auto}without a clutch"
    - "{name}, who holds {number}, is ready for the test. Book it"
    - "Test: learner {name}, date {day}, category {vehicle}"
    - "Confirm a slot with permit number {number} and {centre} as the site"
    - "Reserve one with {day} as the preferred date; {-auto}I drive a stick shift"
    - "Get me examined on a {vehicle} on {day}"

- thing: noise complaint
  titles: [Report noise, Noise complaint]
  submit: [Send complaint, Report]
  goals: [Complain about noise, Report a disturbance]
  fields:
    sound: {labels: [Type of noise, Description], called: [sound, racket], value: [loud music, a barking dog, drilling, a car alarm, shouting, an extractor fan]}
    from: {labels: [Source address, Where is it coming from], called: [offending property], value: street_address}
    when: {labels: [Time of day, When], called: [hours it happens], options: [Morning, Afternoon, Evening, Night]}
    name: {labels: [Your name], called: [complainant], value: name}
    phone: {labels: [Phone, Telephone], called: [callback number], value: "###-####"}
    again: {labels: [Ongoing, Recurring], tick: [say it keeps happening], untick: [say it was a one-off]}
  tasks:
    - "Complain about {sound} at {from}"
    - "Every {when} we hear {sound}. Report it and {+again}say it keeps happening"
    - "I'm {name}, on {phone}, and I want to report {from}"
    - "Complaint: noise {sound}, time {when}, source {from}"
    - "Report it with {name} as complainant; {-again}it was a one-off"
    - "Send one with callback number {phone} and {from} as the offending property"
    - "{from} is unbearable in the {when}, please tell the council"

- thing: customs declaration
  titles: [Customs declaration, Declare goods]
  submit: [Declare, Submit declaration]
  goals: [Declare some goods, Do the customs paperwork]
  fields:
    goods: {labels: [Contents, Description of goods], called: [items, what is inside], value: [cotton shirts, ceramic mugs, printed books, bicycle parts, green tea, wooden toys]}
    value: {labels: [Value, Declared value], called: [worth], value: "%##"}
    origin: {labels: [Country of origin], called: [where they were made], value: country}
    tariff: {labels: [HS code, Tariff number], called: [classification], value: "####.##"}
    why: {labels: [Purpose, Category], called: [reason for sending], options: [Gift, Sale, Sample, Repair]}
  tasks:
    - "Declare {goods} worth {value}"
    - "These are {goods} made in {origin}, going as a {why}. File the declaration"
    - "Clear a {why} from {origin} under {tariff}"
    - "Declaration: contents {goods}, HS {tariff}, value {value}"
    - "Submit with {origin} as country of origin and purpose {why}"
    - "Lodge one whose classification is {tariff} and whose worth is {value}"
    - "Tell customs the box holds {goods}"

- thing: mail forwarding
  titles: [Redirect your post, Change of address]
  submit: [Start forwarding, Submit]
  goals: [Have my post forwarded, Tell the post office I am moving]
  fields:
    name: {labels: [Name, Addressee], called: [person moving], value: name}
    old: {labels: [Old address, Moving from], called: [former home], value: street_address}
    new: {labels: [New address, Moving to], called: [next home], value: street_address}
    start: {labels: [Start date], called: [first day], value: date}
    span: {labels: [Duration, Period], called: [how long], options: ["3 months", "6 months", "12 months"]}
    all: {labels: [Whole household], tick: [cover everyone who lives with me], untick: [cover just me]}
  tasks:
    - "Send my letters on from {old} to {new}"
    - "{name} lives at {new} as of {start}; redirect the post"
    - "Forward whatever comes to {old} for {span}, and {+all}cover everyone who lives with me"
    - "Forwarding: addressee {name}, old {old}, new {new}"
    - "Submit with {start} as the first day and a period of {span}"
    - "Set it up with next home {new}, {-all}just for me"
    - "Deliver to {new} instead of {old}, beginning {start}"

- thing: volunteer
  titles: [Volunteer with us, Volunteer sign-up]
  submit: [Sign up, Count me in]
  goals: [Offer to help out, Become a volunteer]
  fields:
    name: {labels: [Name, Full name], called: [helper], value: name}
    email: {labels: [Email], called: [mailbox], value: email}
    role: {labels: [Role, Area of interest], called: [job, duty], options: [Kitchen, Reception, Gardening, Fundraising, Mentoring]}
    free: {labels: [Availability], called: [free time], value: [weekday mornings, Saturdays, Friday evenings, school holidays, alternate Sundays, most afternoons]}
    skills: {labels: [Skills, Experience], called: [strengths], value: [first aid, bookkeeping, sign language, carpentry, event planning, web design]}
    car: {labels: [Own transport], tick: [say I have a car], untick: [say I have no car]}
  tasks:
    - "{name} would like to help with {role} on {free}. Sign them up"
    - "Count me in for {free}; write to me at {email}"
    - "I'm {name} and I'm good at {skills}. Put me down and {+car}say I have a car"
    - "Volunteer: name {name}, email {email}, role {role}"
    - "Sign up with {skills} under strengths and {free} under availability"
    - "Register my interest in the duty {role}; {-car}I have no car"
    - "Offer my {skills} know-how to the {role} crew"

- thing: vaccination
  titles: [Record vaccination, Add immunisation]
  submit: [Record, Save]
  goals: [Log a jab, Record a vaccine dose]
  fields:
    patient: {labels: [Patient], called: [recipient], value: name}
    vaccine: {labels: [Vaccine], called: [jab, shot], value: [Influenza, Tetanus, Hepatitis B, Yellow fever, Shingles, Typhoid]}
    lot: {labels: [Lot number, Batch], called: [code on the vial], value: "VX####"}
    site: {labels: [Site, Injection site], called: [body part], options: [Left arm, Right arm, Left thigh, Right thigh]}
    nurse: {labels: [Given by, Administered by], called: [clinician, nurse], value: name}
    react: {labels: [Adverse reaction], tick: [flag side effects], untick: [note there were no side effects]}
  tasks:
    - "{nurse} gave {patient} the {vaccine} shot. Record it"
    - "Log {vaccine} from {lot} in the {site}"
    - "{patient} was vaccinated by {nurse}; save that and {+react}flag side effects"
    - "Dose: patient {patient}, vaccine {vaccine}, batch {lot}"
    - "Record one with {nurse} as clinician and {site} as the injection site"
    - "Save a jab whose code on the vial is {lot}; {-react}there were no side effects"
    - "Note that {patient} has had {vaccine}"

- thing: food inspection
  titles: [New inspection, Hygiene inspection report]
  submit: [File report, Save]
  goals: [Write up an inspection, Record a hygiene visit]
  fields:
    place: {labels: [Establishment, Premises], called: [business, restaurant], value: [Golden Wok, Harbour Fish Bar, Rosa's Deli, The Copper Kettle, Sunrise Bakery, Taco Corner]}
    officer: {labels: [Inspector], called: [officer, examiner], value: name}
    day: {labels: [Date, Inspection date], called: [day of the visit], value: date}
    grade: {labels: [Result, Grade], called: [outcome, verdict], options: [Excellent, Satisfactory, Needs improvement, Failed]}
    found: {labels: [Findings, Observations], called: [what was seen], value: [a fridge running warm, no soap at the sink, unlabelled containers, spotless work surfaces, a cracked floor tile, missing allergen notices]}
    again: {labels: [Follow-up required], tick: [schedule a return trip], untick: [close it with no return trip]}
  tasks:
    - "{officer} visited {place} on {day}. File the report"
    - "Rate {place} {grade} on account of {found}"
    - "We saw {found} at {place}; write it up and {+again}schedule a return trip"
    - "Inspection: premises {place}, result {grade}, inspector {officer}"
    - "File one with {day} as the date and {found} as the findings"
    - "Save the verdict {grade}, examiner {officer}, and {-again}no return trip"
    - "Record that {place} came out as {grade} on {day}"

- thing: museum object
  titles: [Catalogue an object, New accession]
  submit: [Add to collection, Save record]
  goals: [Catalogue a new piece, Add something to the collection]
  fields:
    title: {labels: [Title, Object name], called: [piece], value: [Harbour at Dusk, Bronze Hand Mirror, Portrait of a Weaver, Blue Glazed Jar, Map of the Estuary, Wedding Quilt]}
    maker: {labels: [Artist, Maker], called: [creator], value: name}
    year: {labels: [Year, Date made], called: [when it was created], value: "18##"}
    donor: {labels: [Donor, Credit line], called: [benefactor], value: name}
    dept: {labels: [Department, Collection], called: [section], options: [Paintings, Ceramics, Textiles, Metalwork, Prints]}
    shown: {labels: [On display], tick: [put it in the gallery], untick: [keep it in storage]}
  tasks:
    - "Catalogue {title} by {maker}, {year}"
    - "{donor} has given us {title}. Add it to {dept}"
    - "Accession a work by {maker} and {+shown}put it in the gallery"
    - "Object: title {title}, year {year}, donor {donor}"
    - "Save a record with {maker} as creator and {donor} as benefactor"
    - "Add a piece to the {dept} section with date made {year}; {-shown}keep it in storage"
    - "Enter {title}, a gift from {donor} made by {maker}"

- thing: bird sighting
  titles: [Report a sighting, Add observation]
  submit: [Submit sighting, Save]
  goals: [Log a bird I saw, Add to the bird count]
  fields:
    species: {labels: [Species], called: [kind of bird], value: [Barn Owl, Grey Heron, Common Kingfisher, Red Kite, Song Thrush, Arctic Tern]}
    count: {labels: [Count, How many], called: [number seen], value: "%"}
    place: {labels: [Location, Site], called: [spot], value: [Otter Marsh, Beacon Hill, Castle Woods, South Dunes, Canal Basin, Quarry Lake]}
    day: {labels: [Date], called: [day], value: date}
    doing: {labels: [Behaviour, Activity], called: [what it was doing], options: [Feeding, Flying, Nesting, Singing]}
    secret: {labels: [Obscure coordinates], tick: [keep the exact spot secret], untick: [share the exact spot]}
  tasks:
    - "I saw a {species} at {place} on {day}; log it"
    - "Report {count} birds {doing} near {place}"
    - "There's a {species} {doing}! Submit it and {+secret}keep the exact spot secret"
    - "Sighting: species {species}, count {count}, date {day}"
    - "Save an observation with {place} as the site and {-secret}share the exact spot"
    - "Add one with number seen {count} and behaviour {doing}"
    - "Put down {count} of {species} for {day}"

- thing: playlist
  titles: [New playlist, Create a playlist]
  submit: [Create, Save playlist]
  goals: [Make a playlist, Start a music collection]
  fields:
    name: {labels: [Name, Playlist name], called: [title], value: [Sunday Morning, Long Drive North, Kitchen Disco, Deep Focus, Rainy Day Jazz, Last Mile]}
    about: {labels: [Description], called: [blurb], value: [Songs for slow starts, Nothing with lyrics, All the old favourites, Loud and fast, For the summer party, Found on the radio]}
    song: {labels: [First track, Add a song], called: [opening number], value: [Paper Moon, Blue Skies, Wild Mountain Thyme, Autumn Leaves, Moon River, Deep River]}
    mood: {labels: [Mood], called: [vibe, feel], options: [Calm, Happy, Energetic, Melancholy]}
    shared: {labels: [Collaborative], tick: [let friends add to it], untick: [keep editing to myself]}
  tasks:
    - "Make {name} and kick it off with {song}"
    - "Start a {mood} mix called {name}, and {+shared}let friends add to it"
    - "Put {song} in a new list described as {about}"
    - "Playlist: name {name}, mood {mood}"
    - "Create one with {about} as the blurb and {song} as the opening number"
    - "Save a list titled {name} but {-shared}keep editing to myself"
    - "I need something {mood} that begins with {song}"

- thing: podcast episode
  titles: [New episode, Publish an episode]
  submit: [Publish, Save episode]
  goals: [Put out an episode, Add to my podcast]
  fields:
    title: {labels: [Episode title, Title], called: [name], value: [Why Bridges Stand, The Great Salt Trade, Listener Questions, A Year Without Sleep, Inside the Seed Vault, Money and Luck]}
    number: {labels: [Episode number, No.], called: [position in the series], value: "%#"}
    guest: {labels: [Guest], called: [interviewee], value: name}
    day: {labels: [Publish date, Release on], called: [air day], value: date}
    kind: {labels: [Type], called: [format], options: [Full, Trailer, Bonus]}
    rude: {labels: [Explicit], tick: [warn about strong language], untick: [mark it family friendly]}
  tasks:
    - "Release {title} on {day}"
    - "Episode {number} features {guest}. Publish it and {+rude}warn about strong language"
    - "Put out {title}, my chat with {guest}, as a {kind}"
    - "Episode: no. {number}, title {title}, type {kind}"
    - "Save one with {day} as the air day and {guest} as interviewee"
    - "Publish under the name {title} and {-rude}mark it family friendly"
    - "Listeners should get a {kind} episode on {day}"

- thing: workout
  titles: [Log a workout, Add activity]
  submit: [Save workout, Log it]
  goals: [Record my exercise, Log today's training]
  fields:
    sport: {labels: [Activity, Sport], called: [exercise], options: [Run, Ride, Swim, Hike, Row]}
    km: {labels: [Distance (km)], called: [how far], value: "%.#"}
    mins: {labels: [Duration (min), Time (min)], called: [how long], value: "%#"}
    day: {labels: [Date], called: [day], value: date}
    note: {labels: [Notes, How did it feel], called: [comment], value: [Legs felt heavy, New personal best, Windy on the way back, Easy recovery pace, Knee a bit sore, Out with the club]}
    race: {labels: [Race], tick: [count it as a competition], untick: [count it as ordinary training]}
  tasks:
    - "Log a {km} km {sport} that took {mins} minutes"
    - "I went for a {sport} on {day}; save it and {+race}count it as a competition"
    - "Put down {mins} minutes and say {note}"
    - "Workout: sport {sport}, distance {km}, duration {mins}"
    - "Record a session with {note} as the comment and {day} as the date"
    - "Save one with distance {km}, {-race}just ordinary training"
    - "On {day} I covered {km} kilometres. Add that"

- thing: savings goal
  titles: [New savings goal, Create a pot]
  submit: [Start saving, Create]
  goals: [Start saving for something, Open a savings pot]
  fields:
    name: {labels: [Goal name, Saving for], called: [purpose, label], value: [New bike, Trip to Japan, Emergency fund, House deposit, Wedding, Winter tyres]}
    target: {labels: [Target amount, Goal], called: [total needed], value: "%#00"}
    pay: {labels: [Regular deposit, Contribution], called: [instalment], value: "%5"}
    every: {labels: [Frequency, Repeat], called: [how often], options: [Daily, Weekly, Fortnightly, Monthly]}
    by: {labels: [Target date], called: [deadline], value: date}
    round: {labels: [Round-ups], tick: [sweep in my spare change], untick: [leave my spare change alone]}
  tasks:
    - "Help me save {target} for {name} by {by}"
    - "Put away {pay} {every} towards {name}"
    - "I want to reach {target} in steps of {pay}; start a pot and {+round}sweep in my spare change"
    - "Pot: name {name}, target {target}, deadline {by}"
    - "Create a goal with {pay} as the instalment and frequency {every}"
    - "Open one labelled {name} and {-round}leave my spare change alone"
    - "By {by} I should have {target}. Set that up"

- thing: classified ad
  titles: [Sell an item, Post a listing]
  submit: [Post listing, Publish]
  goals: [Sell something, List an item for sale]
  fields:
    title: {labels: [Title, What are you selling], called: [item], value: [Oak dining table, Child's bicycle, Acoustic guitar, Camping stove, Box of vinyl records, Sewing machine]}
    price: {labels: [Price], called: [amount wanted], value: "%#5"}
    state: {labels: [Condition], called: [wear, shape], options: [New, Like new, Used, For parts]}
    town: {labels: [Location, Town], called: [pickup area], value: city}
    phone: {labels: [Phone], called: [contact number], value: "###-###-####"}
    offers: {labels: [Negotiable, Open to offers], tick: [let buyers haggle], untick: [make the figure firm]}
  tasks:
    - "Sell my {title} for {price}"
    - "List a {state} {title} in {town}, and {+offers}let buyers haggle"
    - "Advertise the {title}; people can ring {phone}"
    - "Listing: item {title}, price {price}, condition {state}"
    - "Post one with {town} as the pickup area and {phone} as the contact number"
    - "Publish with {price} as the amount wanted and {-offers}make the figure firm"
    - "Someone in {town} might want my {title} at {price}. Put it up"

- thing: taxi ride
  titles: [Book a ride, Order a taxi]
  submit: [Request ride, Book]
  goals: [Get me a cab, Order a car]
  fields:
    from: {labels: [Pickup, Pickup address], called: [starting point], value: street_address}
    to: {labels: [Drop-off, Destination], called: [end point], value: street_address}
    time: {labels: [Time, When], called: [hour], value: ["06:15", "07:40", "12:30", "17:05", "19:45", "23:20"]}
    car: {labels: [Vehicle, Ride type], called: [kind of car], options: [Standard, Executive, Minivan, Electric]}
    people: {labels: [Passengers], called: [party size], value: ["2", "3", "4", "5", "6", "7"]}
    seat: {labels: [Child seat], tick: [ask for a booster], untick: [do without a booster]}
  tasks:
    - "Get me a cab from {from} to {to}"
    - "{people} of us have to go to {to}, leaving at {time}"
    - "Send a {car} round to {from} and {+seat}ask for a booster"
    - "Ride: pickup {from}, drop-off {to}, time {time}"
    - "Book with {car} as the vehicle and party size {people}"
    - "Request a car with destination {to}; {-seat}no booster needed"
    - "Take me to {to}. I'll be waiting at {from} at {time}"

- thing: flower order
  titles: [Send flowers, Order a bouquet]
  submit: [Place order, Send flowers]
  goals: [Send someone flowers, Order a bouquet]
  fields:
    flowers: {labels: [Bouquet, Flowers], called: [arrangement], options: [Roses, Tulips, Lilies, Sunflowers, Peonies]}
    to: {labels: [Recipient, Deliver to], called: [lucky person], value: name}
    address: {labels: [Address, Delivery address], called: [where they live], value: street_address}
    card: {labels: [Card message, Message], called: [greeting, note], value: [Get well soon, Happy anniversary, Thinking of you, Congratulations on the new job, Thank you for everything, Sorry I missed it]}
    from: {labels: [From, Sender], called: [signature], value: first_name}
    vase: {labels: [Add a vase], tick: [include something to stand them in], untick: [send just the stems]}
  tasks:
    - "Send {flowers} to {to} at {address}"
    - "{to} should get a bouquet from {from} saying {card}"
    - "Have {flowers} brought to {address} and {+vase}include something to stand them in"
    - "Order: recipient {to}, bouquet {flowers}, message {card}"
    - "Place an order with {from} as the signature and {card} as the greeting"
    - "Order for the recipient {to}, {-vase}just the stems"
    - "Surprise {to} with {flowers}, love from {from}"

- thing: cake order
  titles: [Order a cake, Custom cake]
  submit: [Order cake, Add to basket]
  goals: [Order a cake, Get a cake made]
  fields:
    flavour: {labels: [Flavour], called: [taste, sponge], options: [Chocolate, Vanilla, Lemon, Carrot, Red velvet]}
    serves: {labels: [Servings, Serves], called: [number of guests], value: "%0"}
    words: {labels: [Inscription, Text on cake], called: [writing, piping], value: [Happy Birthday Mia, Welcome Home, Well Done Team, Forty and Fabulous, Good Luck Sam, Just Married]}
    day: {labels: [Pickup date, Collect on], called: [day it is needed], value: date}
    name: {labels: [Name, Order name], called: [customer], value: name}
    gluten: {labels: [Gluten free], tick: [make it without wheat], untick: [use ordinary flour]}
  tasks:
    - "Order a {flavour} cake for {serves} people"
    - "I want one that reads {words}, ready on {day}"
    - "{name} will come for a {flavour} cake; order it and {+gluten}make it without wheat"
    - "Cake: flavour {flavour}, servings {serves}, inscription {words}"
    - "Put in an order with {name} as the customer and {day} as the pickup date"
    - "Get one made with the piping {words}; {-gluten}ordinary flour is fine"
    - "Can you order enough cake for {serves} on {day}?"

- thing: salon appointment
  titles: [Book an appointment, Salon booking]
  submit: [Book now, Confirm]
  goals: [Book a haircut, Get an appointment at the salon]
  fields:
    service: {labels: [Service, Treatment], called: [what I want done], options: [Haircut, Colour, Blow dry, Beard trim, Manicure]}
    stylist: {labels: [Stylist, With], called: [hairdresser], value: first_name}
    day: {labels: [Date], called: [day], value: date}
    time: {labels: [Time], called: [hour, slot], value: ["09:30", "10:45", "12:00", "13:15", "15:30", "17:00"]}
    name: {labels: [Your name, Client], called: [customer], value: name}
    text: {labels: [SMS reminder], tick: [text me the day before], untick: [do not text me]}
  tasks:
    - "Book a {service} with {stylist} on {day}"
    - "Can {stylist} fit {name} in at {time}? Make the booking"
    - "Get me a {service} at {time} and {+text}text me the day before"
    - "Appointment: client {name}, service {service}, date {day}, time {time}"
    - "Confirm with {stylist} as my hairdresser; {-text}don't text me"
    - "Reserve the {time} slot under the name {name}"
    - "{name} is due a {service}, so book one for {day}"

- thing: warranty
  titles: [Register your product, Warranty registration]
  submit: [Register, Activate warranty]
  goals: [Activate my warranty, Register an appliance]
  fields:
    model: {labels: [Model, Product], called: [appliance], value: [AquaJet 300, FrostLine Duo, TurboVac Mini, BrewMaster Pro, QuietDry 8, SteamGlide Plus]}
    serial: {labels: [Serial number], called: [code on the plate], value: "##X-######"}
    shop: {labels: [Retailer, Purchased from], called: [store, seller], value: company}
    day: {labels: [Purchase date], called: [day I bought it], value: date}
    cover: {labels: [Coverage, Plan], called: [protection level], options: [Basic, Extended, Accidental damage]}
    recall: {labels: [Safety notices], tick: [tell me about recalls], untick: [do not tell me about recalls]}
  tasks:
    - "I bought a {model} from {shop} on {day}. Register it"
    - "Activate {cover} for {serial}"
    - "Register my {model}, {serial}, and {+recall}tell me about recalls"
    - "Warranty: model {model}, serial {serial}, retailer {shop}"
    - "Submit with {day} as the purchase date and plan {cover}"
    - "Start the guarantee with {shop} as the seller; {-recall}no need to tell me about recalls"
    - "{shop} sold me a {model} and I'd like it covered"

- thing: photo album
  titles: [New album, Create album]
  submit: [Create album, Save]
  goals: [Make a photo album, Gather some pictures together]
  fields:
    title: {labels: [Album name, Title], called: [heading], value: [Summer by the Lake, Baby's First Year, Graduation Day, Kitchen Renovation, Road Trip, Grandpa's Ninetieth]}
    place: {labels: [Location, Place], called: [where they were taken], value: city}
    share: {labels: [Share with], called: [viewer's address], value: email}
    order: {labels: [Sort by, Order], called: [arrangement], options: [Newest first, Oldest first, File name, Custom]}
    save: {labels: [Allow downloads], tick: [let viewers keep copies], untick: [stop viewers keeping copies]}
  tasks:
    - "Make {title} for my pictures from {place}"
    - "Create {title} and let {share} see it"
    - "Start an album for {share}, shown {order}, and {+save}let viewers keep copies"
    - "Album: name {title}, location {place}, order {order}"
    - "Save one headed {title}, but {-save}stop viewers keeping copies"
    - "Create an album with {share} as the viewer's address and {place} as the place"
    - "Gather my {place} shots, {order}"

- thing: game character
  titles: [Create character, New hero]
  submit: [Create, Begin adventure]
  goals: [Make a character, Roll a new hero]
  fields:
    name: {labels: [Character name, Name], called: [alias], value: [Thorn Ashwood, Mira the Bold, Old Grimble, Kestrel, Bram Ironfoot, Sable Wren]}
    class: {labels: [Class], called: [profession, calling], options: [Warrior, Mage, Rogue, Healer, Ranger]}
    realm: {labels: [Realm, Server], called: [world], value: [Silver Coast, Emberfall, Frost Hollow, Dragon Reach, Misty Vale, Sunken Isles]}
    weapon: {labels: [Starting weapon, Weapon], called: [armament], value: [longbow, oak staff, war hammer, short sword, throwing knife, spear]}
    hard: {labels: [Hardcore mode], tick: [make death permanent], untick: [allow respawning]}
  tasks:
    - "Make me a {class} called {name}"
    - "{name} sets out in {realm} carrying a {weapon}. Create them"
    - "Roll a {class} with a {weapon} and {+hard}make death permanent"
    - "Hero: name {name}, class {class}, server {realm}"
    - "Begin with {realm} as my world and {-hard}allow respawning"
    - "Create someone whose armament is {weapon} and whose alias is {name}"
    - "I want to play as {name} on {realm}"

- thing: heating schedule
  titles: [Add heating period, Thermostat schedule]
  submit: [Save schedule, Add]
  goals: [Program the heating, Set when the house warms up]
  fields:
    room: {labels: [Room, Zone], called: [part of the house], value: [Living room, Main bedroom, Nursery, Home office, Bathroom, Conservatory]}
    temp: {labels: [Temperature, Set point], called: [warmth, degrees], value: ["17", "18", "19", "20", "21", "22.5"]}
    start: {labels: [Start, From], called: [switch-on time], value: ["05:45", "06:30", "07:00", "08:15", "12:00", "16:30"]}
    end: {labels: [End, Until], called: [switch-off time], value: ["17:30", "18:45", "20:00", "21:30", "22:15", "23:00"]}
    days: {labels: [Days, Repeat], called: [part of the week], options: [Weekdays, Weekends, Every day]}
    away: {labels: [Pause when away], tick: [skip it if nobody is home], untick: [run it even if nobody is home]}
  tasks:
    - "Keep the {room} at {temp} from {start} to {end}"
    - "Warm up to {temp} {days}, but {+away}skip it if nobody is home"
    - "The {room} should stop heating at {end}, having come on at {start}"
    - "Schedule: zone {room}, set point {temp}, repeat {days}"
    - "Add a period with {start} as switch-on time and {end} as switch-off time"
    - "Save one for the zone {room} and {-away}run it even if nobody is home"
    - "Heat the {room} {days} starting {start}"

- thing: match result
  titles: [Enter result, Report a match]
  submit: [Submit result, Save]
  goals: [Report a score, Enter a league result]
  fields:
    home: {labels: [Home team], called: [hosts], value: [Riverside Rovers, Oakfield United, Harbour Town, Mill Lane Athletic, Northgate Lions, St Anne's]}
    away: {labels: [Away team], called: [visitors], value: [Valley Wanderers, Kingsbridge City, Eastside Eagles, Old Foundry, Westbrook Albion, Park Rangers]}
    score: {labels: [Score, Final score], called: [outcome], value: ["2-1", "0-0", "3-2", "1-4", "5-0", "2-2"]}
    ref: {labels: [Referee], called: [official, umpire], value: name}
    comp: {labels: [Competition], called: [tournament], options: [League, Cup, Friendly, Playoff]}
    extra: {labels: [Extra time played], tick: [note that it ran past ninety minutes], untick: [note that it ended after ninety minutes]}
  tasks:
    - "{home} hosted {away} and it finished {score}. Enter that"
    - "Report the {comp} game {away} played at {home}"
    - "{ref} took charge of a {score} game; save it and {+extra}note that it ran past ninety minutes"
    - "Result: home {home}, away {away}, score {score}, ref {ref}"
    - "Submit with {away} as the visitors and competition {comp}"
    - "Record the outcome {score} with official {ref}; {-extra}it ended after ninety minutes"
    - "Put in {score} for {home} v {away}"

- thing: flashcard
  titles: [Add card, New flashcard]
  submit: [Add card, Save]
  goals: [Make a flashcard, Add something to revise]
  fields:
    front: {labels: [Front, Question], called: [prompt], value: [Capital of Peru, Symbol for iron, Square root of 144, Longest bone, Largest planet, German for apple]}
    back: {labels: [Back, Answer], called: [solution, response], value: [Lima, Fe, Twelve, The femur, Jupiter, Der Apfel]}
    deck: {labels: [Deck], called: [pile, set], options: [General, Exam prep, Pub quiz, Hard ones]}
    hint: {labels: [Hint], called: [clue], value: [Think of the map, Covered in week two, It is a short one, Seen in the mock exam, Remember the rhyme, Not the obvious one]}
    both: {labels: [Add reverse card], tick: [test me in both directions], untick: [test me one way only]}
  tasks:
    - "Make a card that asks {front} and expects {back}"
    - "Add {front} to {deck} and {+both}test me in both directions"
    - "{back} is what I should say when shown {front}. Save that"
    - "Card: front {front}, back {back}, deck {deck}"
    - "Create one with {hint} as the clue and {back} as the solution"
    - "Save the prompt {front} with hint {hint}; {-both}test me one way only"
    - "Quiz me on {front} as part of {deck}"

- thing: relative
  titles: [Add a relative, New person in tree]
  submit: [Add to tree, Save]
  goals: [Add someone to my family tree, Record an ancestor]
  fields:
    first: {labels: [Given name, First name], called: [forename], value: first_name}
    last: {labels: [Surname, Last name], called: [family line], value: last_name}
    link: {labels: [Relationship], called: [kinship, how we are connected], options: [Parent, Grandparent, Sibling, Cousin, Spouse]}
    born: {labels: [Birth year], called: [when they were born], value: "19##"}
    town: {labels: [Birthplace], called: [native town], value: city}
    dead: {labels: [Deceased], tick: [mark them as passed away], untick: [mark them as still living]}
  tasks:
    - "Add my {link} {first} {last}"
    - "{first} {last} was born in {town} in {born}. Put them in the tree"
    - "Record a {link} from {town} and {+dead}mark them as passed away"
    - "Person: surname {last}, given name {first}, birth year {born}"
    - "Save someone with {town} as native town and kinship {link}"
    - "Add a relative whose forename is {first}; {-dead}they're still living"
    - "I found a {last} born in {born}, please add them"

- thing: planting
  titles: [Record planting, New crop]
  submit: [Save planting, Add]
  goals: [Log what I planted, Add a crop to the plan]
  fields:
    crop: {labels: [Crop, Plant], called: [what is growing], value: [Winter wheat, Sweet corn, Runner beans, Sugar beet, Red onions, Spring barley]}
    field: {labels: [Field, Plot], called: [patch of land], value: [Long Meadow, Top Acre, River Strip, Polytunnel 2, Church Piece, South Terrace]}
    sown: {labels: [Sowing date, Planted on], called: [day it went in], value: date}
    rows: {labels: [Rows], called: [number of drills], value: "%#"}
    water: {labels: [Irrigation], called: [watering system], options: [Drip, Sprinkler, Flood, Rain only]}
    organic: {labels: [Organic], tick: [mark it chemical free], untick: [allow sprays]}
  tasks:
    - "We put {crop} in {field} on {sown}. Log it"
    - "Add {rows} rows of {crop}, watered by {water}"
    - "{field} is getting {crop}; record that and {+organic}mark it chemical free"
    - "Planting: plot {field}, crop {crop}, rows {rows}"
    - "Save one with {sown} as the sowing date and irrigation {water}"
    - "Enter {field} as the patch of land and {-organic}allow sprays"
    - "Note that {rows} rows went in on {sown}"

- thing: wedding reply
  titles: [RSVP, Reply to our invitation]
  submit: [Send RSVP, Reply]
  goals: [Answer the wedding invitation, Say we are coming]
  fields:
    name: {labels: [Your name, Guest], called: [invitee], value: name}
    plus: {labels: [Plus one, Accompanied by], called: [companion, partner], value: name}
    meal: {labels: [Main course, Meal], called: [dinner choice], options: [Beef, Salmon, Chicken, Risotto]}
    diet: {labels: [Allergies, Dietary needs], called: [food to avoid], value: [peanuts, shellfish, dairy, sesame, eggs, soy]}
    song: {labels: [Song request], called: [tune for the dance floor], value: [Dancing Queen, Twist and Shout, September, At Last, Stand by Me, Mr Blue Sky]}
    bus: {labels: [Shuttle seat], tick: [save us room on the coach], untick: [say we will drive ourselves]}
  tasks:
    - "{name} is coming and bringing {plus}. Send the reply"
    - "I'll have the {meal}, but I can't eat {diet}"
    - "Accept for {name}, ask them to play {song} and {+bus}save us room on the coach"
    - "RSVP: guest {name}, meal {meal}, allergies {diet}"
    - "Reply with {plus} as my companion and {song} as the song request"
    - "Answer with dinner choice {meal}; {-bus}we'll drive ourselves"
    - "Tell them {plus} will join {name}"

- thing: train search
  titles: [Find trains, Plan your journey]
  submit: [Find trains, Search]
  goals: [Look up train times, Plan a rail trip]
  fields:
    from: {labels: [From, Departure station], called: [starting point], value: city}
    to: {labels: [To, Arrival station], called: [end point], value: city}
    via: {labels: [Via], called: [stop on the way], value: city}
    time: {labels: [Leaving after, Time], called: [earliest hour], value: ["06:00", "08:30", "11:15", "14:00", "17:45", "20:30"]}
    card: {labels: [Railcard], called: [discount pass], options: [Student, Senior, Family, Veteran]}
    bike: {labels: [Bicycle space], tick: [make sure I can bring my bike], untick: [leave the bike out of it]}
  tasks:
    - "Trains from {from} to {to} after {time}"
    - "How do I get to {to} through {via}, starting in {from}?"
    - "I'm heading to {to} with a {card} pass; search and {+bike}make sure I can bring my bike"
    - "Search: from {from}, to {to}, via {via}"
    - "Look up services with {time} as the earliest hour and railcard {card}"
    - "Find journeys with end point {to}, and {-bike}leave the bike out of it"
    - "What leaves {from} from {time} onwards?"

- thing: used car search
  titles: [Search used cars, Find your next car]
  submit: [Show cars, Search]
  goals: [Look for a second-hand car, Browse cars for sale]
  fields:
    make: {labels: [Make, Make or model], called: [brand], value: [Toyota, Volvo, Ford Focus, Honda Civic, Skoda, Mazda]}
    price: {labels: [Max price], called: [budget], value: "%#000"}
    miles: {labels: [Max mileage], called: [odometer limit], value: "%0000"}
    zip: {labels: [Postcode, ZIP code], called: [my area], value: postcode}
    fuel: {labels: [Fuel, Fuel type], called: [power source], options: [Petrol, Diesel, Hybrid, Electric]}
    dealer: {labels: [Dealers only], tick: [leave out private sellers], untick: [include private sellers]}
  tasks:
    - "Find a {fuel} {make} costing under {price}"
    - "Any {make} near {zip} that has done less than {miles} miles?"
    - "I can spend {price}. Show me cars and {+dealer}leave out private sellers"
    - "Cars: make {make}, max mileage {miles}, fuel {fuel}"
    - "Search with {price} as my budget and {zip} as the postcode"
    - "Filter on odometer limit {miles}, {-dealer}private sellers included"
    - "Show {fuel} cars around {zip}"

- thing: doctor search
  titles: [Find a doctor, Provider directory]
  submit: [Search, Find providers]
  goals: [Look for a doctor, Find a specialist]
  fields:
    field: {labels: [Specialty], called: [branch of medicine], value: [Dermatology, Cardiology, Family medicine, Paediatrics, Sports medicine, Neurology]}
    town: {labels: [Near, City], called: [area, town], value: city}
    lang: {labels: [Language], called: [tongue spoken], options: [Spanish, Mandarin, Arabic, Polish, Hindi]}
    plan: {labels: [Insurance, Health plan], called: [cover, carrier], value: [Evergreen Gold, Union Care, Summit Basic, Harbor Select, State Employee, Meridian Plus]}
    name: {labels: [Doctor's name, Last name], called: [surname], value: last_name}
    open: {labels: [Accepting new patients], tick: [keep to those with room for me], untick: [include those with full lists]}
  tasks:
    - "Who does {field} in {town}?"
    - "Find someone who speaks {lang} and takes {plan}"
    - "Look up Dr {name} in {town} and {+open}keep to those with room for me"
    - "Search: specialty {field}, insurance {plan}"
    - "List providers with surname {name}, {-open}even those with full lists"
    - "Run the directory with {lang} as the language and {town} as the area"
    - "I'm on {plan} and need a {field} clinic"

- thing: paper search
  titles: [Advanced search, Search the literature]
  submit: [Search, Find articles]
  goals: [Look for research papers, Search the journals]
  fields:
    words: {labels: [Keywords, Search terms], called: [subject, topic], value: [coral bleaching, sleep and memory, battery recycling, urban heat islands, gut bacteria, minimum wage effects]}
    author: {labels: [Author], called: [writer, researcher], value: last_name}
    journal: {labels: [Journal, Published in], called: [periodical], value: [Ocean Letters, Applied Energy Review, Mind and Brain, Urban Studies Quarterly, Field Ecology, Labour Economics Today]}
    year: {labels: [Since year, Year from], called: [earliest date], value: "201#"}
    kind: {labels: [Article type], called: [kind of publication], options: [Review, Trial, Preprint, Case report]}
    free: {labels: [Open access], tick: [keep to ones I can read for free], untick: [include paywalled ones]}
  tasks:
    - "Find papers on {words} by {author}"
    - "What has {journal} printed about {words} since {year}?"
    - "I want a {kind} on {words}, and {+free}keep to ones I can read for free"
    - "Search: author {author}, journal {journal}, type {kind}"
    - "Look things up with {year} as the earliest date, {-free}paywalled ones included"
    - "Run a query with researcher {author} and topic {words}"
    - "Anything by {author} from {year} on?"

- thing: transaction filter
  titles: [Filter transactions, Search your statement]
  submit: [Apply filters, Search]
  goals: [Find a payment, Narrow down my statement]
  fields:
    shop: {labels: [Merchant, Payee], called: [shop, who was paid], value: [Corner Grocer, City Parking, Skyline Air, Green Pharmacy, Metro Fuel, Page One Books]}
    min: {labels: [Min amount, Amount from], called: [lower limit], value: "%#"}
    max: {labels: [Max amount, Amount to], called: [upper limit], value: "%##"}
    since: {labels: [Since, Start date], called: [earliest day], value: date}
    kind: {labels: [Category], called: [type of spending], options: [Groceries, Travel, Bills, Eating out, Health]}
    pending: {labels: [Include pending], tick: [count ones that have not cleared], untick: [keep to cleared ones]}
  tasks:
    - "Show what I paid {shop} since {since}"
    - "Find payments between {min} and {max}"
    - "Which {kind} charges were over {min}? {+pending}Count ones that haven't cleared too"
    - "Filter: merchant {shop}, max {max}"
    - "Apply {kind} as the category and {since} as the earliest day"
    - "Search with upper limit {max} and lower limit {min}, {-pending}cleared ones only"
    - "List anything under {max} at {shop}"

- thing: message search
  titles: [Search mail, Find messages]
  submit: [Search, Find]
  goals: [Find an email, Dig up an old message]
  fields:
    from: {labels: [From, Sender], called: [author], value: email}
    to: {labels: [To, Recipient], called: [addressee], value: email}
    words: {labels: [Has the words, Contains], called: [phrase, keywords], value: [signed lease, flight confirmation, quarterly figures, school trip, revised drawings, parking refund]}
    before: {labels: [Before, Older than], called: [cutoff day], value: date}
    folder: {labels: [Folder, Search in], called: [mailbox], options: [Inbox, Sent, Archive, Spam, Trash]}
    files: {labels: [Has attachment], tick: [keep to ones with files], untick: [do not insist on files]}
  tasks:
    - "Find what {from} wrote about {words}"
    - "Did {to} get anything from {from}? Search for it"
    - "Look through {folder} for {words} and {+files}keep to ones with files"
    - "Search: sender {from}, folder {folder}, before {before}"
    - "Find mail with {to} as addressee and the phrase {words}"
    - "Run a search with cutoff day {before}; {-files}don't insist on files"
    - "Dig up what I sent {to} earlier than {before}"

- thing: candidate search
  titles: [Search candidates, Talent pool]
  submit: [Search, Show people]
  goals: [Look for people to hire, Search the CV database]
  fields:
    skill: {labels: [Skills, Keywords], called: [expertise], value: [machine learning, contract law, forklift driving, wound care, payroll, technical writing]}
    firm: {labels: [Current employer, Company], called: [where they work], value: company}
    town: {labels: [Location], called: [city, home town], value: city}
    years: {labels: [Min. years of experience], called: [time in the trade], value: "%"}
    level: {labels: [Seniority], called: [career stage], options: [Junior, Mid-level, Senior, Director]}
    open: {labels: [Open to work], tick: [keep to active job seekers], untick: [include people who are not looking]}
  tasks:
    - "Who in {town} knows {skill}?"
    - "Find {level} people at {firm}"
    - "I need someone with {years} years of {skill}; {+open}keep to active job seekers"
    - "Candidates: location {town}, seniority {level}, skills {skill}"
    - "Search with {firm} as current employer, {-open}including people who aren't looking"
    - "Filter by expertise {skill} and minimum experience {years}"
    - "Show {firm} staff living in {town}"

- thing: image search
  titles: [Search photos, Stock image search]
  submit: [Search, Find images]
  goals: [Find a picture, Look for stock photos]
  fields:
    words: {labels: [Keywords, Search for], called: [subject], value: [mountain sunrise, busy street market, hands kneading dough, empty classroom, wind turbines, sleeping cat]}
    not: {labels: [Exclude, Without], called: [things to leave out], value: [people, text, logos, cars, snow, buildings]}
    colour: {labels: [Colour, Dominant colour], called: [hue, tone], value: safe_color_name}
    by: {labels: [Photographer, Contributor], called: [creator], value: name}
    shape: {labels: [Orientation], called: [shape, layout], options: [Landscape, Portrait, Square, Panoramic]}
    free: {labels: [Free only], tick: [hide anything I must pay for], untick: [show paid ones too]}
  tasks:
    - "Find {shape} pictures of {words}"
    - "I want {words} with no {not}, mostly {colour}"
    - "Show shots taken by {by} and {+free}hide anything I must pay for"
    - "Images: keywords {words}, orientation {shape}, colour {colour}"
    - "Search with {by} as creator and {not} as the thing to leave out"
    - "Look for the subject {words}, {-free}paid ones too"
    - "Has {by} got anything of {words}?"

- thing: court case search
  titles: [Search court records, Case lookup]
  submit: [Search cases, Look up]
  goals: [Look up a court case, Search the docket]
  fields:
    party: {labels: [Party name, Party], called: [litigant], value: name}
    number: {labels: [Case number, Docket number], called: [file reference], value: "CV-##-#####"}
    judge: {labels: [Judge], called: [presiding officer], value: last_name}
    after: {labels: [Filed after], called: [earliest day], value: date}
    court: {labels: [Division, Court], called: [branch], options: [Civil, Family, Probate, Traffic, Small claims]}
    closed: {labels: [Include closed cases], tick: [show finished ones too], untick: [keep to live ones]}
  tasks:
    - "Look up {number}"
    - "Find {court} cases involving {party}"
    - "What has come before Judge {judge} since {after}? {+closed}Show finished ones too"
    - "Lookup: party {party}, judge {judge}, division {court}"
    - "Search with {number} as the file reference and branch {court}"
    - "Check the docket for litigant {party}, filed after {after}; {-closed}keep to live ones"
    - "Has {party} appeared in front of {judge}?"

- thing: concert search
  titles: [Find events, What's on]
  submit: [Find tickets, Search]
  goals: [Look for a gig, See what is on]
  fields:
    act: {labels: [Artist, Performer], called: [band, act], value: [The Paper Kites, Nina Valdez, Midnight Ferry, City Youth Orchestra, DJ Halcyon, Brass Tacks]}
    town: {labels: [City, Where], called: [town], value: city}
    day: {labels: [Date, When], called: [day], value: date}
    price: {labels: [Max price], called: [budget], value: "%5"}
    genre: {labels: [Genre], called: [style of music], options: [Rock, Jazz, Classical, Folk, Electronic]}
    access: {labels: [Wheelchair accessible], tick: [keep to step-free venues], untick: [include venues with stairs]}
  tasks:
    - "Is {act} playing in {town}?"
    - "Find {genre} on {day} for no more than {price}"
    - "See what's on in {town} on {day} and {+access}keep to step-free venues"
    - "Events: performer {act}, max price {price}"
    - "Search with {genre} as the style and {town} as the city"
    - "Look for tickets with a budget of {price}; {-access}stairs are fine"
    - "I'd love to see {act} on {day}"

- thing: pet search
  titles: [Find a pet to adopt, Adoptable animals]
  submit: [Search, Show pets]
  goals: [Look for a pet to adopt, Browse rescue animals]
  fields:
    breed: {labels: [Breed], called: [pedigree, type], value: [Labrador, Siamese, Greyhound, Maine Coon, Jack Russell, Lop Rabbit]}
    age: {labels: [Age], called: [life stage], options: [Baby, Young, Adult, Senior]}
    zip: {labels: [ZIP code, Postcode], called: [my area], value: postcode}
    miles: {labels: [Distance (miles), Radius (miles)], called: [travel limit], value: "%0"}
    shelter: {labels: [Shelter, Organisation], called: [rescue centre], value: [Happy Tails, Second Chance Farm, County Animal Care, Whisker Haven, Paws on the Hill, Safe Harbour]}
    kids: {labels: [Good with children], tick: [keep to ones that suit a young family], untick: [ignore whether they suit a family]}
  tasks:
    - "Find a {breed} within {miles} miles of {zip}"
    - "Does {shelter} have any {age} animals?"
    - "We'd like a {age} {breed}; search and {+kids}keep to ones that suit a young family"
    - "Pets: breed {breed}, age {age}, postcode {zip}"
    - "Search with {shelter} as the rescue centre and {-kids}ignore whether they suit a family"
    - "Show animals with travel limit {miles} and {zip} as my area"
    - "See if there's a {breed} waiting at {shelter}"

- thing: order filter
  titles: [Filter orders, Find an order]
  submit: [Apply, Filter]
  goals: [Find some orders, Narrow down the order list]
  fields:
    buyer: {labels: [Customer], called: [buyer, shopper], value: name}
    item: {labels: [Product, Contains item], called: [article], value: [Linen apron, Cast iron pan, Desk lamp, Yoga mat, Travel mug, Wool blanket]}
    status: {labels: [Status], called: [stage, state], options: [Unpaid, Packed, Shipped, Delivered, Cancelled]}
    country: {labels: [Ship-to country, Country], called: [destination], value: country}
    after: {labels: [Placed after, From date], called: [earliest day], value: date}
    gift: {labels: [Gifts only], tick: [keep to presents], untick: [do not limit it to presents]}
  tasks:
    - "Show the {status} orders from {buyer}"
    - "Who has bought the {item} since {after}?"
    - "List everything going to {country} and {+gift}keep to presents"
    - "Filter: status {status}, product {item}, country {country}"
    - "Apply {buyer} as the shopper and {after} as the earliest day"
    - "Narrow the list to stage {status}; {-gift}don't limit it to presents"
    - "Find the order where {buyer} got a {item}"
