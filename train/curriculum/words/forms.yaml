# Forms from web software of many kinds, with ways to ask for them to be filled in. Model-written.
# Entry: thing, titles, submit (button texts), goals (requests with no values), fields, tasks.
# Field: labels (what sites print), then either called (other names for it) with value or options,
# or tick/untick (a checkbox). value is a Faker method, a bothify pattern or a list.
# In tasks {key} is a field's value; {+key}/{-key} print nothing and precede a request to tick/untick.

- thing: supplier
  titles: [New supplier, Add supplier]
  submit: [Save, Create supplier]
  goals: [Add a supplier, Register a new vendor]
  fields:
    name: {labels: [Company name, Supplier], called: [business, firm], value: company}
    phone: {labels: [Phone, Telephone], called: [contact number], value: "###-####"}
    city: {labels: [City, Town], called: [location, home base], value: city}
    terms: {labels: [Payment terms], called: [credit period], options: [Net 30, Net 60, Net 90, On receipt]}
    active: {labels: [Active], tick: [mark it as in use, enable it], untick: [mark it as no longer in use]}
  tasks:
    - "Add {name} as a supplier, reachable on {phone}"
    - "We now buy from {name} on {terms} terms. Put them in the system and {+active}mark them as in use"
    - "Register a vendor based in {city} called {name}"
    - "New supplier: phone {phone}, company {name}, city {city}"
    - "Save {name} with {terms} as the credit period, but {-active}leave them disabled"

- thing: account
  titles: [Create your account, Sign up]
  submit: [Sign up, Create account]
  goals: [Open an account, Register me on this site]
  fields:
    first: {labels: [First name, Given name], called: [forename], value: first_name}
    last: {labels: [Last name, Family name], called: [surname], value: last_name}
    email: {labels: [Email, Email address], called: [mailbox, inbox], value: email}
    user: {labels: [Username], called: [handle, login], value: user_name}
    password: {labels: [Password, Choose a password], called: [passphrase, secret], value: password}
    news: {labels: [Subscribe to the newsletter], tick: [join the mailing list], untick: [stay off the mailing list]}
  tasks:
    - "Sign me up as {user} with the password {password}"
    - "I'm {first} {last}. Register me using {email}"
    - "Open an account for {email}, handle {user}, and {-news}keep me off the mailing list"
    - "Use {password} as the passphrase and {email} as the address to create my account"
    - "Register with surname {last} and forename {first}, and {+news}opt in to updates"

- thing: enquiry
  titles: [Contact us, Get in touch]
  submit: [Send, Send message]
  goals: [Write to the company, Send an enquiry]
  fields:
    name: {labels: [Your name, Full name], called: [sender, author], value: name}
    email: {labels: [Email, Your email], called: [reply address], value: email}
    dept: {labels: [Department, Send to], called: [team, recipient], options: [Sales, Billing, Press, Support]}
    message: {labels: [Message, Comments], called: [text, body], value: sentence}
    copy: {labels: [Send me a copy], tick: [cc my inbox], untick: [skip the cc]}
  tasks:
    - "Write to {dept} saying {message}"
    - "Send an enquiry from {name}, who can be reached at {email}"
    - "Contact the {dept} team as {name} and {+copy}cc my inbox. The text is {message}"
    - "With {email} as the reply address, send this: {message}"
    - "Get in touch under the name {name}, department {dept}, {-copy}no cc needed"

- thing: flight
  titles: [Find flights, Book a flight]
  submit: [Search flights, Search]
  goals: [Look for a flight, Check air fares]
  fields:
    origin: {labels: [From, Origin, Leaving from], called: [starting point, home airport], value: city}
    destination: {labels: [To, Destination, Going to], called: [arrival city, end point], value: city}
    depart: {labels: [Depart, Departure date], called: [outbound day], value: date}
    back: {labels: [Return, Return date], called: [inbound day, day home], value: date}
    cabin: {labels: [Cabin, Class], called: [seat type], options: [Economy, Premium, Business, First]}
    direct: {labels: [Nonstop only], tick: [avoid layovers], untick: [allow connections]}
  tasks:
    - "Find flights from {origin} to {destination} on {depart}"
    - "I need to get to {destination} from {origin} in {cabin}, {+direct}without layovers"
    - "Search for a trip to {destination}, out on {depart} and home on {back}"
    - "Look up fares with origin {origin} and cabin {cabin}; {-direct}connections are fine"
    - "Run a search with {back} as the return date and {depart} as the departure date"

- thing: hotel stay
  titles: [Find a room, Search hotels]
  submit: [Check availability, Search]
  goals: [Look for a hotel, Find somewhere to stay]
  fields:
    city: {labels: [Destination, Where], called: [city, place], value: city}
    arrive: {labels: [Check-in], called: [arrival day, first night], value: date}
    leave: {labels: [Check-out], called: [departure day], value: date}
    guests: {labels: [Guests, Adults], called: [party size, head count], value: "%"}
    room: {labels: [Room type], called: [bed setup], options: [Single, Double, Twin, Suite]}
    breakfast: {labels: [Breakfast included], tick: [ask for a morning meal], untick: [go without meals]}
  tasks:
    - "Find a hotel in {city} for {guests} people"
    - "Is there a {room} free from {arrive} until {leave}?"
    - "We reach {city} on {arrive}. Look for rooms {+breakfast}that come with a morning meal"
    - "Search with check-out {leave}, party size {guests} and destination {city}"
    - "Look for a stay with {room} as the room type, {-breakfast}no meals"

- thing: table reservation
  titles: [Reserve a table, Reservations]
  submit: [Reserve, Book table]
  goals: [Book a table, Make a dinner reservation]
  fields:
    name: {labels: [Name, Booking name], called: [host, lead diner], value: last_name}
    guests: {labels: [Party size, Guests], called: [head count, number of diners], value: "%"}
    date: {labels: [Date], called: [day, evening], value: date}
    time: {labels: [Time], called: [sitting, slot], options: ["18:00", "18:30", "19:00", "20:00", "21:15"]}
    phone: {labels: [Mobile, Phone], called: [contact number], value: "###-###-####"}
    outside: {labels: [Outdoor seating], tick: [put us on the terrace], untick: [keep us inside]}
  tasks:
    - "Book a table for {guests} at {time} under {name}"
    - "Reserve dinner on {date} and {+outside}put us on the terrace. They can ring me on {phone}"
    - "There will be {guests} of us on {date}; book it and {-outside}keep us inside"
    - "Make a reservation with name {name}, mobile {phone}, time {time}"
    - "Get us the {time} sitting, with {name} as the lead diner"

- thing: delivery address
  titles: [Shipping address, Delivery details]
  submit: [Continue to payment, Use this address]
  goals: [Enter where the order should go, Give the delivery details]
  fields:
    name: {labels: [Full name, Recipient], called: [addressee], value: name}
    street: {labels: [Street address, Address line 1], called: [house and road], value: street_address}
    city: {labels: [City, Town], called: [locality], value: city}
    zip: {labels: [ZIP code, Postal code], called: [postcode], value: postcode}
    speed: {labels: [Shipping method], called: [delivery speed], options: [Standard, Express, Overnight]}
    gift: {labels: [This is a gift], tick: [wrap it as a present], untick: [skip the wrapping]}
  tasks:
    - "Ship my order to {name} at {street} in {city}"
    - "Have it sent {speed} to {street}, postcode {zip}"
    - "The parcel is for {name}; {+gift}wrap it as a present and continue"
    - "Check out with {zip} as the ZIP and {city} as the town"
    - "Choose {speed} delivery for recipient {name} and {-gift}skip the wrapping"

- thing: payment card
  titles: [Payment, Add a card]
  submit: [Add card, Confirm]
  goals: [Add a way to pay, Enter my card details]
  fields:
    holder: {labels: [Name on card, Cardholder], called: [owner], value: name}
    number: {labels: [Card number], called: [long digits, PAN], value: "4### #### #### ####"}
    expiry: {labels: [Expiry, Expiration date], called: [last valid month], value: "0%/3#"}
    cvc: {labels: [CVC, Security code], called: [three digits on the back], value: "%##"}
    main: {labels: [Set as default], tick: [make it my main one], untick: [keep it as a spare]}
  tasks:
    - "Add card {number}, which runs out {expiry}"
    - "Enter the card belonging to {holder}: number {number}, CVC {cvc}"
    - "Put {number} on file and {+main}make it my main one"
    - "Add a card with {cvc} as the security code and {expiry} as the expiry"
    - "Register a card held by {holder}, valid until {expiry}, {-main}just as a spare"

- thing: employee
  titles: [New employee, Add team member]
  submit: [Add employee, Save]
  goals: [Add a new hire, Put someone on the staff list]
  fields:
    name: {labels: [Full name, Employee name], called: [new hire, person], value: name}
    job: {labels: [Job title, Position], called: [role, occupation], value: job}
    manager: {labels: [Manager, Reports to], called: [boss, supervisor], value: name}
    start: {labels: [Start date], called: [first day], value: date}
    dept: {labels: [Department], called: [team, division], options: [Engineering, Finance, Marketing, Legal, Operations]}
    remote: {labels: [Remote], tick: [note that they work from home], untick: [note that they are office based]}
  tasks:
    - "{name} joins {dept} on {start}. Add them"
    - "We hired {name} as {job}, working under {manager}; create the record"
    - "Add someone to the team of {manager} called {name}, {+remote}working from home"
    - "Create an employee with position {job} and first day {start}"
    - "Onboard {name}, department {dept}, and {-remote}note that they are office based"

- thing: leave request
  titles: [Request time off, New absence]
  submit: [Submit request, Send for approval]
  goals: [Ask for time off, Book some leave]
  fields:
    kind: {labels: [Leave type], called: [kind of absence], options: [Vacation, Sick, Parental, Unpaid]}
    start: {labels: [From, Start date], called: [first day away], value: date}
    end: {labels: [To, End date], called: [last day away], value: date}
    cover: {labels: [Covered by, Delegate], called: [stand-in, substitute], value: name}
    ooo: {labels: [Enable auto-reply], tick: [turn on my away message], untick: [leave my away message off]}
  tasks:
    - "Book me off from {start} to {end}"
    - "Request {kind} leave beginning {start}; {cover} will fill in for me"
    - "I'm away until {end}. File it and {+ooo}turn on my away message"
    - "Submit an absence with {cover} as the stand-in and type {kind}"
    - "Ask for leave with end date {end} and start date {start}, {-ooo}no away message"

- thing: expense
  titles: [New expense, Claim an expense]
  submit: [Submit claim, Save expense]
  goals: [Claim some money back, Record a purchase for reimbursement]
  fields:
    merchant: {labels: [Merchant, Vendor], called: [shop, seller], value: company}
    amount: {labels: [Amount, Total], called: [cost, sum], value: "%##.##"}
    date: {labels: [Date, Transaction date], called: [day of purchase], value: date}
    category: {labels: [Category], called: [kind of spending], options: [Meals, Travel, Lodging, Software, Supplies]}
    billable: {labels: [Billable], tick: [charge it to the client], untick: [absorb it ourselves]}
  tasks:
    - "I spent {amount} at {merchant} on {date}. Claim it"
    - "File {amount} under {category} and {+billable}charge it to the client"
    - "Log an expense with merchant {merchant} and category {category}"
    - "Submit the {date} receipt from {merchant}; {-billable}the client isn't paying for it"
    - "Put in a claim with {amount} as the total"

- thing: invoice
  titles: [New invoice, Create invoice]
  submit: [Issue invoice, Save]
  goals: [Bill a customer, Raise an invoice]
  fields:
    client: {labels: [Customer, Bill to], called: [client, payer], value: company}
    number: {labels: [Invoice number, Invoice no.], called: [reference], value: "INV-####"}
    amount: {labels: [Amount, Total], called: [sum owed, charge], value: "%###.##"}
    due: {labels: [Due date], called: [payment deadline], value: date}
    currency: {labels: [Currency], called: [denomination], options: [USD, EUR, GBP, CAD]}
    remind: {labels: [Send reminders], tick: [chase them if late], untick: [never chase them]}
  tasks:
    - "Bill {client} {amount} {currency}, payable by {due}"
    - "Raise {number} for {client} and {+remind}chase them if late"
    - "Create an invoice with reference {number} and total {amount}"
    - "{client} owes us {amount}. Invoice them, but {-remind}don't chase them"
    - "Issue an invoice in {currency} with {due} as the deadline"

- thing: bank transfer
  titles: [Make a transfer, Send money]
  submit: [Transfer, Send payment]
  goals: [Pay someone, Move some money]
  fields:
    payee: {labels: [Payee, Beneficiary], called: [recipient], value: name}
    account: {labels: [Account number], called: [bank details], value: "%#######"}
    amount: {labels: [Amount], called: [sum, figure], value: "%##.##"}
    source: {labels: [From account, Pay from], called: [source of funds], options: [Checking, Savings, Business]}
    memo: {labels: [Reference, Memo], called: [note, description], value: [Rent, Tuition, Car repair, Concert tickets, Deposit]}
    repeat: {labels: [Repeat monthly], tick: [make it a standing order], untick: [make it a one-off]}
  tasks:
    - "Send {amount} to {payee} out of {source}"
    - "Pay {payee} {amount} for {memo} and {+repeat}make it a standing order"
    - "Transfer {amount} into account {account}, {-repeat}just this once"
    - "Make a payment with memo {memo}, beneficiary {payee} and account number {account}"
    - "Using {source} as the source of funds, wire {amount}"

- thing: loan quote
  titles: [Get a loan quote, Check your rate]
  submit: [Get my quote, Calculate]
  goals: [See what a loan would cost, Get a borrowing estimate]
  fields:
    amount: {labels: [Loan amount], called: [sum borrowed, principal], value: "%#000"}
    months: {labels: [Term in months, Term], called: [repayment period], value: ["12", "24", "36", "48", "60"]}
    income: {labels: [Annual income], called: [salary, yearly earnings], value: "%#500"}
    purpose: {labels: [Purpose], called: [reason, intended use], options: [Car, Wedding, Renovation, Education]}
    owner: {labels: [Homeowner], tick: [say the house is mine], untick: [say I rent]}
  tasks:
    - "What would it cost to borrow {amount} over {months} months?"
    - "I earn {income} and need {amount}. Get a quote and {-owner}say I rent"
    - "Price a {purpose} loan of {amount}"
    - "Check my rate with term {months}, salary {income} and purpose {purpose}"
    - "Get a quote with {amount} as the principal; {+owner}the house I live in is mine"

- thing: product
  titles: [Add product, New item]
  submit: [Save product, Create]
  goals: [Add something to the catalogue, List a new product]
  fields:
    name: {labels: [Title, Product name], called: [item, listing heading], value: [Oak desk lamp, Wool scarf, Steel bottle, Yoga mat, Canvas tote, Ceramic mug]}
    sku: {labels: [SKU], called: [stock code, article number], value: "??-####"}
    price: {labels: [Price, Unit price], called: [cost, selling amount], value: "%#.99"}
    stock: {labels: [Quantity, In stock], called: [inventory count], value: "%##"}
    color: {labels: [Color, Colour], called: [shade], value: color_name}
    live: {labels: [Published], tick: [show it in the shop], untick: [hide it from shoppers]}
  tasks:
    - "List {name} at {price}"
    - "We have {stock} of the {name} in {color}. Add it and {+live}show it in the shop"
    - "Create a product with SKU {sku} and price {price}"
    - "Add {name} under code {sku}, but {-live}hide it from shoppers"
    - "Save a new item with {color} as the shade and {stock} as the quantity"

- thing: discount code
  titles: [Create discount, New coupon]
  submit: [Save discount, Create]
  goals: [Set up a coupon, Start a promotion]
  fields:
    code: {labels: [Code, Coupon code], called: [voucher word], value: "SAVE##"}
    percent: {labels: [Percentage, Discount percent], called: [reduction], value: "%5"}
    minimum: {labels: [Minimum order], called: [spend threshold], value: "%#0"}
    ends: {labels: [Expires, Valid until], called: [last day], value: date}
    once: {labels: [One use per customer], tick: [stop people redeeming it twice], untick: [let people redeem it repeatedly]}
  tasks:
    - "Make {code} give {percent} percent off until {ends}"
    - "Offer {percent} percent off baskets over {minimum}"
    - "Create coupon {code} and {+once}stop people redeeming it twice"
    - "Add a discount with last day {ends}, threshold {minimum} and code {code}"
    - "Set up a promotion with {percent} as the reduction, and {-once}let people redeem it repeatedly"

- thing: return
  titles: [Return an item, Start a return]
  submit: [Request return, Submit]
  goals: [Send a purchase back, Ask for a refund]
  fields:
    order: {labels: [Order number, Order ID], called: [purchase reference], value: "ORD-#####"}
    email: {labels: [Email], called: [contact address], value: email}
    item: {labels: [Item, Product], called: [article, goods], value: [Rain jacket, Blender, Headphones, Running shoes, Desk chair]}
    reason: {labels: [Reason], called: [problem, cause], options: [Damaged, Wrong size, Not as described, Arrived late]}
    opened: {labels: [Package opened], tick: [say I broke the seal], untick: [say it is still sealed]}
  tasks:
    - "Send back the {item} from {order}"
    - "Return order {order}, giving {reason} as the cause"
    - "I bought the {item} using {email}. Start a return and {-opened}say it is still sealed"
    - "Request a refund: reason {reason}, item {item}, email {email}"
    - "I don't want {order} any more. File the return; {+opened}I did break the seal"

- thing: sales lead
  titles: [New lead, Create lead]
  submit: [Save lead, Save]
  goals: [Record a prospect, Add a potential customer]
  fields:
    name: {labels: [Contact name, Name], called: [person, prospect], value: name}
    company: {labels: [Company, Account], called: [employer, firm], value: company}
    email: {labels: [Email, Work email], called: [mailbox], value: email}
    worth: {labels: [Estimated value], called: [deal size], value: "%#000"}
    source: {labels: [Lead source], called: [channel, origin], options: [Referral, Trade show, Website, Cold call]}
  tasks:
    - "Add {name} of {company} as a lead"
    - "Log a prospect at {company} worth about {worth} that came in via {source}"
    - "Save {email} as a lead; it belongs to {name}"
    - "Create a lead with deal size {worth} and employer {company}"
    - "With {source} as the channel, record contact {name}, email {email}"

- thing: support ticket
  titles: [Open a ticket, New request]
  submit: [Create ticket, Submit]
  goals: [Report a problem to the help desk, Log a support case]
  fields:
    subject: {labels: [Subject, Summary], called: [headline, topic], value: [Printer offline, VPN keeps dropping, Screen flickers, Mailbox full, Laptop overheating]}
    requester: {labels: [Requester, Reported by], called: [caller, affected user], value: name}
    agent: {labels: [Assignee, Assigned to], called: [technician, owner], value: first_name}
    priority: {labels: [Priority], called: [urgency, importance], options: [Low, Normal, High, Critical]}
    notify: {labels: [Notify requester], tick: [keep the caller posted], untick: [do it silently]}
  tasks:
    - "{requester} rang about {subject}. Log it"
    - "Open a {priority} priority ticket titled {subject} and give it to {agent}"
    - "Have {agent} handle a new case for {requester}, and {+notify}keep the caller posted"
    - "Create a ticket with topic {subject} and urgency {priority}"
    - "Raise a case with {agent} as the owner, and {-notify}do it silently"

- thing: repository
  titles: [Create a new repository, New project]
  submit: [Create repository, Create]
  goals: [Start a new repo, Set up a place for the code]
  fields:
    name: {labels: [Repository name, Name], called: [slug, identifier], value: slug}
    about: {labels: [Description], called: [summary, tagline], value: catch_phrase}
    branch: {labels: [Default branch], called: [primary line], value: [main, master, trunk, develop, stable]}
    license: {labels: [License], called: [legal terms], options: [MIT, Apache-2.0, GPL-3.0, BSD-3-Clause]}
    private: {labels: [Private], tick: [hide it from the public], untick: [let anyone see it]}
  tasks:
    - "Start a repo called {name} under {license}"
    - "Create {name}, described as {about}, and {+private}hide it from the public"
    - "New repository with default branch {branch} and name {name}"
    - "Set up a {license} project and {-private}let anyone see it"
    - "Make a repo with {about} as its tagline and {branch} as its branch"

- thing: API token
  titles: [New access token, Generate API key]
  submit: [Generate, Create token]
  goals: [Make an API key, Issue a token]
  fields:
    name: {labels: [Token name, Label], called: [nickname], value: [ci-deploy, nightly-sync, mobile-app, reporting, staging-bot]}
    owner: {labels: [Owner, Service account], called: [holder, user], value: user_name}
    days: {labels: [Expires in days], called: [lifetime], value: "%0"}
    scope: {labels: [Scope, Permissions], called: [access level], options: [Read, Write, Admin]}
  tasks:
    - "Generate a token called {name} that lasts {days} days"
    - "Give {owner} a key with {scope} access"
    - "Create an API key: lifetime {days}, label {name}, scope {scope}"
    - "Issue the {name} token to {owner}"
    - "Make a key with {owner} as the holder"

- thing: DNS record
  titles: [Add DNS record, New record]
  submit: [Add record, Save]
  goals: [Add an entry to the zone, Create a DNS record]
  fields:
    host: {labels: [Name, Host], called: [subdomain, prefix], value: [www, api, shop, blog, cdn, status]}
    target: {labels: [Value, Points to], called: [target, destination], value: domain_name}
    kind: {labels: [Type], called: [kind of entry], options: [CNAME, MX, NS, ALIAS]}
    ttl: {labels: [TTL], called: [cache lifetime], value: ["60", "300", "900", "3600", "86400"]}
    proxy: {labels: [Proxied], tick: [route it through the edge network], untick: [let traffic go direct]}
  tasks:
    - "Point {host} at {target}"
    - "Add a {kind} record for {host}, cached for {ttl} seconds"
    - "Create an entry with target {target} and TTL {ttl}; {-proxy}let traffic go direct"
    - "{target} should answer for {host}. Add that and {+proxy}route it through the edge network"
    - "Save a record of type {kind} with {host} as the subdomain"

- thing: virtual machine
  titles: [Launch instance, Create server]
  submit: [Launch, Create]
  goals: [Spin up a server, Provision a VM]
  fields:
    name: {labels: [Hostname, Instance name], called: [machine label], value: "web-##"}
    disk: {labels: [Disk size (GB)], called: [storage], value: "%#0"}
    cpus: {labels: [vCPUs], called: [core count], value: ["2", "4", "8", "16", "32"]}
    region: {labels: [Region], called: [data centre, location], options: [Frankfurt, Virginia, Singapore, Sydney]}
    backup: {labels: [Enable backups], tick: [take nightly snapshots], untick: [go without snapshots]}
  tasks:
    - "Spin up {name} in {region} with {cpus} cores"
    - "I need a {disk} GB server; {+backup}take nightly snapshots of it"
    - "Launch a VM with storage {disk} and hostname {name}"
    - "Provision a {cpus}-core machine called {name}, {-backup}without snapshots"
    - "Create an instance using {region} as the data centre"

- thing: alert rule
  titles: [New alert, Create monitor]
  submit: [Save rule, Create alert]
  goals: [Set up an alert, Add a monitoring rule]
  fields:
    metric: {labels: [Metric], called: [signal, measurement], options: [CPU usage, Memory, Error rate, Latency]}
    limit: {labels: [Threshold], called: [limit, trigger level], value: "%#"}
    minutes: {labels: [Duration (minutes)], called: [time window], value: "%"}
    email: {labels: [Notify, Recipient], called: [contact address], value: email}
    page: {labels: [Page on-call], tick: [wake the duty engineer], untick: [let the duty engineer sleep]}
  tasks:
    - "Tell {email} when {metric} goes above {limit}"
    - "Alert if {metric} stays high for {minutes} minutes, and {+page}wake the duty engineer"
    - "Add a rule with time window {minutes} and threshold {limit}"
    - "Send alerts about {metric} to {email}, but {-page}let the duty engineer sleep"
    - "Create a monitor with {limit} as the trigger level"

- thing: patient
  titles: [Patient registration, New patient]
  submit: [Register, Save patient]
  goals: [Register a patient, Open a medical record]
  fields:
    name: {labels: [Patient name, Full name], called: [person], value: name}
    born: {labels: [Date of birth, DOB], called: [birthday], value: date}
    policy: {labels: [Insurance number, Member ID], called: [policy code], value: "H########"}
    allergy: {labels: [Allergies], called: [known sensitivity], value: [Penicillin, Latex, Peanuts, Aspirin, Shellfish]}
    blood: {labels: [Blood type], called: [ABO group], options: [A positive, B positive, O negative, AB positive]}
    smoker: {labels: [Smoker], tick: [note that they use tobacco], untick: [note that they avoid tobacco]}
  tasks:
    - "Register {name}, born {born}"
    - "New patient {name} reacts badly to {allergy} and is {blood}. Save that"
    - "Open a record with policy code {policy} and birthday {born}; {+smoker}they use tobacco"
    - "Admit {name}, insured under {policy}, and {-smoker}note that they avoid tobacco"
    - "Add a patient with {blood} as the blood type and {allergy} under allergies"

- thing: prescription refill
  titles: [Refill a prescription, Repeat medication]
  submit: [Request refill, Send request]
  goals: [Order more medicine, Get a prescription renewed]
  fields:
    drug: {labels: [Medication], called: [drug, medicine], value: [Metformin, Lisinopril, Atorvastatin, Omeprazole, Sertraline]}
    rx: {labels: [Rx number], called: [script reference], value: "RX######"}
    doctor: {labels: [Prescriber], called: [doctor, physician], value: last_name}
    supply: {labels: [Supply], called: [length of course], options: [30 days, 60 days, 90 days]}
    deliver: {labels: [Home delivery], tick: [have it posted to me], untick: [say I will collect it]}
  tasks:
    - "Order {supply} of {drug}"
    - "Refill {rx} and {+deliver}have it posted to me"
    - "Dr {doctor} put me on {drug}. Ask for more; {-deliver}I will collect it"
    - "Request a refill with physician {doctor} and script reference {rx}"
    - "Renew it with {drug} as the medicine and the supply set to {supply}"

- thing: vet visit
  titles: [Book a vet appointment, Schedule a visit]
  submit: [Book visit, Confirm]
  goals: [Get my pet seen, Book the vet]
  fields:
    pet: {labels: [Pet name], called: [animal, patient], value: [Biscuit, Luna, Milo, Pepper, Ziggy, Nala]}
    species: {labels: [Species], called: [kind of creature], options: [Dog, Cat, Rabbit, Parrot]}
    owner: {labels: [Owner, Your name], called: [keeper, client], value: name}
    date: {labels: [Preferred date], called: [day], value: date}
    reason: {labels: [Reason for visit], called: [complaint, issue], value: [Vaccination, Limping, Dental check, Skin rash, Microchip]}
  tasks:
    - "Book my {species} {pet} in on {date}"
    - "{owner} wants to bring {pet} in for {reason}; arrange it"
    - "Schedule a visit with complaint {reason} and day {date}"
    - "Get {pet}, who belongs to {owner}, an appointment"
    - "Book the vet with {species} as the species and {owner} as the client"

- thing: shipment
  titles: [Create shipment, Book freight]
  submit: [Book shipment, Create label]
  goals: [Send a consignment, Arrange a shipment]
  fields:
    sender: {labels: [Shipper, Sender], called: [dispatching firm], value: company}
    receiver: {labels: [Consignee, Receiver], called: [addressee], value: company}
    city: {labels: [Destination], called: [delivery city], value: city}
    weight: {labels: [Weight (kg)], called: [mass, load], value: "%##"}
    mode: {labels: [Mode, Transport], called: [way of carriage], options: [Air, Sea, Road, Rail]}
    fragile: {labels: [Fragile], tick: [flag it as breakable], untick: [say it needs no special care]}
  tasks:
    - "Ship {weight} kg to {city} by {mode}"
    - "Book a consignment from {sender} to {receiver} and {+fragile}flag it as breakable"
    - "{receiver} in {city} is expecting goods from {sender}. Set it up"
    - "Create a shipment with consignee {receiver}, weight {weight}, mode {mode}"
    - "Book freight with {sender} as the shipper; {-fragile}it needs no special care"

- thing: fleet vehicle
  titles: [Add vehicle, New fleet vehicle]
  submit: [Save vehicle, Add]
  goals: [Add a vehicle to the fleet, Record a new van]
  fields:
    plate: {labels: [License plate, Registration], called: [tag number], value: license_plate}
    make: {labels: [Make], called: [brand, manufacturer], value: [Ford, Toyota, Volvo, Renault, Iveco, Nissan]}
    year: {labels: [Year, Model year], called: [build date], value: "201#"}
    miles: {labels: [Odometer], called: [mileage], value: "%####"}
    driver: {labels: [Assigned driver], called: [keeper, operator], value: name}
    fuel: {labels: [Fuel], called: [engine type], options: [Diesel, Petrol, Electric, Hybrid]}
  tasks:
    - "Add a {year} {make} with {miles} miles on it"
    - "{driver} will be driving {plate}. Put it in the fleet"
    - "Record a new {fuel} {make}, plate {plate}"
    - "Save a vehicle with mileage {miles} and operator {driver}"
    - "Add one with {make} as the brand and {fuel} as the engine type"

- thing: stock move
  titles: [Transfer stock, Inventory move]
  submit: [Move stock, Post transfer]
  goals: [Move goods between bins, Record a stock transfer]
  fields:
    sku: {labels: [Item code, SKU], called: [part, article], value: "P-#####"}
    count: {labels: [Quantity, Qty], called: [number of units], value: "%#"}
    source: {labels: [From bin, Source], called: [old shelf], value: "A-##-#"}
    target: {labels: [To bin, Destination], called: [new shelf], value: "D-##-#"}
    label: {labels: [Print labels], tick: [run off stickers], untick: [skip the stickers]}
  tasks:
    - "Move {count} of {sku} from {source} to {target}"
    - "Restock {target} out of {source} and {+label}run off stickers"
    - "Post a transfer for part {sku} with quantity {count}"
    - "Put {sku} into {target}; {-label}skip the stickers"
    - "Record a move with {source} as the old shelf and {count} as the number of units"

- thing: course
  titles: [Create course, New class]
  submit: [Create course, Save]
  goals: [Add a class to the timetable, Set up a course]
  fields:
    title: {labels: [Course title], called: [subject, class name], value: [Linear Algebra, World History, Organic Chemistry, Microeconomics, Creative Writing]}
    teacher: {labels: [Instructor], called: [teacher, lecturer], value: name}
    seats: {labels: [Capacity, Max students], called: [number of seats], value: "%#"}
    room: {labels: [Room], called: [venue, location], value: "B%##"}
    term: {labels: [Term, Semester], called: [season], options: [Fall, Winter, Spring, Summer]}
    wait: {labels: [Allow waitlist], tick: [let people queue when it is full], untick: [turn people away when it is full]}
  tasks:
    - "{teacher} is teaching {title} this {term}. Set it up"
    - "Add {title} in {room} for up to {seats} students"
    - "Create a class led by {teacher} and {+wait}let people queue when it is full"
    - "New course: capacity {seats}, semester {term}, venue {room}"
    - "Save a course with {title} as the subject, and {-wait}turn people away when it is full"

- thing: grade
  titles: [Enter grade, Record a mark]
  submit: [Save grade, Record]
  goals: [Mark a piece of work, Enter a result]
  fields:
    student: {labels: [Student], called: [pupil, learner], value: name}
    work: {labels: [Assignment], called: [piece of work], options: [Midterm, Final exam, Lab report, Essay]}
    score: {labels: [Score, Points], called: [mark, result], value: "%#"}
    feedback: {labels: [Feedback, Comments], called: [remark, note], value: [Well argued, Show your working, Needs sources, Much improved, Check your units]}
    late: {labels: [Late submission], tick: [note that it missed the deadline], untick: [note that it came on time]}
  tasks:
    - "Give {student} {score} on the {work}"
    - "Mark the {work} by {student} with the remark {feedback}"
    - "{student} got {score}. Record it and {+late}note that it missed the deadline"
    - "Save a grade with feedback {feedback} and points {score}"
    - "Enter a result with {student} as the pupil; {-late}it came on time"

- thing: library book
  titles: [Catalogue search, Advanced search]
  submit: [Search, Find]
  goals: [Look for a book, Search the library]
  fields:
    title: {labels: [Title], called: [book name], value: [The Silent Orchard, Winter Harbour, A Map of Salt, Glass Cities, The Last Ferry]}
    author: {labels: [Author], called: [writer], value: name}
    isbn: {labels: [ISBN], called: [barcode number], value: isbn13}
    year: {labels: [Publication year, Year], called: [release date], value: year}
    format: {labels: [Format], called: [medium, edition type], options: [Hardcover, Paperback, Ebook, Audiobook]}
    free: {labels: [Available now], tick: [leave out copies on loan], untick: [include copies on loan]}
  tasks:
    - "Find {title} by {author}"
    - "What did {author} publish in {year}? {+free}Leave out copies on loan"
    - "Look up {isbn}"
    - "Search for {title} as {format}, {-free}including copies on loan"
    - "Run a search with writer {author}, medium {format} and year {year}"

- thing: parking permit
  titles: [Apply for a parking permit, Resident permit]
  submit: [Apply, Submit application]
  goals: [Get a parking permit, Apply to park on my street]
  fields:
    name: {labels: [Applicant, Full name], called: [holder, resident], value: name}
    street: {labels: [Home address], called: [residence], value: street_address}
    plate: {labels: [Vehicle registration], called: [number plate], value: license_plate}
    length: {labels: [Duration], called: [period, length], options: [3 months, 6 months, 12 months]}
    renew: {labels: [Auto-renew], tick: [roll it over when it ends], untick: [let it lapse when it ends]}
  tasks:
    - "Get a permit for {plate} lasting {length}"
    - "{name} lives at {street} and needs a permit. Apply"
    - "Apply with number plate {plate} and holder {name}, and {+renew}roll it over when it ends"
    - "I want to park outside {street} for {length}; {-renew}let it lapse after that"
    - "Send the application with {street} as the residence"

- thing: street problem
  titles: [Report a problem, Tell the council]
  submit: [Send report, Report]
  goals: [Report something broken in the street, Complain to the city]
  fields:
    kind: {labels: [Issue type, Category], called: [sort of fault], options: [Pothole, Graffiti, Broken streetlight, Blocked drain]}
    place: {labels: [Location, Nearest address], called: [spot, place], value: street_address}
    seen: {labels: [Date noticed], called: [day of sighting], value: date}
    email: {labels: [Your email], called: [contact address], value: email}
    danger: {labels: [Safety hazard], tick: [say someone could get hurt], untick: [say nobody is at risk]}
  tasks:
    - "Report the {kind} outside {place}"
    - "On {seen} I spotted a {kind}. Tell the council and {+danger}say someone could get hurt"
    - "File a report for location {place}, with updates going to {email}"
    - "Report it with category {kind} and date {seen}; {-danger}nobody is at risk"
    - "Send a report with {email} as the contact address"

- thing: visa application
  titles: [Visa application, Travel authorisation]
  submit: [Submit application, Continue]
  goals: [Apply for a visa, Request permission to enter]
  fields:
    last: {labels: [Surname], called: [last name, family name], value: last_name}
    passport: {labels: [Passport number], called: [travel document ID], value: "X########"}
    country: {labels: [Nationality, Country of citizenship], called: [home nation], value: country}
    arrive: {labels: [Arrival date], called: [day of entry], value: date}
    purpose: {labels: [Purpose of visit], called: [reason], options: [Tourism, Business, Study, Transit]}
  tasks:
    - "Apply for a {purpose} visa, landing on {arrive}"
    - "Ms {last} from {country} needs a visa. Send the application"
    - "Submit it with passport {passport} and surname {last}"
    - "I'm a citizen of {country} coming for {purpose}; apply with document {passport}"
    - "Request entry with {arrive} as the arrival date"

- thing: job application
  titles: [Apply for this job, Your application]
  submit: [Apply, Send application]
  goals: [Apply for the role, Put myself forward for the job]
  fields:
    name: {labels: [Full name], called: [candidate, applicant], value: name}
    employer: {labels: [Current company], called: [employer, workplace], value: company}
    site: {labels: [Portfolio URL, Website], called: [link, homepage], value: url}
    pay: {labels: [Expected salary], called: [desired pay], value: "%#000"}
    notice: {labels: [Notice period], called: [lead time], options: [Two weeks, One month, Three months]}
    move: {labels: [Willing to relocate], tick: [say I would move], untick: [say I am staying put]}
  tasks:
    - "Apply as {name}, asking for {pay}"
    - "I work at {employer} and can start in {notice}. Apply and {+move}say I would move"
    - "Send in {name}, whose work is at {site}"
    - "Submit with desired pay {pay}, link {site} and employer {employer}"
    - "Apply with {notice} as my notice; {-move}I am staying put"

- thing: home search
  titles: [Find a home, Property search]
  submit: [Show results, Search]
  goals: [Look for a place to live, Browse properties]
  fields:
    city: {labels: [Location, Area], called: [town, neighbourhood], value: city}
    low: {labels: [Min price], called: [lower limit, floor], value: "%00"}
    high: {labels: [Max price], called: [budget, ceiling], value: "%#00"}
    beds: {labels: [Bedrooms, Beds], called: [room count], value: "%"}
    kind: {labels: [Property type], called: [kind of building], options: [Apartment, House, Bungalow, Loft]}
    pets: {labels: [Pets allowed], tick: [keep to places that take dogs], untick: [ignore whether they take animals]}
  tasks:
    - "Find a {beds}-bed {kind} in {city}"
    - "Show homes between {low} and {high}"
    - "What is there under {high} around {city}? {+pets}Keep to places that take dogs"
    - "Search with budget {high}, bedrooms {beds} and minimum {low}"
    - "Browse with {kind} as the type, and {-pets}ignore whether they take animals"

- thing: work order
  titles: [Maintenance request, New work order]
  submit: [Submit request, Create]
  goals: [Ask for a repair, Log a maintenance job]
  fields:
    unit: {labels: [Unit, Apartment], called: [flat number], value: "%0%"}
    problem: {labels: [Description, Issue], called: [fault, trouble], value: [Leaking tap, No hot water, Jammed window, Dead socket, Noisy fan]}
    trade: {labels: [Category, Trade], called: [kind of work], options: [Plumbing, Electrical, Heating, Carpentry]}
    date: {labels: [Preferred date], called: [visit day], value: date}
    enter: {labels: [Permission to enter], tick: [let them in while I am out], untick: [have them wait until I am home]}
  tasks:
    - "Report {problem} in flat {unit}"
    - "Get someone from {trade} round on {date} and {+enter}let them in while I am out"
    - "Log a job with fault {problem} and category {trade}"
    - "Send a repairer to {unit} on {date}; {-enter}have them wait until I am home"
    - "Raise a work order with {unit} as the unit"

- thing: car rental
  titles: [Rent a car, Car hire]
  submit: [Find cars, Search]
  goals: [Hire a car, Look for a rental]
  fields:
    pickup: {labels: [Pick-up location], called: [collection point], value: city}
    dropoff: {labels: [Drop-off location], called: [return point], value: city}
    date: {labels: [Pick-up date], called: [first day], value: date}
    age: {labels: [Driver age], called: [number of years old], value: "4#"}
    size: {labels: [Car class], called: [vehicle size], options: [Compact, Sedan, SUV, Minivan]}
  tasks:
    - "Find a {size} in {pickup} on {date}"
    - "I'm {age} and want to drive from {pickup} to {dropoff}. What can I hire?"
    - "Look for a car to leave in {dropoff} after collecting it in {pickup}"
    - "Search with return point {dropoff} and vehicle size {size}"
    - "Check rentals with {date} as the first day and driver age {age}"

- thing: calendar event
  titles: [New event, Schedule a meeting]
  submit: [Save, Send invite]
  goals: [Put something in the calendar, Arrange a meeting]
  fields:
    title: {labels: [Title, Event name], called: [subject, topic], value: [Budget review, Sprint planning, Team lunch, Design critique, Board update]}
    date: {labels: [Date], called: [day], value: date}
    time: {labels: [Start time], called: [hour, kick-off], value: "1#:30"}
    guest: {labels: [Guests, Invitees], called: [attendee, participant], value: email}
    room: {labels: [Room, Location], called: [venue], options: [Boardroom, Atrium, Library, Studio]}
    video: {labels: [Add video call], tick: [let people join online], untick: [keep it in person]}
  tasks:
    - "Schedule {title} on {date} at {time}"
    - "Invite {guest} to {title} in the {room}"
    - "Set up a meeting with {guest} at {time} and {+video}let people join online"
    - "Create an event: venue {room}, day {date}, subject {title}"
    - "Save an event with {title} as the topic and {-video}keep it in person"

- thing: conference registration
  titles: [Register to attend, Attendee details]
  submit: [Register, Get ticket]
  goals: [Sign up for the conference, Get a pass]
  fields:
    name: {labels: [Name on badge, Full name], called: [delegate, participant], value: name}
    org: {labels: [Organisation, Affiliation], called: [employer, company], value: company}
    diet: {labels: [Dietary requirements], called: [food preference], value: [Vegan, Vegetarian, Halal, Kosher, Gluten free]}
    ticket: {labels: [Ticket type], called: [pass, admission level], options: [Standard, Student, VIP, Speaker]}
    dinner: {labels: [Attend gala dinner], tick: [join the evening banquet], untick: [skip the evening banquet]}
  tasks:
    - "Register {name} from {org}"
    - "Get a {ticket} pass for {name}, who eats {diet}"
    - "Sign up with affiliation {org} and {+dinner}join the evening banquet"
    - "Book a place with {diet} as the food preference and ticket type {ticket}"
    - "{name} is coming but {-dinner}will skip the evening banquet. Register them"

- thing: donation
  titles: [Make a donation, Support our work]
  submit: [Donate, Give now]
  goals: [Give to the charity, Make a gift]
  fields:
    amount: {labels: [Amount], called: [sum, gift size], value: "%#0"}
    donor: {labels: [Your name, Donor], called: [giver], value: name}
    honor: {labels: [In memory of, Dedication], called: [person remembered], value: name}
    fund: {labels: [Fund, Designation], called: [cause, programme], options: [Clean water, Education, Disaster relief, Wildlife]}
    anon: {labels: [Give anonymously], tick: [keep my identity hidden], untick: [list me publicly]}
  tasks:
    - "Give {amount} to {fund}"
    - "Donate {amount} from {donor} to remember {honor}"
    - "Make a gift with cause {fund} and {+anon}keep my identity hidden"
    - "I'm {donor}. Chip in {amount} and {-anon}list me publicly"
    - "Send a donation with {honor} as the dedication and {amount} as the sum"

- thing: profile
  titles: [Edit profile, Public profile]
  submit: [Save changes, Update profile]
  goals: [Update my profile, Change how others see me]
  fields:
    name: {labels: [Display name], called: [nickname, alias], value: user_name}
    bio: {labels: [Bio, About you], called: [blurb, tagline], value: catch_phrase}
    city: {labels: [Location], called: [home town, city], value: city}
    site: {labels: [Website, URL], called: [homepage, link], value: url}
    search: {labels: [Appear in search results], tick: [let people find me], untick: [stop people finding me]}
  tasks:
    - "I've moved to {city}; update my profile"
    - "Call me {name} from now on and link to {site}"
    - "Change my blurb to {bio} and {+search}let people find me"
    - "Save {site} as my homepage and {city} as my location"
    - "Set my alias to {name} and {-search}stop people finding me"

- thing: workspace
  titles: [Workspace settings, General settings]
  submit: [Save settings, Apply]
  goals: [Change the workspace settings, Update our preferences]
  fields:
    name: {labels: [Workspace name], called: [team title], value: company}
    email: {labels: [Billing email], called: [invoice address], value: email}
    timeout: {labels: [Session timeout (minutes)], called: [idle limit], value: "%0"}
    language: {labels: [Language], called: [locale], options: [English, French, German, Spanish, Japanese]}
    mfa: {labels: [Require two-factor authentication], tick: [make everyone use a login code], untick: [make login codes optional]}
  tasks:
    - "Rename the workspace to {name}"
    - "Switch us to {language} and send invoices to {email}"
    - "Log people out after {timeout} minutes and {+mfa}make everyone use a login code"
    - "Set the idle limit to {timeout}, the locale to {language} and the name to {name}"
    - "Use {email} for billing and {-mfa}make login codes optional"

- thing: mail filter
  titles: [Create filter, New inbox rule]
  submit: [Create filter, Save rule]
  goals: [Sort incoming mail automatically, Add a mail rule]
  fields:
    sender: {labels: [From], called: [sender, originator], value: email}
    word: {labels: [Subject contains], called: [keyword], value: word}
    folder: {labels: [Move to], called: [folder, destination], options: [Archive, Receipts, Newsletters, Trash]}
    forward: {labels: [Forward to], called: [relay address], value: email}
    read: {labels: [Mark as read], tick: [treat them like I have seen them], untick: [keep them showing in bold]}
  tasks:
    - "File everything from {sender} in {folder}"
    - "Pass mail about {word} on to {forward}"
    - "{forward} should get whatever {sender} sends me. Add the rule and {-read}keep them showing in bold"
    - "Make a filter with keyword {word} and folder {folder}; {+read}treat them like I have seen them"
    - "Create a rule with {sender} as the sender"

- thing: email campaign
  titles: [New campaign, Campaign setup]
  submit: [Schedule, Save campaign]
  goals: [Set up a mailshot, Schedule a newsletter]
  fields:
    subject: {labels: [Subject line], called: [headline], value: catch_phrase}
    sender: {labels: [From name], called: [sender, signatory], value: name}
    date: {labels: [Send date], called: [launch day], value: date}
    list: {labels: [Audience, Segment], called: [mailing list, target group], options: [All subscribers, Trial users, Lapsed customers, Partners]}
    track: {labels: [Track opens], tick: [measure who reads it], untick: [collect no reading stats]}
  tasks:
    - "Mail {list} on {date}"
    - "Schedule a campaign headed {subject}, signed by {sender}"
    - "Write to {list} as {sender} and {+track}measure who reads it"
    - "Set up a mailshot with launch day {date} and subject {subject}"
    - "Save a campaign with {list} as the audience; {-track}collect no reading stats"

- thing: blog post
  titles: [New post, Post settings]
  submit: [Publish, Save post]
  goals: [Put up an article, Create a post]
  fields:
    title: {labels: [Title], called: [headline, heading], value: catch_phrase}
    author: {labels: [Author], called: [writer, byline], value: name}
    tag: {labels: [Tags], called: [keyword], value: word}
    section: {labels: [Category], called: [section], options: [News, Opinion, Tutorials, Reviews]}
    comments: {labels: [Allow comments], tick: [let readers reply], untick: [close the discussion]}
  tasks:
    - "Publish {title} by {author}"
    - "Post something in {section} tagged {tag} and {+comments}let readers reply"
    - "Create an article with byline {author}, keyword {tag} and headline {title}"
    - "Put {title} up under {section}, and {-comments}close the discussion"
    - "Save a post with {author} as the writer"

- thing: time entry
  titles: [Log time, New time entry]
  submit: [Log, Save entry]
  goals: [Fill in my timesheet, Record hours worked]
  fields:
    client: {labels: [Client], called: [customer, account], value: company}
    hours: {labels: [Hours, Duration], called: [time spent], value: "%.5"}
    date: {labels: [Date], called: [day], value: date}
    activity: {labels: [Activity, Task], called: [kind of work], options: [Design, Research, Meetings, Testing]}
    overtime: {labels: [Overtime], tick: [count it as beyond my shift], untick: [count it as a normal shift]}
  tasks:
    - "Log {hours} hours of {activity} for {client}"
    - "On {date} I worked {hours} hours. Record it and {+overtime}count it as beyond my shift"
    - "Add an entry with customer {client} and day {date}"
    - "Book {date} to {activity}, {-overtime}as a normal shift"
    - "Save {hours} as the time spent, with activity {activity}"

- thing: insurance claim
  titles: [File a claim, Report a loss]
  submit: [Submit claim, File claim]
  goals: [Claim on my insurance, Tell the insurer about a loss]
  fields:
    policy: {labels: [Policy number], called: [contract reference], value: "POL-######"}
    date: {labels: [Date of incident], called: [day it happened], value: date}
    cause: {labels: [Type of loss], called: [cause, peril], options: [Theft, Fire, Flood, Storm]}
    amount: {labels: [Estimated cost], called: [damage value, sum], value: "%#00"}
    police: {labels: [Police report filed], tick: [say the authorities know], untick: [say the authorities were not told]}
  tasks:
    - "Claim {amount} on {policy}"
    - "We had a {cause} on {date}. File it and {+police}say the authorities know"
    - "Open a claim with contract reference {policy} and cause {cause}"
    - "The {cause} cost us {amount}; claim for it. {-police}The authorities were not told"
    - "Report a loss with {date} as the incident date under policy {policy}"

- thing: meter reading
  titles: [Submit a meter reading, Your reading]
  submit: [Send reading, Submit]
  goals: [Send in a reading, Report my usage]
  fields:
    account: {labels: [Account number], called: [customer reference], value: "AC#######"}
    utility: {labels: [Meter type, Service], called: [utility, supply], options: [Gas, Electricity, Water]}
    reading: {labels: [Reading], called: [figure on the dial], value: "%####"}
    date: {labels: [Date taken], called: [day], value: date}
  tasks:
    - "My {utility} meter shows {reading}. Send it in"
    - "Report {reading} for account {account}"
    - "On {date} the dial said {reading}; submit that for {utility}"
    - "Submit with customer reference {account}, day {date} and reading {reading}"
    - "Send {reading} as the figure, with the utility set to {utility}"

- thing: stock order
  titles: [Place order, Trade ticket]
  submit: [Place order, Submit order]
  goals: [Trade some shares, Put in an order]
  fields:
    side: {labels: [Action, Side], called: [direction], options: [Buy, Sell, Short]}
    ticker: {labels: [Symbol], called: [ticker, stock], value: [AAPL, MSFT, KO, NKE, IBM, XOM]}
    shares: {labels: [Quantity], called: [number of shares], value: "%#0"}
    price: {labels: [Limit price], called: [cap per share], value: "%#.##"}
    late: {labels: [Extended hours], tick: [let it fill after the close], untick: [keep it to the regular session]}
  tasks:
    - "{side} {shares} {ticker} at {price}"
    - "Place a {side} order for {ticker} and {+late}let it fill after the close"
    - "Trade with limit {price}, ticker {ticker} and quantity {shares}"
    - "Order {shares} shares of {ticker}; {-late}keep it to the regular session"
    - "Submit an order with {side} as the direction and {ticker} as the stock"

- thing: audit log search
  titles: [Audit log, Filter events]
  submit: [Apply filters, Filter]
  goals: [Narrow down the audit trail, See who did what]
  fields:
    user: {labels: [Actor, User], called: [person, account], value: user_name}
    action: {labels: [Event type], called: [operation], options: [Login, Export, Delete, Update]}
    since: {labels: [From, After], called: [earliest day], value: date}
    until: {labels: [To, Before], called: [latest day], value: date}
    failed: {labels: [Failures only], tick: [hide the successful ones], untick: [include the successful ones]}
  tasks:
    - "Show what {user} did since {since}"
    - "List {action} events between {since} and {until}"
    - "Find every {action} by {user} and {+failed}hide the successful ones"
    - "Filter with latest day {until} and actor {user}"
    - "Pull the log with {action} as the operation, {-failed}including the successful ones"

- thing: contract
  titles: [New contract, Add agreement]
  submit: [Save contract, Create]
  goals: [Record an agreement, File a signed contract]
  fields:
    party: {labels: [Counterparty], called: [other side, partner], value: company}
    kind: {labels: [Contract type], called: [kind of agreement], options: [NDA, Lease, Licence, Retainer]}
    signer: {labels: [Signatory], called: [person signing], value: name}
    start: {labels: [Effective date], called: [first day], value: date}
    end: {labels: [Expiry date], called: [last day], value: date}
  tasks:
    - "Record our {kind} with {party}"
    - "{signer} signed a deal with {party} that runs until {end}. File it"
    - "Add an agreement lasting from {start} to {end}"
    - "Create a contract with signatory {signer}, type {kind} and first day {start}"
    - "Save one with {party} as the other side"

- thing: gym membership
  titles: [Join the club, Become a member]
  submit: [Join now, Start membership]
  goals: [Join the gym, Take out a membership]
  fields:
    name: {labels: [Full name], called: [member, joiner], value: name}
    start: {labels: [Start date], called: [first day], value: date}
    kin: {labels: [Emergency contact], called: [next of kin], value: name}
    plan: {labels: [Plan], called: [tier, package], options: [Basic, Off-peak, Premium, Family]}
    locker: {labels: [Locker rental], tick: [add somewhere to store my kit], untick: [skip the kit storage]}
  tasks:
    - "Sign {name} up for {plan} from {start}"
    - "Enrol {name}; if anything happens they should call {kin}"
    - "Join on the {plan} tier and {+locker}add somewhere to store my kit"
    - "Start a membership with next of kin {kin} and member {name}"
    - "Join with {start} as my first day, and {-locker}skip the kit storage"

- thing: gift card
  titles: [Send a gift card, Buy an e-voucher]
  submit: [Add to cart, Send gift]
  goals: [Buy someone a voucher, Send a gift card]
  fields:
    to: {labels: [To, Recipient name], called: [lucky person], value: first_name}
    sender: {labels: [From, Your name], called: [giver, sender], value: first_name}
    email: {labels: [Recipient email], called: [delivery address], value: email}
    amount: {labels: [Amount, Value], called: [balance, credit], value: "%0"}
    design: {labels: [Design], called: [theme, artwork], options: [Birthday, Wedding, Thank you, Holiday]}
  tasks:
    - "Send {to} a voucher worth {amount} from {sender}"
    - "Get a {design} card delivered to {email}"
    - "{sender} wants to treat {to} to a gift card. Order it"
    - "Buy a card with theme {design}, balance {amount} and giver {sender}"
    - "Order a {amount} voucher with {email} as the delivery address"

- thing: lab sample
  titles: [Register sample, Sample intake]
  submit: [Register, Save sample]
  goals: [Book in a specimen, Log a sample]
  fields:
    code: {labels: [Sample ID, Barcode], called: [tube number], value: "S-######"}
    kind: {labels: [Sample type, Matrix], called: [material], options: [Soil, Water, Serum, Tissue]}
    by: {labels: [Collected by], called: [technician], value: name}
    volume: {labels: [Volume (mL)], called: [amount, quantity], value: "%#"}
    cold: {labels: [Store frozen], tick: [keep it on ice], untick: [leave it at room temperature]}
  tasks:
    - "Book in {code}, taken by {by}"
    - "Log {volume} mL of {kind} and {+cold}keep it on ice"
    - "Register a specimen with material {kind} and tube number {code}"
    - "{by} brought in some {kind}. Record it and {-cold}leave it at room temperature"
    - "Save sample {code} with {volume} as the quantity"

- thing: visitor
  titles: [Visitor check-in, Register a guest]
  submit: [Check in, Print badge]
  goals: [Sign a visitor in, Tell reception about a guest]
  fields:
    name: {labels: [Visitor name], called: [guest, caller], value: name}
    company: {labels: [Company], called: [employer, firm], value: company}
    host: {labels: [Host, Here to see], called: [staff contact], value: name}
    purpose: {labels: [Purpose], called: [reason], options: [Interview, Meeting, Delivery, Maintenance]}
    wifi: {labels: [Needs Wi-Fi], tick: [give them internet access], untick: [leave them offline]}
  tasks:
    - "{name} from {company} has come to see {host}. Sign them in"
    - "{host} is expecting {name}; register the visit and {+wifi}give them internet access"
    - "Check in {name} for {purpose}"
    - "Add a visitor with employer {company} and reason {purpose}"
    - "Register a guest with {host} as the host, and {-wifi}leave them offline"

- thing: review
  titles: [Write a review, Rate your purchase]
  submit: [Post review, Submit]
  goals: [Leave a review, Say what I thought of it]
  fields:
    stars: {labels: [Rating], called: [score, verdict], options: [1 star, 2 stars, 3 stars, 4 stars, 5 stars]}
    title: {labels: [Headline, Review title], called: [summary], value: [Does the job, Great value, Not for me, Better than expected, Fell apart]}
    text: {labels: [Your review, Details], called: [body, comment], value: sentence}
    nick: {labels: [Nickname], called: [alias, pen name], value: user_name}
    recommend: {labels: [I recommend this product], tick: [say others should buy it], untick: [withhold my endorsement]}
  tasks:
    - "Give it {stars} as {nick}"
    - "Post a review titled {title} that says {text}"
    - "Rate it {stars} and {+recommend}say others should buy it"
    - "Review it with alias {nick}, score {stars} and summary {title}"
    - "Submit {title} as the headline, but {-recommend}withhold my endorsement"

- thing: recipe search
  titles: [Find a recipe, Recipe finder]
  submit: [Find recipes, Search]
  goals: [Find something to cook, Look for a recipe]
  fields:
    have: {labels: [Include ingredient], called: [main food], value: [chicken, lentils, salmon, tofu, spinach, rice]}
    avoid: {labels: [Exclude ingredient], called: [food to avoid], value: [nuts, eggs, garlic, milk, mushrooms]}
    minutes: {labels: [Max time (minutes)], called: [cooking limit], value: "%5"}
    cuisine: {labels: [Cuisine], called: [style of cooking], options: [Italian, Thai, Mexican, Indian, Greek]}
    video: {labels: [Has video], tick: [keep to ones I can watch], untick: [include text-only ones]}
  tasks:
    - "Find something with {have} but no {avoid}"
    - "What {cuisine} dish can I make in {minutes} minutes?"
    - "I can't eat {avoid}. Look for {have} recipes and {+video}keep to ones I can watch"
    - "Search with cooking limit {minutes} and main food {have}"
    - "Browse with {cuisine} as the style, {-video}including text-only ones"
