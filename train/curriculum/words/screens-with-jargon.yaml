# Technical and everyday screens with terse labels, and lay asks that avoid the words of each label; model-written.
- title: Quillpay developer portal
  controls:
    - [link, Quickstart, '', ['I''m new, get me going in five minutes', Show the shortest path to a first working call, 'Where does a beginner begin?']]
    - [link, Authentication, '', ['How do I prove who I am to the server?', 'Where do my credentials go in a request?', Read about signing in from code]]
    - [link, Rate limits, '', ['How many calls may I make per minute?', 'Why am I being throttled?', It says I'm sending too much too fast]]
    - [link, Pagination, '', [I only get the first hundred results, 'How do I fetch a long list in chunks?', Get the following batch of records]]
    - [link, Webhooks, '', [Notify my server when something happens, Get called back after a payment, I want events pushed to me instead of polling]]
    - [link, Errors, '', ['What does this failure code mean?', List the things that can go wrong, My call was rejected and I don't know why]]
    - [link, Idempotency, '', [Avoid charging twice when I retry, 'Is it safe to send the same request again?', Stop repeats from having a double effect]]
    - [link, Changelog, '', ['What''s new lately?', See what was altered in each release, Show the history of updates]]
- title: Fernlang handbook
  controls:
    - [link, Concurrency, '', [Do several things at once, 'How do I run jobs side by side?', Read about threads and locks]]
    - [link, Regular expressions, '', [Match text against a pattern, Find every phone number in a string with wildcards, 'How do I write a regex?']]
    - [link, Serialization, '', [Turn an object into bytes to store it, Save a structure as JSON and load it back, Pack data up for sending]]
    - [link, Garbage collection, '', ['How is unused memory freed?', 'What cleans up objects nobody needs?', 'When does RAM get reclaimed?']]
    - [link, Exceptions, '', [Catch an error before it crashes my program, 'What happens when something fails midway?', Learn about try and throw]]
    - [link, File I/O, '', [Read a document from disk, Write my results to the hard drive, Open and save text on my computer]]
    - [link, FFI, '', [Call a C library, Use code written in another language, Link against native functions]]
    - [link, Glossary, '', ['What does this term mean?', Look up the jargon, Show definitions of the words used here]]
- title: Parcelhub package page
  controls:
    - [tab, Readme, '', ['What is this library for?', Show the author's introduction, See the front-page description]]
    - [tab, Versions, '', [List every release so far, I need an older build, 'When was each update published?']]
    - [tab, Dependencies, '', ['What else does it need to work?', 'Which libraries get pulled in with it?', See what this relies on]]
    - [tab, Dependents, '', ['Who uses this library?', 'Which projects are built on top of it?', 'What would break if it vanished?']]
    - [link, License, '', ['May I use it commercially?', 'What are the legal terms?', 'Am I allowed to redistribute this?']]
    - [link, Repository, '', [Take me to the source code, 'Where is it developed?', Open its Git home]]
    - [link, Maintainers, '', ['Who looks after this?', Show the people in charge, 'Which folks can publish it?']]
    - [link, Advisories, '', ['Any known security holes?', 'Is it vulnerable?', Check for published CVEs]]
- title: Codeharbor project
  controls:
    - [tab, Issues, '', [Report a bug, See the problems people have raised, 'Has anyone else complained about this crash?']]
    - [tab, Pull requests, '', [See proposed changes awaiting review, 'Which patches want merging?', Look at contributions people have offered]]
    - [tab, CI, '', ['Did the automated tests pass?', See the build runs, 'Why is the pipeline red?']]
    - [button, Fork, '', [Make my own copy under my account, Spin off a personal variant, Start an independent offshoot of this project]]
    - [button, Star, '', [Add it to my favourites, Show that I like this project, Bookmark this one]]
    - [button, Watch, '', [Notify me about activity here, Subscribe to updates, Email me whenever something happens]]
    - [button, Clone, '', [Get the code onto my laptop, Give me the address for a local checkout, I want a working copy on my machine]]
    - [link, Blame, '', ['Who wrote this line?', Find who last touched each part of the file, Show authorship row by row]]
- title: Lorewell wiki article
  controls:
    - [tab, Talk, '', [Discuss this article with other writers, See the debate behind the page, Leave a comment for the authors]]
    - [tab, History, '', ['Who changed this and when?', See earlier revisions, 'How did it read last year?']]
    - [tab, Edit, '', [Fix a typo here, I want to reword a paragraph, Correct this article]]
    - [link, Backlinks, '', ['Which pages point here?', 'Where else is this mentioned?', Find articles that refer to this one]]
    - [link, Permalink, '', [Give me an address that never changes, Get a stable URL for this exact text, I need a lasting web address to share]]
    - [link, Random, '', [Surprise me, Take me to any article at all, Pick something by chance]]
    - [link, Cite, '', [Reference this in my essay, Get a bibliography entry, 'How do I credit it as a source?']]
    - [link, Sandbox, '', [Somewhere to practise safely, Let me try formatting without harm, Open my scratch area]]
- title: County indicators
  controls:
    - [link, pop_total, Columns, [Sort by how many people live there, Most inhabitants first, Rank by number of residents]]
    - [link, area_km2, Columns, [Order by how much land they cover, Physically largest first, Rank by size of territory]]
    - [link, median_income, Columns, [Richest places first, Sort by what a typical household earns, Order by usual pay]]
    - [link, unemp_rate, Columns, [Sort by share of people out of work, Worst joblessness first, Rank by how many are seeking a job]]
    - [link, life_exp, Columns, [Order by how long people survive, Rank by longevity, Sort by typical age at death]]
    - [link, elev_m, Columns, [Highest above the sea first, Sort by altitude, Put the low-lying places on top]]
    - [link, lat, Columns, [Order from north to south, Closest to the equator first, Sort by how far north they are]]
    - [link, precip_mm, Columns, [Wettest first, Rank by rainfall, Put the driest places on top]]
- title: Civic dataset page
  controls:
    - [button, CSV, '', [Get it as a spreadsheet file, I want to open this in Excel, Download comma-separated rows]]
    - [button, GeoJSON, '', [Download the map shapes, Get the boundaries for my GIS tool, I need the outlines with coordinates]]
    - [link, API, '', [Fetch this from my own program, 'How can a script query it?', Show the endpoint for developers]]
    - [tab, Schema, '', ['What does each column mean?', List the fields and their types, 'How is the table structured?']]
    - [tab, Preview, '', [Peek at the first few rows, Let me glance at a sample, See a bit before downloading]]
    - [tab, Provenance, '', ['Where did these figures come from?', 'How was it collected?', Trace the origin of the numbers]]
    - [link, Publisher, '', ['Which agency put this out?', Open the organisation behind it, 'Who released it?']]
    - [link, Licence, '', ['Am I allowed to reuse this?', 'Can I sell something made from it?', Read the legal conditions]]
- title: Tallyscope web analytics
  controls:
    - [link, Realtime, '', ['Who is on the site right now?', Show live visitors, 'What''s happening this very second?']]
    - [link, Referrers, '', ['Which sites send us traffic?', 'How did people find us?', See who links visitors our way]]
    - [link, Bounce rate, '', ['How many leave after one page?', Share of visitors who go straight away, 'Do people give up immediately?']]
    - [link, Retention, '', ['Do people come back?', 'How many stick around after a month?', Show how loyal users are]]
    - [link, Funnels, '', ['At which step do buyers drop off?', Follow people through the stages of checkout, 'Where in sign-up do we lose them?']]
    - [link, Devices, '', ['Phone or desktop?', 'What hardware do visitors use?', 'How many come on tablets?']]
    - [link, Geo, '', ['Which countries are visitors in?', Show the audience on a map, 'Where in the world are our readers?']]
    - [link, Campaigns, '', ['How did our ads perform?', Results of the spring marketing push, 'Did the promotion pay off?']]
- title: Pulsegrid hosts
  controls:
    - [link, cpu_pct, Columns, [Sort by processor load, Hardest computing machines first, Rank by how busy the cores are]]
    - [link, mem_used, Columns, [Order by RAM consumption, Biggest memory hogs first, Rank by how much RAM is taken]]
    - [link, disk_free, Columns, [Sort by storage left, Put the nearly full drives first, Order by room remaining for files]]
    - [link, uptime, Columns, [Longest running first, Sort by time since reboot, Put freshly restarted ones on top]]
    - [link, p95_latency, Columns, [Slowest to respond first, Order by how long replies take, Rank by lag]]
    - [link, err_rate, Columns, [Sort by how often requests fail, Flakiest servers first, Rank by share of failures]]
    - [link, hostname, Columns, [Put the machines in alphabetical order, Sort by what each server is called, List the boxes A to Z]]
    - [link, region, Columns, [Order by where they are located, Group the servers by data centre, Arrange geographically]]
- title: Pagerbell incident
  controls:
    - [button, Ack, '', [Tell them I've seen it, Let the team know I'm on it, Confirm I got the page]]
    - [button, Resolve, '', [It's fixed now, 'Close this, the problem is over', Mark the outage as finished]]
    - [button, Escalate, '', [Bring in someone more senior, Pass it up the chain, This needs the next tier of support]]
    - [button, Snooze, '', [Quiet it for an hour, Remind me later, Stop the beeping for a while]]
    - [link, Runbook, '', ['What steps should I follow?', Show the instructions for this alarm, Open the repair procedure]]
    - [link, On-call, '', ['Who is on duty tonight?', Show the rota, 'Whose shift is it?']]
    - [link, Postmortem, '', [Write up what went wrong afterwards, Read the lessons learned, Open the root cause review]]
    - [select, Severity, '', ['Rate how bad it is as {}', 'The seriousness is {}', 'Treat the impact as {}'], [Critical, Major, Minor]]
- title: Slatebase manual
  controls:
    - [link, Indexes, '', [Make my lookups faster, Avoid scanning the whole table, Read about B-trees]]
    - [link, Transactions, '', [Make several changes succeed or fail together, 'How do commit and rollback work?', I need all-or-nothing updates]]
    - [link, Joins, '', [Combine rows from two tables, Match customers with their orders, Query across related records]]
    - [link, Replication, '', [Keep a live copy on a second server, Mirror the database to a standby, Have followers stay in sync]]
    - [link, Backup and restore, '', [Recover after losing my data, Take a nightly dump for safety, Bring back yesterday's snapshot]]
    - [link, Privileges, '', [Control who may read what, Give a colleague access, Take away someone's right to write]]
    - [link, Aggregates, '', [Add up a column, Work out totals and averages, Count rows per group]]
    - [link, Constraints, '', [Forbid duplicate values, Make sure a field is never empty, Enforce rules on what gets stored]]
- title: Patient registration
  controls:
    - [field, Surname, '', ['Her family name is {}', 'File him under Mr {}', 'They are the {} family'], [Okafor, Lindqvist, Moreau]]
    - [field, DOB, '', ['She was born on {}', 'His birthday is {}', 'He came into the world on {}'], ['1984-03-12', 7 May 1990, 02/11/1975]]
    - [field, Birthplace, '', ['She was born in {}', 'He is a native of {}', 'His mother had him in {}'], [Lagos, Porto, Leeds]]
    - [field, Occupation, '', ['She works as a {}', 'He earns his living as a {}', 'I''m a {} by trade'], [teacher, welder, chef]]
    - [field, Allergies, '', ['She reacts badly to {}', 'He gets a rash from {}', 'I swell up if I touch {}'], [penicillin, peanuts, latex]]
    - [field, Next of kin, '', ['In an emergency call {}', 'Her closest relative is {}', 'If anything happens, tell {}'], [Ana Ruiz, Tom Bell, Mei Chen]]
    - [field, Height, '', ['She is {} tall', 'He stands {} barefoot', 'I measure {} head to toe'], [170 cm, 6 ft, 1.82 m]]
    - [field, Weight, '', ['The scales say {}', 'He weighs {}', 'She has slimmed down to {}'], [68 kg, 150 lb, 11 stone]]
- title: Skylark flight search
  controls:
    - [field, Origin, '', ['I''m leaving from {}', 'We take off in {}', 'My trip starts at {}'], [Oslo, Denver, Nairobi]]
    - [field, Destination, '', ['I want to go to {}', 'We''re headed for {}', 'Get me to {}'], [Lisbon, Tokyo, Lima]]
    - [field, Depart, '', ['We fly out on {}', 'The trip begins on {}', 'I leave on {}'], [3 June, '2027-04-18', Friday]]
    - [field, Return, '', ['We come home on {}', 'Fly me back on {}', 'The holiday ends on {}'], [17 June, '2027-05-02', Sunday]]
    - [select, Adults, '', ['There are {} grown-ups', '{} of us are over eighteen', 'Seats for {} men and women'], ['2', '3', '4']]
    - [select, Cabin, '', ['I''d like to sit in {}', 'We travel {} class', 'Make the seats {}'], [Economy, Business, First]]
    - [checkbox, Nonstop, '', [No layovers, I don't want to change planes, Direct only]]
    - [checkbox, Flexible dates, '', [A day earlier or later is fine, I'm not fussy about when, Check the surrounding days too]]
- title: Shop catalogue
  controls:
    - [link, Price, Columns, [Cheapest first, Sort by what they cost, Put the dearest on top]]
    - [link, Rating, Columns, [Best reviewed first, Order by stars, Rank by how much buyers liked them]]
    - [link, Stock, Columns, [Sort by how many are left, Put those about to run out on top, Order by units on the shelf]]
    - [link, Brand, Columns, [Group by manufacturer, Order by who makes them, Arrange by maker]]
    - [link, Added, Columns, [Newest arrivals first, Sort by when they were listed, Put the latest items on top]]
    - [link, Discount, Columns, [Biggest savings first, Order by how much is knocked off, Deepest markdowns on top]]
    - [link, Sold, Columns, [Most popular first, Rank by how many people bought, Order by number of purchases]]
    - [link, SKU, Columns, [Sort by product code, Order by item number, Arrange by catalogue identifier]]
- title: Northmere Bank payment
  controls:
    - [field, Payee, '', ['Send it to {}', 'The money should reach {}', 'I''m in debt to {}'], [Jo Hart, Acme Plumbing, Ravi Nair]]
    - [field, Amount, '', ['Send {} dollars', 'It comes to {}', 'Move {} euros across'], ['45', '120.50', '900']]
    - [field, IBAN, '', ['Their account number is {}', 'It should land in account {}', 'Their bank details are {}'], [DE44 5001 0517, NL20 INGB 0001, FR14 2004 1010]]
    - [field, Memo, '', ['Note that it''s for {}', 'Their statement should say {}', 'Describe it as {}'], [rent, piano lessons, March invoice]]
    - [select, Frequency, '', ['Repeat it {}', 'It should go out {}', 'I pay this {}'], [weekly, monthly, yearly]]
    - [button, Submit, '', [Go ahead with it, 'Everything''s right, send it off', Put it through]]
    - [button, Cancel, '', [Never mind, I've changed my mind, Back out without paying]]
    - [link, Fees, '', ['What will this cost me?', 'Do you charge for it?', 'How big a cut does the bank take?']]
- title: Visa application
  controls:
    - [select, Nationality, '', ['She is a citizen of {}', 'His passport was issued by {}', 'I hold citizenship in {}'], [Brazil, Kenya, Japan]]
    - [select, Marital status, '', ['She once had a husband and is now {}', 'As for a spouse, I''m {}', 'He had a wife but is {}'], [divorced, separated, widowed]]
    - [field, Employer, '', ['She works for {}', 'He has a job at {}', 'My wages are paid by {}'], [Norvik Ltd, City Hospital, Brightline]]
    - [field, Purpose, '', ['I''m coming for {}', 'The reason for the trip is {}', 'She is travelling because of {}'], [tourism, a conference, study]]
    - [field, Duration, '', ['We''ll stay for {}', 'The visit lasts {}', 'He''ll be there {} in all'], [two weeks, 10 days, three months]]
    - [field, Maiden name, '', ['Before the wedding she was Miss {}', 'She is née {}', 'Until I married I was called {}'], [Novak, Ferreira, Doyle]]
    - [field, Expiry, '', ['My passport runs out on {}', 'It is valid until {}', 'The document is good through {}'], ['2031-06-01', 4 May 2029, 12/2030]]
    - [field, Tel, '', ['Ring me on {}', 'She can be called at {}', 'His mobile is {}'], [555-0142, 07700 900123, 555-0199]]
- title: Device settings
  controls:
    - [link, Display, '', [The screen is too dim, Change the resolution, Adjust brightness]]
    - [link, Sound, '', [It's too loud, Pick another ringtone, Turn the volume up]]
    - [link, Notifications, '', [Stop apps from pestering me, Too many pop-up alerts, Choose what may interrupt me]]
    - [link, Storage, '', [I'm running out of space, 'What is filling up my phone?', Free some gigabytes]]
    - [link, Battery, '', ['Why does it die by noon?', Make a charge last longer, See what drains power]]
    - [link, Bluetooth, '', [Pair my headphones, Connect a wireless mouse, Link up with the car stereo]]
    - [link, Accessibility, '', [I'm blind and need things read aloud, Help for poor eyesight or hearing, Options for disabled users]]
    - [link, Locale, '', [Switch the menus to French, Use my country's date format, Change language and region]]
- title: Stratus cloud console
  controls:
    - [link, Compute, '', [Start a virtual machine, Rent a server, See my running instances]]
    - [link, Buckets, '', [Store some big files, 'Where are my uploads kept?', Open object storage]]
    - [link, IAM, '', [Give a colleague access, 'Who is allowed to do what?', Manage users and roles]]
    - [link, DNS, '', [Point my domain at the site, Add a CNAME record, Map a web name to an address]]
    - [link, Billing, '', ['How much do I owe?', Get last month's invoice, Change the card you charge]]
    - [link, Quotas, '', [I hit the cap on resources, Ask for a higher allowance, 'What''s the most I may use?']]
    - [link, Audit log, '', ['Who deleted that?', See a trail of everyone's actions, Trace what admins did yesterday]]
    - [link, Secrets, '', [Keep a password safe for my app, Store an API key securely, Open the credentials vault]]
- title: Orders table
  controls:
    - [link, created_at, Columns, [Sort by when they were placed, Newest purchases first, Oldest entries on top]]
    - [link, updated_at, Columns, [Most recently changed first, Sort by last edit, Order by when they were modified]]
    - [link, cust_name, Columns, [Alphabetical by buyer, Sort by who purchased, Group each shopper's rows together]]
    - [link, qty, Columns, [Order by how many units, Most items first, Rank by number bought]]
    - [link, total_amt, Columns, [Biggest bills first, Sort by money spent, Rank by overall cost]]
    - [link, ship_ctry, Columns, [Group by destination nation, Sort by where the parcel goes, Arrange by where in the world we deliver]]
    - [link, status, Columns, [Group by how far along they are, Sort by stage of progress, Separate pending from completed]]
    - [link, pay_method, Columns, [Group card and cash purchases, Sort by how they settled up, Arrange by type of tender]]
- title: Trellis web framework guide
  controls:
    - [link, Routing, '', [Map a URL to my code, Decide which page answers each address, Add a new path to the site]]
    - [link, Caching, '', [Avoid recomputing the same result, Keep responses around for speed, Reuse what was fetched earlier]]
    - [link, i18n, '', [Translate my app, Support several languages, Make it work for foreign visitors]]
    - [link, Deployment, '', [Put my site live, Ship to production, 'How do I host the finished app?']]
    - [link, Testing, '', [Check automatically that my code works, Write assertions and mocks, Catch regressions before users do]]
    - [link, Migrations, '', [Change the database layout safely, Add a column to an existing table, Evolve the schema over time]]
    - [link, Logging, '', [Record what the app is doing, Write diagnostic messages to a file, Keep a trace of events]]
    - [link, Contributing, '', [I'd like to help build this, 'How do I send in a patch?', Get involved in the project]]
