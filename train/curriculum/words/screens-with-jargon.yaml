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
- title: Marrow standard library
  controls:
    - [link, Dates and times, '', [Work out which weekday my birthday falls on, Handle clocks and calendars, Add three hours to the current moment]]
    - [link, Compression, '', [Make a file smaller, Unzip an archive, Shrink data before sending it]]
    - [link, Hashing, '', [Get a fingerprint of a file, Compute a checksum, Produce a SHA digest]]
    - [link, Sockets, '', [Talk to another computer over the network, Open a TCP connection, Listen on a port]]
    - [link, Subprocesses, '', [Launch another program from mine, Run a shell command, Capture what an external tool prints]]
    - [link, Randomness, '', [Roll a die, Shuffle a deck of cards, Pick a winner by chance]]
    - [link, Argument parsing, '', [Read options typed on the command line, Give my script a help flag, Accept switches from the terminal]]
    - [link, Unicode, '', [Accented letters come out garbled, Handle emoji and Chinese text, Read about character encodings]]
- title: Keel container docs
  controls:
    - [link, Volumes, '', [Keep my data after a restart, Share a folder with the host, 'Where do files persist?']]
    - [link, Networking, '', [Let two services talk to each other, Expose a port, Reach my app from outside]]
    - [link, Autoscaling, '', [Add machines when traffic grows, Shrink the fleet at quiet times, Match capacity to demand]]
    - [link, Health checks, '', [Detect when my app has hung, Probe whether it's still alive, Know when a service is ready]]
    - [link, Rollbacks, '', [Undo a bad release, Go back to the version that worked, Revert yesterday's deploy]]
    - [link, Cron jobs, '', [Run something every night, Schedule a recurring task, Start a script at fixed hours]]
    - [link, Installation, '', [Get it onto my computer, 'How do I set it up on Windows?', Download and put the tool in place]]
    - [link, Troubleshooting, '', [It won't start and I'm stuck, Fixes for common problems, Help me work out what's wrong]]
- title: Git client help
  controls:
    - [link, Stash, '', [Put my unfinished work aside, Shelve edits for later, Temporarily tuck away changes]]
    - [link, Merge, '', [Combine two lines of work, Bring my colleague's branch into mine, Join the histories together]]
    - [link, Revert, '', [Undo a bad commit, Take back a published change, Cancel out my mistake]]
    - [link, Bisect, '', [Find which commit broke things, Hunt down when the bug appeared, Narrow down the culprit by halves]]
    - [link, Diff, '', ['What did I change?', Compare two versions, Show lines added and removed]]
    - [link, Tag, '', [Label this point as a release, Give a commit a version name, Mark it as v2]]
    - [link, Push, '', [Send my work to the server, Upload my commits, Publish what I've done to the team]]
    - [link, Squash, '', [Collapse many commits into one, Tidy ten small saves into a single entry, Fold my fixups together]]
- title: Earthquake catalogue
  controls:
    - [link, mag, Columns, [Strongest first, Sort by how powerful they were, Rank on the Richter scale]]
    - [link, depth_km, Columns, [Shallowest first, Order by how far underground, Put the deepest on top]]
    - [link, event_time, Columns, [Most recent first, Sort by when they struck, Put them in chronological order]]
    - [link, place, Columns, [Group by where they hit, Sort by location, Arrange by nearest town]]
    - [link, fatalities, Columns, [Deadliest first, Rank by how many died, Order by lives lost]]
    - [link, damage_usd, Columns, [Costliest first, Sort by financial losses, Order by the repair bill]]
    - [link, felt_reports, Columns, [Sort by how many people noticed, Most witnessed first, Rank by number of residents who sensed shaking]]
    - [link, duration_s, Columns, [Longest shaking first, Order by how long they lasted, Put the briefest on top]]
- title: Rental application
  controls:
    - [field, Income, '', ['I earn {} a year', 'Her salary is {}', 'He makes {} before tax'], ['42000', '58,500', 31k]]
    - [field, Move-in date, '', ['We''d like the keys on {}', 'I can start the lease on {}', 'She arrives with her furniture on {}'], [1 March, '2027-06-15', next Monday]]
    - [field, Occupants, '', ['There will be {} of us', '{} people will live there', 'We''re a household of {}'], ['2', '3', '5']]
    - [field, Pets, '', ['We have a {}', 'My {} comes with me', 'She keeps a {}'], [cat, beagle, parrot]]
    - [field, Guarantor, '', ['{} will cover the rent if I can''t', 'My finances are backed by {}', '{} is co-signing'], [Ines Prado, Karl Weiss, Dana Cho]]
    - [field, Current address, '', ['I live at {}', 'Her home is {} for now', 'Post reaches me at {}'], [4 Elm Row, 88 Dock St, 12 Rue Haute]]
    - [field, Employer, '', ['I work at {}', 'She is on the staff of {}', 'He was hired by {}'], [Oakline, Metro Transit, Vesta Foods]]
    - [checkbox, Smoker, '', [I have the odd cigarette, He's on a pack a day, She uses tobacco]]
- title: Motor insurance quote
  controls:
    - [field, Make, '', ['The car is a {}', 'It was built by {}', 'She drives a {}'], [Toyota, Ford, Skoda]]
    - [field, Year, '', ['It was built in {}', 'It left the factory in {}', 'The car dates from {}'], ['2014', '2019', '2022']]
    - [field, Mileage, '', ['It has done {} so far', 'The odometer reads {}', 'There''s {} on the clock'], ['48000', '112,300', '9500']]
    - [field, Registration, '', ['The plate says {}', 'Its licence tag is {}', 'The number on the bumper is {}'], [AB12 CDE, 7XKP204, KL-55-MN]]
    - [field, Value, '', ['It''s worth about {}', 'I paid {} for it', 'It would sell for {}'], ['8000', '15,500', '2300']]
    - [field, Deductible, '', ['I''ll cover the first {} myself', 'I can pay {} out of pocket', 'Set my excess to {}'], ['250', '500', '1000']]
    - [select, Overnight parking, '', ['It sleeps in the {}', 'After dark I leave it in the {}', 'It''s kept in the {} till morning'], [Garage, Driveway, Street]]
    - [field, Age, '', ['I''m {}', 'The driver just turned {}', 'She''s {} years old'], ['24', '37', '61']]
- title: Property listings
  controls:
    - [link, Asking, Columns, [Cheapest homes first, Sort by what the seller wants, Most expensive on top]]
    - [link, Sq ft, Columns, [Roomiest first, Order by floor area, Put the smallest homes on top]]
    - [link, Beds, Columns, [Sort by how many can sleep there, Most bedrooms first, Order by number of sleeping rooms]]
    - [link, Built, Columns, [Oldest houses first, Order by construction year, Newest buildings on top]]
    - [link, Days on market, Columns, [Longest unsold first, Freshest adverts on top, Sort by how long they've been for sale]]
    - [link, Distance, Columns, [Nearest first, Sort by how far away, Put those closest to me on top]]
    - [link, Lot, Columns, [Biggest garden first, Order by amount of land, Rank by acreage]]
    - [link, EPC, Columns, [Most energy efficient first, Order by how well insulated, Sort by green rating]]
- title: Account security
  controls:
    - [link, 2FA, '', [Ask for a code as well as my password, Set up an authenticator app, Add a second step at login]]
    - [link, Sessions, '', ['Where am I signed in?', Kick my old laptop off, See devices using my account now]]
    - [link, Tokens, '', [Make a key for my script, Let a program act as me, Revoke an API credential]]
    - [link, SSO, '', [Let staff use their company login, Connect our identity provider, One corporate password for everything]]
    - [link, Blocklist, '', [Stop someone contacting me, See who I've banned, Bar a nuisance]]
    - [link, Export, '', [Give me a copy of my data, Download everything you hold, Take my information elsewhere]]
    - [button, Deactivate, '', [Shut my account down, I'm leaving this service, Turn my profile off]]
    - [link, Recovery, '', ['What if I get locked out?', Add a spare email for emergencies, Set a way back in if I lose my phone]]
- title: Log explorer
  controls:
    - [button, Tail, '', [Watch new lines as they arrive, Stream it live, Keep following the latest output]]
    - [checkbox, Wrap, '', [Long lines run off the screen, Stop me scrolling sideways, Fold text to fit the window]]
    - [checkbox, Dedupe, '', [Hide repeats, Show each message only once, Collapse identical lines]]
    - [checkbox, UTC, '', [Use Greenwich time, Don't show my local clock, Give timestamps with zero offset]]
    - [select, Level, '', ['Only messages as serious as {}', 'Keep entries of severity {}', 'Hide anything milder than {}'], [ERROR, WARN, INFO]]
    - [field, Query, '', ['Find lines mentioning {}', 'Look for {}', 'Does {} appear anywhere?'], [timeout, refused, disk full]]
    - [select, Range, '', ['Look back over {}', 'Cover the past {}', 'Just what happened within {}'], [15 minutes, 24 hours, 7 days]]
    - [button, Share, '', [Send this view to a colleague, Give me a link for the team, Let someone else see this]]
- title: Machine learning guide
  controls:
    - [link, Classification, '', [Sort emails into spam or not, Predict which category something belongs to, Tell cats from dogs]]
    - [link, Regression, '', [Predict a house price, Fit a line through points, Estimate a number from other columns]]
    - [link, Clustering, '', [Find natural groups without labels, Bunch similar customers together, Discover segments in my data]]
    - [link, Imputation, '', [Fill in missing values, My table has gaps, Guess the blank cells]]
    - [link, Overfitting, '', [It does well in training but badly on new data, My model just memorises, 'Why won''t it generalise?']]
    - [link, Hyperparameter tuning, '', [Search for the best settings, Pick a good learning rate, Try many configurations automatically]]
    - [link, Metrics, '', [Measure how good the predictions are, Work out accuracy, 'How do I score a model?']]
    - [link, Anomaly detection, '', [Spot unusual records, Flag outliers, Catch odd transactions]]
- title: Stylesheet reference
  controls:
    - [link, opacity, '', [Make it see-through, Fade an element, Set how transparent it is]]
    - [link, z-index, '', [Put one thing in front of another, My menu hides behind the picture, Control stacking order]]
    - [link, border-radius, '', [Round the corners, Make the box a circle, Soften sharp edges]]
    - [link, font-weight, '', [Make text bold, Use thinner letters, Heavier lettering please]]
    - [link, overflow, '', [Content spills out of its box, Add scrollbars when it doesn't fit, Clip what sticks out]]
    - [link, margin, '', [Leave space around the outside, Push neighbours further away, Add a gap between two boxes]]
    - [link, cursor, '', [Change the mouse pointer, Show a hand on hover, Swap the arrow for a crosshair]]
    - [link, transition, '', [Animate a change smoothly, Make it ease rather than jump, Have the colour shift gradually]]
- title: Registry search results
  controls:
    - [link, Downloads, Columns, [Most installed first, Sort by popularity, Rank by how often they're fetched]]
    - [link, Size, Columns, [Lightest first, Order by how many megabytes, Put the bulkiest on top]]
    - [link, Last publish, Columns, [Most recently released first, Sort by freshness, Put abandoned ones at the bottom]]
    - [link, Relevance, Columns, [Best match first, Order by how well they fit my words, Closest to what I typed on top]]
    - [link, Name, Columns, [Alphabetical order, Sort from A to Z, Arrange by what they're called]]
    - [link, Owner, Columns, [Group by who maintains them, Sort by author, Arrange by the person responsible]]
    - [link, Open issues, Columns, [Buggiest first, Sort by unresolved problems, Fewest outstanding complaints on top]]
    - [link, Coverage, Columns, [Best tested first, Order by how much code the tests exercise, Rank by thoroughness of testing]]
- title: Shop checkout
  controls:
    - [field, Promo code, '', ['I have a voucher, {}', 'Use my coupon {}', '{} should get me money off'], [SPRING10, WELCOME, SAVE25]]
    - [field, ZIP, '', ['My postcode is {}', 'The postal area is {}', 'We''re in mail district {}'], ['94110', '10027', '60614']]
    - [field, City, '', ['I live in {}', 'The town is {}', 'She''s based in {}'], [Austin, Bristol, Lyon]]
    - [field, CVV, '', ['The three digits on the back are {}', 'My card''s security number is {}', 'By the signature strip it says {}'], ['123', '907', '448']]
    - [field, Qty, '', ['I want {} of them', 'Make it {} units', 'Send me {} pieces'], ['2', '6', '12']]
    - [field, Gift message, '', ['Write {} on the tag', 'The greeting should read {}', 'Enclose a note saying {}'], [Happy birthday, Congratulations, With love]]
    - [radio, Express, '', [I need it tomorrow, Send it the fastest way, It's urgent]]
    - [radio, Pickup, '', [I'll fetch it myself, Hold it at the store, I'll come and collect]]
- title: Tax office portal
  controls:
    - [link, Refunds, '', [I paid too much and want it back, 'When do I get my money?', Track what you owe me]]
    - [link, Deductions, '', ['What can I write off?', Claim work expenses, Lower my taxable earnings]]
    - [link, Deadlines, '', ['When is it due?', 'How long have I got?', 'What''s the last day to file?']]
    - [link, Penalties, '', ['What happens if I''m late?', 'How big is the fine?', See the punishment for not filing]]
    - [link, Appeals, '', [I disagree with your decision, Challenge the assessment, Ask for my case to be looked at again]]
    - [link, Instalments, '', [Let me pay bit by bit, I can't afford it all at once, Spread the bill over months]]
    - [link, Dependants, '', [Add my children, I support my elderly mother, List who relies on me financially]]
    - [link, Self-employed, '', [I'm a freelancer, I run my own one-person business, Guidance for sole traders]]
- title: Staff directory
  controls:
    - [link, hire_date, Columns, [Longest serving first, Sort by when they joined, Newest recruits on top]]
    - [link, salary, Columns, [Best paid first, Order by what they earn, Lowest wages on top]]
    - [link, dob, Columns, [Youngest first, Sort by age, Order by when they were born]]
    - [link, dept, Columns, [Group by team, Arrange by which division they're in, Sort by business unit]]
    - [link, mgr, Columns, [Group by boss, Order by who they report to, Arrange by supervisor]]
    - [link, pto_balance, Columns, [Sort by holiday left, Most unused vacation first, Rank by days off remaining]]
    - [link, last_login, Columns, [Most recently active first, Order by when they signed in, Put dormant accounts on top]]
    - [link, job_title, Columns, [Group by role, Sort by what they do, Arrange by position held]]
- title: Library catalogue entry
  controls:
    - [field, Author, '', ['It was written by {}', '{} penned it', 'It''s a novel by {}'], [Jane Austen, Chinua Achebe, Italo Calvino]]
    - [field, Title, '', ['The book is called {}', 'It goes by the name {}', 'The cover says {}'], [Emma, Blue Harbour, Night Trains]]
    - [field, Publisher, '', ['It was put out by {}', 'It comes from the house of {}', '{} printed and sold it'], [Heron Press, Oak Books, Lantern]]
    - [field, Year, '', ['It came out in {}', 'It first appeared in {}', 'It dates from {}'], ['1958', '1999', '2021']]
    - [select, Language, '', ['It''s written in {}', 'The text is all {}', 'You need to read {} for it'], [French, Polish, Korean]]
    - [select, Genre, '', ['It''s a {} story', 'Shelve it with {}', 'The kind of book is {}'], [Mystery, Romance, Fantasy]]
    - [field, Pages, '', ['It''s {} sides long', 'The last leaf is numbered {}', 'Its length is {}'], ['212', '480', '96']]
    - [field, Translator, '', ['{} put it into English', 'The English version is by {}', 'It was rendered from the original by {}'], [Ann Roe, Luis Vega, Ida Berg]]
- title: Router admin
  controls:
    - [link, SSID, '', [Rename my Wi-Fi, Change what the network is called, Set the name phones see]]
    - [link, Firmware, '', [Update the router's software, Install the latest patch, Flash a newer version]]
    - [link, Port forwarding, '', [Let friends reach my game server, Send outside connections to one PC, Host something from home]]
    - [link, QoS, '', [Give video calls priority, Stop downloads hogging the line, Share bandwidth fairly]]
    - [link, DHCP, '', [Hand out addresses automatically, Give my printer a fixed IP, See address leases]]
    - [link, Parental controls, '', [Keep the kids off adult sites, No internet for children after bedtime, Limit my son's screen time]]
    - [button, Reboot, '', [Turn it off and on again, Restart the box, Power cycle it]]
    - [button, Factory reset, '', [Wipe all settings, Make it as it was when new, Go back to the defaults]]
- title: Hotel booking
  controls:
    - [field, Check-in, '', ['We arrive on {}', 'Our first night is {}', 'We get there on {}'], [4 July, '2027-09-10', Friday]]
    - [field, Check-out, '', ['We leave on {}', 'Our stay ends on {}', 'We hand back the key on {}'], [9 July, '2027-09-14', Monday]]
    - [field, Guests, '', ['There are {} of us', 'We''re a party of {}', '{} people are staying'], ['2', '4', '6']]
    - [field, Budget, '', ['I can spend up to {}', 'Nothing dearer than {}', 'I can afford {} a night'], ['90', '150', '220']]
    - [checkbox, Refundable, '', [I may need my money back, Only ones I can cancel for free, My plans might fall through]]
    - [checkbox, Accessible, '', [I use a wheelchair, We can't manage stairs, It has to be step-free]]
    - [checkbox, Breakfast, '', [Include the morning meal, We want to eat when we wake up, With coffee and eggs to start the day]]
    - [checkbox, Pet friendly, '', [We're bringing the dog, Animals must be allowed, My cat travels with me]]
- title: Subscription metrics
  controls:
    - [link, MRR, '', ['How much do we bring in each month?', Show recurring revenue, 'What do the plans earn us monthly?']]
    - [link, Churn, '', ['How many customers quit?', Show cancellations, 'Are we losing subscribers?']]
    - [link, LTV, '', ['What is a customer worth overall?', 'How much does someone spend before leaving?', Show lifetime earnings per buyer]]
    - [link, CAC, '', ['What does it cost to win a customer?', Marketing spend per new signup, 'How expensive is acquiring someone?']]
    - [link, DAU, '', ['How many people use it each day?', Show daily activity, Count yesterday's active users]]
    - [link, NPS, '', ['Would people recommend us?', 'How happy are customers?', Show the satisfaction survey score]]
    - [link, Forecast, '', ['What will next year look like?', Project our growth, Predict future sales]]
    - [link, Dunning, '', [Chase failed payments, Remind people whose card was declined, Follow up on overdue bills]]
- title: Web security primer
  controls:
    - [link, CORS, '', [The browser blocks my call to another domain, Allow other sites to fetch from my server, Permit cross-origin requests]]
    - [link, TLS, '', [Get the padlock in the address bar, Encrypt traffic on the wire, Serve my site over HTTPS]]
    - [link, Cookies, '', [Remember a visitor between pages, Store a little value in the browser, 'What are those trackers in consent banners?']]
    - [link, OAuth, '', [Let people sign in with another site's account, Grant an app access without my password, Delegate permission to a third party]]
    - [link, Input validation, '', [Reject badly filled forms, Check what users type, Make sure an email address looks right]]
    - [link, CAPTCHA, '', [Keep bots out, Make visitors prove they're human, Stop automated sign-ups]]
    - [link, Disclosure policy, '', ['I found a hole, who do I tell?', Report a vulnerability, 'Do you pay bug bounties?']]
    - [link, Deprecations, '', ['What is being phased out?', 'Which features will stop working?', List things I should no longer use]]
- title: Text helpers reference
  controls:
    - [link, trim, '', [Remove spaces from both ends, Get rid of stray leading blanks, Strip surrounding whitespace]]
    - [link, split, '', [Break a sentence into words, Cut it at every comma, Turn one string into a list of pieces]]
    - [link, concat, '', [Stick two strings together, Glue pieces end to end, Append one text to another]]
    - [link, upper, '', [Make it all capitals, Convert to block letters, Put it in caps]]
    - [link, len, '', ['How many characters are there?', Count the letters, Measure how long a string is]]
    - [link, replace, '', [Swap one word for another, Substitute part of the text, Change every cat to dog]]
    - [link, pad, '', [Add zeros in front to fill the width, Make it exactly ten wide with blanks, Fill out short values so they line up]]
    - [link, reverse, '', [Spell it backwards, Flip the order of letters, Make the last character come first]]
- title: Maths functions
  controls:
    - [link, sqrt, '', ['Which number times itself gives this?', Take the square root, Undo squaring]]
    - [link, abs, '', [Drop the minus sign, Distance from zero, Make a negative number positive]]
    - [link, ceil, '', [Round upward, Go to the next whole number above, Smallest integer not below it]]
    - [link, mod, '', [Get the remainder, 'What''s left over after dividing?', Tell whether it divides evenly]]
    - [link, mean, '', [Work out the average, Add them up and divide by the count, Get the arithmetic centre of the values]]
    - [link, stddev, '', ['How spread out are the numbers?', Measure the variability, Quantify scatter]]
    - [link, pow, '', [Raise to an exponent, Cube a number, Compute two to the tenth]]
    - [link, clamp, '', [Keep a value between two bounds, Stop it going too high or too low, Restrict a number to a range]]
- title: Shell command manual
  controls:
    - [link, grep, '', [Search inside files for a word, Print lines that match, Find which documents mention something]]
    - [link, chmod, '', [Make a script executable, Change who may read a file, Fix permission denied]]
    - [link, mkdir, '', [Create a folder, Make a new directory, I need a fresh place to put files]]
    - [link, rm, '', [Delete a file, Get rid of old documents, Erase something for good]]
    - [link, ssh, '', [Log in to a remote machine, Get a terminal on my server, Control another computer securely]]
    - [link, df, '', ['How full is my disk?', Check remaining space, See room left on each drive]]
    - [link, kill, '', [Stop a frozen program, End a runaway process, Force something to quit]]
    - [link, tar, '', [Bundle a folder into one archive, Unpack a downloaded source bundle, Pack many files together]]
- title: Messaging API reference
  controls:
    - [link, POST /messages, '', [Send a text, Deliver a new SMS, Write to a customer's phone]]
    - [link, GET /messages, '', [List the texts already sent, Fetch my SMS history, Read past conversations]]
    - [link, 'DELETE /contacts/:id', '', [Remove a person from the address book, Erase one recipient, Forget somebody]]
    - [link, 'PATCH /contacts/:id', '', [Change someone's phone number, Update a recipient's details, Correct a person's name]]
    - [link, GET /usage, '', ['How much have I consumed?', Check this month's volume, See how much of my allowance is gone]]
    - [link, SDKs, '', ['Is there a Python library?', Get a ready-made client for my language, Download the official wrappers]]
    - [link, Sandbox, '', [Try it without real charges, Use the test environment, Experiment with fake numbers]]
    - [link, Status, '', ['Is the service down?', 'Any outage right now?', Check that your systems are working]]
- title: Weather station readings
  controls:
    - [link, tmax, Columns, [Hottest afternoons first, Sort by the daily high, Rank by peak temperature]]
    - [link, tmin, Columns, [Coldest nights first, Sort by the daily low, Order by how chilly it got before dawn]]
    - [link, wind_kph, Columns, [Gustiest first, Order by how hard it blew, Put calm days on top]]
    - [link, rh_pct, Columns, [Muggiest first, Sort by humidity, Order by moisture in the air]]
    - [link, prcp, Columns, [Rainiest first, Order by how much water fell, Heaviest downpours on top]]
    - [link, vis_km, Columns, [Foggiest first, Sort by how far you could see, Clearest views on top]]
    - [link, aqi, Columns, [Most polluted first, Order by how clean the air was, Rank by smog]]
    - [link, obs_date, Columns, [Latest readings first, Sort chronologically, Order by when it was measured]]
- title: Job application
  controls:
    - [field, Alma mater, '', ['I studied at {}', 'She graduated from {}', 'His degree is from {}'], [Leeds University, MIT, McGill]]
    - [field, Major, '', ['I read {} at college', 'Her degree is in {}', 'He specialised in {} as a student'], [chemistry, history, economics]]
    - [field, Notice period, '', ['I can leave my job after {}', 'My boss needs {} of warning', 'She must work out {} before starting'], [two weeks, one month, 90 days]]
    - [field, Expected salary, '', ['I''m hoping to earn {}', 'She wants {} a year', 'I''d take the job for {}'], ['55000', 72k, '90,000']]
    - [field, Experience, '', ['I''ve been doing this for {}', 'She has {} in the trade', 'He''s worked in the field {}'], [3 years, a decade, 18 months]]
    - [field, Referred by, '', ['{} told me about the opening', 'I heard of it from {}', '{} suggested I apply'], [Sam Ito, Lena Fox, Omar Aziz]]
    - [field, Portfolio, '', ['My work can be seen at {}', 'Samples of her designs are on {}', 'I show my projects at {}'], [ana.example, kit.example/work, joart.example]]
    - [checkbox, Willing to relocate, '', [I'd move for this job, Another city is fine, She's happy to live elsewhere]]
- title: Train times
  controls:
    - [link, Dep, Columns, [Earliest to leave first, Sort by when they set off, Order by starting time]]
    - [link, Arr, Columns, ['Which gets in soonest? Put it first', Sort by when I'd be there, Order by time of reaching the destination]]
    - [link, Duration, Columns, [Quickest first, Sort by how long it takes, Shortest journeys on top]]
    - [link, Changes, Columns, [Most direct first, Order by number of transfers, Fewest connections on top]]
    - [link, Fare, Columns, [Cheapest first, Sort by ticket cost, Order by what I'd pay]]
    - [link, Operator, Columns, [Group by rail company, Sort by who runs the service, Arrange by carrier]]
    - [link, Delay, Columns, [Most behind schedule first, Order by lateness, Punctual ones on top]]
    - [link, CO2, Columns, [Greenest first, Sort by emissions, Least polluting on top]]
- title: Card services
  controls:
    - [button, Freeze, '', ['Block it for now, I''ve mislaid it', Pause all spending, Lock my card temporarily]]
    - [button, Replace, '', ['Mine snapped, send another', I need a new piece of plastic, The chip is worn out]]
    - [link, PIN, '', [I forgot my four digits, Change the code for cash machines, Remind me of my secret number]]
    - [link, Disputes, '', [I didn't make that purchase, Contest a charge, The shop billed me twice]]
    - [link, Limits, '', [Let me spend more per day, 'How much can I withdraw?', Raise my cap]]
    - [link, Autopay, '', [Settle the bill by itself each month, Set up a direct debit, I never want to miss a due date]]
    - [link, APR, '', ['How much interest do I pay?', 'What does borrowing cost?', Show the yearly rate]]
    - [link, Rewards, '', [Spend my points, 'How much cashback have I earned?', See my air miles]]
- title: Wiki maintenance
  controls:
    - [link, Orphans, '', [Pages nothing links to, Find articles no one can reach, List unconnected entries]]
    - [link, Stubs, '', [Articles that are too short, 'Which entries need expanding?', Find barely started pages]]
    - [link, Redirects, '', [Names that forward elsewhere, List aliases for articles, 'Which titles just send you on?']]
    - [link, Recent changes, '', ['What was edited today?', See the latest activity, Show what people just wrote]]
    - [link, Watchlist, '', [Pages I'm following, Updates to articles I care about, Open the ones I keep an eye on]]
    - [link, Templates, '', [Reusable boxes for articles, Find boilerplate to insert, Show the ready-made layouts]]
    - [link, Upload, '', [Add a picture, Put my photo on the site, Attach an image from my computer]]
    - [link, Categories, '', [Browse by subject, See how articles are grouped, Explore topic by topic]]
- title: Repository settings
  controls:
    - [link, Collaborators, '', [Invite a teammate, 'Who can work on this?', Give my friend write access]]
    - [link, Branch protection, '', [Stop people pushing straight to main, Require a review before merging, Forbid force pushes]]
    - [link, Visibility, '', [Make it private, Let the whole world see it, Hide the project from strangers]]
    - [link, Runners, '', [Add a machine to execute builds, 'Where do CI jobs get carried out?', Use my own hardware for pipelines]]
    - [link, Integrations, '', [Connect our chat tool, Hook up outside services, Link it to the ticket tracker]]
    - [button, Archive, '', [Make it read-only, Retire the project but keep it, Mothball this]]
    - [button, Transfer, '', [Hand it to another owner, Move it to our organisation, Give the project away]]
    - [button, Rename, '', [Call it something else, Change the project's title, I misspelled what it's called]]
- title: Slow query monitor
  controls:
    - [link, calls, Columns, [Most frequently run first, Sort by how many times executed, Order by number of invocations]]
    - [link, mean_ms, Columns, [Typically slowest first, Sort by average time taken, Rank by usual duration]]
    - [link, max_ms, Columns, [Sort by worst-case time, Order by the single longest run, Biggest spike first]]
    - [link, n_rows, Columns, [Largest results first, Order by how many records come back, Sort by amount returned]]
    - [link, cache_hit, Columns, [Sort by how often memory had the answer, Least served from buffers first, Order by share that avoided the disk]]
    - [link, usr, Columns, [Group by who ran it, Sort by account, Arrange by the person responsible]]
    - [link, last_seen, Columns, [Most recent first, Order by when it latest occurred, Put stale ones at the bottom]]
    - [link, lock_wait, Columns, [Most blocked first, Sort by time stuck behind others, Rank by contention]]
- title: Vet intake
  controls:
    - [field, Name, '', ['She answers to {}', 'We call him {}', 'My pet is known as {}'], [Biscuit, Luna, Rex]]
    - [select, Species, '', ['She''s a {}', 'The animal is a {}', 'I''m bringing in my {}'], [Cat, Rabbit, Ferret]]
    - [field, Breed, '', ['He''s a pedigree {}', 'Both her parents were {}', 'The type of dog is {}'], [collie, poodle, dachshund]]
    - [field, Age, '', ['She''s {} old', 'He was born {} ago', 'He just turned {}'], [3 years, 8 months, 10 weeks]]
    - [field, Colour, '', ['Her fur is {}', 'He has a {} coat', 'She''s {} all over'], [black, ginger, grey]]
    - [field, Owner, '', ['She belongs to {}', 'His human is {}', '{} keeps him'], [Pia Lund, Joe Marsh, Aiko Mori]]
    - [field, Symptoms, '', ['He''s been {} since Tuesday', 'I''m worried because she keeps {}', 'The trouble is {}'], [limping, coughing, scratching]]
    - [checkbox, Neutered, '', [He's been fixed, She was spayed, He has had the snip]]
- title: Mail settings
  controls:
    - [link, Signature, '', [Put my name under every message, Change my sign-off, Add my phone at the bottom of emails]]
    - [link, Auto-reply, '', [Tell people I'm on holiday, Set an out of office note, Answer for me while I'm away]]
    - [link, Forwarding, '', [Send everything on to my other address, Pass incoming mail to my assistant, Redirect my messages]]
    - [link, Filters, '', [Sort incoming mail by rules, File newsletters automatically, Have receipts skip the inbox]]
    - [link, Aliases, '', [Add a second address to this mailbox, Write under another name, Get an extra email identity]]
    - [link, IMAP, '', [Read my mail in a desktop program, Server details for my phone's app, Sync with another client]]
    - [link, Theme, '', [Make it dark, Change the colours, Give it a different look]]
    - [link, Spam, '', [I get too much junk, Stop unwanted adverts, Deal with scam messages]]
- title: School results portal
  controls:
    - [link, enrolment, Columns, [Biggest schools first, Sort by number of pupils, Order by how many attend]]
    - [link, grad_rate, Columns, [Sort by share who finish, Rank by how many get a diploma, Best completion first]]
    - [link, pupil_teacher_ratio, Columns, [Smallest classes first, Order by children per staff member, Sort by how crowded lessons are]]
    - [link, absent_pct, Columns, [Worst truancy first, Sort by missed days, Order by how often kids skip class]]
    - [link, tuition, Columns, [Cheapest first, Sort by fees, Order by what parents pay]]
    - [link, founded, Columns, [Oldest institutions first, Sort by when they opened, Order by year established]]
    - [link, avg_score, Columns, [Best exam results first, Rank by test marks, Order by typical grades]]
    - [link, district, Columns, [Group by area, Arrange by local authority, Sort by part of town]]
- title: Feature flag console
  controls:
    - [link, Rollout, '', [Give it to ten percent first, Release gradually, Widen the share who get it]]
    - [link, Segments, '', [Define a group of users, Make an audience of beta testers, Bunch customers by traits]]
    - [link, Experiments, '', [Run an A/B test, 'Which variant does better?', Compare two designs on real people]]
    - [link, Environments, '', [Switch between staging and production, Add a separate place for QA, Manage dev and live setups]]
    - [button, Kill switch, '', [Turn it off for everyone now, Emergency stop, Disable the feature immediately]]
    - [link, Approvals, '', [Changes waiting for my sign-off, 'Who needs to okay this?', Review what colleagues want permitted]]
    - [button, Duplicate, '', [Make a copy, Start another just like this, Clone the flag]]
    - [link, Schedule, '', [Turn it on next Monday, Set a launch time, Have it go live later by itself]]
- title: Parcel label
  controls:
    - [field, Sender, '', ['It''s from {}', '{} is posting it', 'It''s being mailed by {}'], [Ola Berg, Nina Shah, Hugo Diaz]]
    - [field, Recipient, '', ['It''s for {}', '{} should get it', 'Address it to {}'], [Eva Lind, Marc Petit, Li Wen]]
    - [field, Contents, '', ['Inside there are {}', 'The box holds {}', 'I''m mailing {}'], [books, shoes, candles]]
    - [field, Weight, '', ['It comes to {} on the scales', 'The box weighs {}', 'It''s {} heavy'], [2 kg, 500 g, 7 lb]]
    - [field, Declared value, '', ['The goods are worth {}', 'They cost me {}', 'Tell customs the price is {}'], ['40', '125', '600']]
    - [select, Country, '', ['It''s going to {}', 'They live in {}', 'Ship it over to {}'], [Canada, Spain, India]]
    - [checkbox, Fragile, '', [It breaks easily, There's glass inside, Handle with care]]
    - [checkbox, Signature required, '', [Don't just leave it at the door, Someone must sign for it, I want proof of who received it]]
- title: Online shop help
  controls:
    - [link, Returns, '', [I want to send this back, 'It doesn''t suit me, can I get my money?', Give back an unwanted item]]
    - [link, Tracking, '', ['Where''s my parcel?', 'Has it left the warehouse?', Follow my delivery]]
    - [link, Warranty, '', [It broke after six months, 'How long is it guaranteed?', 'Will you repair it for free?']]
    - [link, Size guide, '', ['Will it fit me?', 'Am I a medium or a large?', Show chest and waist measurements]]
    - [link, Wishlist, '', [Things I saved for later, See what I'd like to buy someday, Open my hearted items]]
    - [link, Store locator, '', ['Is there a shop near me?', Find your closest branch, 'Where can I see it in person?']]
    - [link, Careers, '', [I want to work for you, 'Are you hiring?', See job openings]]
    - [link, Contact, '', [Let me speak to a human, 'What''s your phone number?', Get in touch with support]]
- title: Algorithms notes
  controls:
    - [link, Sorting, '', [Put a list in order, Arrange numbers from small to large, Alphabetise items efficiently]]
    - [link, Recursion, '', [A function that calls itself, Solve it by solving smaller copies, 'What is a base case?']]
    - [link, Shortest paths, '', [Find the quickest route on a map, Get from A to B at least cost, 'How does satnav pick a way?']]
    - [link, Big O, '', ['How does running time grow with input?', Compare how methods scale, Understand complexity notation]]
    - [link, Hash tables, '', [Look things up by key instantly, 'How do dictionaries work inside?', Map names to values]]
    - [link, Queues, '', ['First in, first out', Handle jobs in arrival order, Model a waiting line]]
    - [link, Floating point, '', ['Why isn''t 0.1 plus 0.2 exact?', My decimals are slightly off, Understand rounding errors]]
    - [link, Bitwise operations, '', [Flip individual ones and zeros, Use masks and shifts, 'How does XOR work?']]
- title: Investment funds
  controls:
    - [link, YTD, Columns, [Best performers since January first, Sort by gains this year, Order by return so far this year]]
    - [link, Yield, Columns, [Biggest dividends first, Sort by income paid out, Order by how much they distribute]]
    - [link, Expense ratio, Columns, [Lowest fees first, Sort by what the manager charges, Cheapest to hold on top]]
    - [link, AUM, Columns, [Largest funds first, Order by how much money they manage, Rank by total assets]]
    - [link, Volatility, Columns, [Steadiest first, Sort by how much they swing, Riskiest on top]]
    - [link, Inception, Columns, [Oldest first, Sort by launch date, Order by when they started]]
    - [link, Ticker, Columns, [Sort by trading symbol, Order by exchange code, Arrange by the short letters they trade under]]
    - [link, Min. investment, Columns, [Sort by how much I need to get in, Lowest entry amount first, Order by smallest deposit allowed]]
- title: Dataframe user guide
  controls:
    - [link, Reshaping, '', [Turn rows into columns, Go from wide to long, Make a pivot table]]
    - [link, Missing data, '', [Deal with blank cells, Drop rows with gaps, 'What do I do about NaN?']]
    - [link, Group by, '', [Get a total for each category, Summarise per customer, Work out averages for every region]]
    - [link, Plotting, '', [Draw a chart, Show my numbers as a graph, Make a histogram]]
    - [link, Time series, '', [Resample daily figures to monthly, Work with dated measurements, Compute a seven-day moving average]]
    - [link, Indexing, '', [Pick out certain rows, Get a single cell, Slice part of the table]]
    - [link, IO tools, '', [Load a spreadsheet, Save my table as CSV, Read from and write to files]]
    - [link, Performance, '', [It's too slow, Speed up my analysis, Make big jobs finish sooner]]
- title: Documentation header
  controls:
    - [link, Tutorial, '', [Teach me step by step, I want a guided lesson, Walk me through the basics]]
    - [link, Reference, '', [List every function and its parameters, I need the exact signature, Look up the full specification]]
    - [link, FAQ, '', [See what others commonly ask, Quick answers to usual doubts, 'Has this question come up before?']]
    - [link, Examples, '', [Show me sample code, Give me something to copy, See it used in practice]]
    - [link, Roadmap, '', ['What''s planned?', 'Which features are coming?', 'Where is the project heading?']]
    - [link, Community, '', [Chat with other users, 'Is there a forum?', Find people to ask]]
    - [link, Upgrade guide, '', [Move from version two to three, 'What must I change for the new release?', Port my old code]]
    - [link, Sponsor, '', [Give the authors money, Donate to the project, Support development financially]]
- title: Documentation page tools
  controls:
    - [link, Next, '', [Carry on to the following chapter, Keep reading, 'What comes after this?']]
    - [link, Previous, '', [Go back a chapter, 'What came before this?', Return to the earlier section]]
    - [link, Index, '', [Look up a term alphabetically, Show the A to Z, List all keywords]]
    - [link, Contents, '', [Show the outline of chapters, 'How is this manual organised?', List the sections in order]]
    - [link, View source, '', [See the raw markup, Show the text this page was built from, Open the underlying file]]
    - [link, PDF, '', [Get a copy to read offline, I want a printable edition, Download the manual as one document]]
    - [select, Version, '', ['I''m still on {}', 'Show docs for release {}', 'We run {} at work'], ['2.4', '3.0', '1.19']]
    - [link, Feedback, '', [This page is confusing, Tell the writers what I think, Point out a mistake]]
- title: Code editor docs
  controls:
    - [link, Keybindings, '', [Change a shortcut, 'Which keys do what?', Remap Ctrl+S]]
    - [link, Debugging, '', [Step through my program, Stop at a breakpoint, Inspect variables while it runs]]
    - [link, Linting, '', [Warn me about sloppy code, Flag likely mistakes as I type, Enforce style rules]]
    - [link, Extensions, '', [Add a plugin, Get more features from third parties, Browse add-ons]]
    - [link, Snippets, '', [Insert boilerplate quickly, Save a chunk I type often, Expand an abbreviation into code]]
    - [link, Refactoring, '', [Rename a variable everywhere, Pull code out into a function, Restructure without changing behaviour]]
    - [link, Telemetry, '', [Stop it phoning home, 'What usage data is collected?', Opt out of tracking]]
    - [link, Profiling, '', [Find what makes my program slow, See where the time goes, Locate the bottleneck]]
- title: Restaurant inspections
  controls:
    - [link, dba_name, Columns, [Alphabetical by restaurant, Sort by what the place is called, List the eateries A to Z]]
    - [link, insp_date, Columns, [Most recently visited first, Order by when they were checked, Oldest visits on top]]
    - [link, n_violations, Columns, [Most rule breaches first, Sort by problems found, Fewest offences on top]]
    - [link, cuisine, Columns, [Group by kind of food, Sort by style of cooking, Put all the Thai places together]]
    - [link, boro, Columns, [Group by part of the city, Arrange by district, Sort by neighbourhood]]
    - [link, seats, Columns, [Biggest dining rooms first, Order by how many can eat there, Rank by capacity]]
    - [link, fine_amt, Columns, [Heaviest penalties first, Sort by what they had to pay, Order by money charged]]
    - [link, inspector, Columns, [Group by who did the check, Sort by visiting officer, Arrange by the official responsible]]
- title: Birth record request
  controls:
    - [field, Given name, '', ['The baby is called {}', 'We christened her {}', 'Friends know him as {}'], [Ada, Mateo, Noor]]
    - [field, Date of birth, '', ['She arrived on {}', 'He was born on {}', 'She was delivered on {}'], ['2019-08-02', 14 Jan 2001, 05/23/1988]]
    - [field, Place of birth, '', ['She was born in {}', 'He came into the world in {}', 'The delivery happened in {}'], [Cork, Tucson, Accra]]
    - [field, Mother, '', ['Her mum is {}', '{} was the woman who had him', 'His mom is called {}'], [Rosa Vidal, Kim Tran, Beth Cole]]
    - [field, Father, '', ['Her dad is {}', '{} is his papa', 'The male parent is {}'], [Ivan Petrov, Joel King, Ali Noor]]
    - [field, Copies, '', ['I need {} of them', 'Print it {} times', 'Send {} certificates'], ['2', '3', '5']]
    - [select, Relationship, '', ['I''m her {}', 'I''m asking as his {}', 'The person is related to me, I''m their {}'], [aunt, guardian, brother]]
    - [checkbox, Expedited, '', [I need it in a hurry, Rush it through, It can't wait weeks]]
- title: Energy account
  controls:
    - [link, Meter readings, '', [Send in the numbers from the dial, Tell you what the gauge shows, Submit this month's figure]]
    - [link, Tariffs, '', [Find a cheaper plan, 'What do I pay per unit?', Switch to a fixed rate]]
    - [link, Outages, '', [My lights went off, 'Is there a power cut?', 'When will the electricity be back?']]
    - [link, Moving home, '', [I'm changing address, We've sold the house, Transfer my supply to a new flat]]
    - [link, Usage, '', ['How much did I burn in winter?', Chart my consumption, See kilowatt hours by day]]
    - [link, Paperless, '', [Stop sending letters, Email my bills instead, No more post please]]
    - [link, Hardship, '', [I can't afford to pay, I lost my job and I'm behind, Get help with debt]]
    - [link, Feed-in, '', [Sell my solar power, Get paid for what my panels make, Earn from exporting to the grid]]
- title: Insurance claim
  controls:
    - [field, Incident date, '', ['It happened on {}', 'The crash was on {}', 'We were burgled on {}'], [3 March, '2026-12-19', last Sunday]]
    - [field, Location, '', ['It took place at {}', 'We were on {} at the time', 'The spot was {}'], [Mill Road, Route 9, Harbour Square]]
    - [field, Witness, '', ['{} saw it all', 'It was seen by {}', '{} can back up my story'], [Gil Moss, Tara Singh, Ben Oduya]]
    - [field, Estimate, '', ['The garage quoted {}', 'Fixing it will cost about {}', 'Repairs should come to {}'], ['850', '2,400', '310']]
    - [field, Policy no., '', ['My cover is under {}', 'I''m insured on contract {}', 'The certificate shows {}'], [HP-20931, MT-7744, Z88120]]
    - [field, Cause, '', ['It was due to {}', 'The damage came from {}', 'Blame {}'], [hail, a burst pipe, ice]]
    - [checkbox, Injuries, '', [Somebody got hurt, My passenger broke an arm, We needed an ambulance]]
    - [checkbox, Police notified, '', [I called the cops, Officers already know, I reported it at the station]]
- title: Build pipeline run
  controls:
    - [button, Re-run, '', [Try it again, Give the failed job another go, Start it over]]
    - [button, Abort, '', [Stop it now, Halt this build, Don't let it finish]]
    - [tab, Artifacts, '', [Download what it produced, Get the compiled files, 'Where''s the output package?']]
    - [tab, Logs, '', [See what it printed, Read the console output, Show the messages line by line]]
    - [tab, Tests, '', ['Which checks failed?', See the assertions that broke, 'How many cases passed?']]
    - [tab, Timing, '', ['Which step took longest?', 'Why was it so slow?', See minutes spent per stage]]
    - [link, Trigger, '', ['What set this off?', 'Who started it?', 'Why did this build begin?']]
    - [button, Promote, '', [Send this build to production, Move it on to the live stage, Ship it]]
- title: League standings
  controls:
    - [link, W, Columns, [Most victories first, Sort by games won, Rank by wins]]
    - [link, L, Columns, [Most defeats first, Sort by games lost, 'Who was beaten least? Put them first']]
    - [link, D, Columns, [Most ties first, Order by drawn matches, Sort by games that ended level]]
    - [link, GF, Columns, [Best attack first, Sort by goals scored, Rank by how often they found the net]]
    - [link, GA, Columns, [Best defence first, Sort by goals conceded, Order by how many they let in]]
    - [link, Pts, Columns, [Order by points, Put the league leaders first, Rank by overall tally]]
    - [link, Club, Columns, [Alphabetical by team, Sort by name, List the sides A to Z]]
    - [link, Att., Columns, [Biggest crowds first, Sort by spectators, Order by how many fans turn up]]
- title: Nutrition table
  controls:
    - [link, kcal, Columns, [Most fattening first, Sort by calories, Order by energy]]
    - [link, sugar_g, Columns, [Sweetest first, Order by how sweet they are, Put the least sugary on top]]
    - [link, sodium_mg, Columns, [Saltiest first, Sort by salt, Least salty on top]]
    - [link, fibre_g, Columns, [Most roughage first, Order by how good for digestion, Rank by roughage content]]
    - [link, caffeine_mg, Columns, [Most stimulating first, Sort by what will keep me awake, Strongest buzz on top]]
    - [link, abv, Columns, [Booziest first, Order by alcohol strength, Least intoxicating on top]]
    - [link, serving, Columns, [Biggest portions first, Sort by helping size, Order by how much is on the plate]]
    - [link, shelf_life, Columns, [Longest keeping first, Order by how soon it spoils, Most perishable on top]]
- title: Privacy preferences
  controls:
    - [checkbox, Read receipts, '', [Let people know I've seen their messages, Show the blue ticks, Tell senders when I open a chat]]
    - [checkbox, Geolocation, '', [Let it know where I am, Use my position, Allow GPS]]
    - [checkbox, Personalised ads, '', [Show me offers based on my interests, Tailor the marketing to me, Target commercials using my browsing]]
    - [checkbox, Discoverable, '', [Let others find me by phone number, Appear in searches, Allow strangers to look me up]]
    - [checkbox, Crash reports, '', [Tell the developers when it breaks, Send diagnostics after a failure, Share error details automatically]]
    - [checkbox, Autofill, '', [Complete forms for me, Save me typing my address each time, Enter my details automatically]]
    - [checkbox, Newsletter, '', [Send me the weekly email, Join your mailing list, Keep me posted with a digest]]
    - [checkbox, Biometrics, '', [Unlock with my fingerprint, Use my face to get in, Open it with my thumb]]
- title: Message broker console
  controls:
    - [link, Topics, '', [List the channels messages go to, See the named streams, Create a new subject to publish on]]
    - [link, Consumers, '', ['Who is reading the messages?', Show the subscribers, List apps on the receiving end]]
    - [link, Producers, '', ['Who is sending the messages?', Show the publishers, List apps writing in]]
    - [link, Dead letters, '', [Messages that could not be delivered, See what failed processing, 'Where do rejected items end up?']]
    - [link, Lag, '', ['How far behind are we?', 'Is a backlog building?', See how much is waiting]]
    - [link, Throughput, '', ['How many messages per second?', Show the traffic volume, 'How fast is data flowing?']]
    - [link, Retention, '', ['How long are messages kept?', Delete old data sooner, Hold on to things for a month]]
    - [button, Purge, '', [Empty the queue, Throw away everything in it, Clear it all out]]
- title: Mortgage calculator
  controls:
    - [field, Purchase price, '', ['The house costs {}', 'The seller wants {}', 'We offered {} for it'], ['320000', 450k, '189,000']]
    - [field, Down payment, '', ['We''ve saved {}', 'I can put in {} up front', 'Our deposit is {}'], ['30000', 60k, '15,000']]
    - [field, Term, '', ['We''ll repay over {}', 'Spread it across {}', 'I want to be debt-free in {}'], [25 years, 15 years, 360 months]]
    - [field, Rate, '', ['The bank charges {}', 'Interest is {}', 'We were quoted {} a year'], [4.5%, 3.9%, 6%]]
    - [field, Income, '', ['Together we earn {}', 'My pay is {}', 'We bring home {}'], ['70000', 95k, '52,000']]
    - [field, Debts, '', ['I already owe {}', 'My other loans add up to {}', 'There''s {} outstanding on my cards'], ['4000', 12k, '800']]
    - [checkbox, First-time buyer, '', [I've never owned a home, We've only ever rented, I have not bought property before]]
    - [button, Calculate, '', [Work it out, Tell me what I'd pay, Crunch the numbers]]
- title: Vulnerability tracker
  controls:
    - [link, cvss, Columns, [Most dangerous first, Sort by severity score, Rank by how serious the hole is]]
    - [link, published, Columns, [Newest disclosures first, Sort by when they were announced, Order by date made public]]
    - [link, pkg, Columns, [Group by library, Sort by affected component, Arrange by which software has the flaw]]
    - [link, fixed_in, Columns, [Sort by the release that patches it, Order by safe version, Arrange by what I must upgrade to]]
    - [link, assignee, Columns, [Group by who's handling it, Sort by person responsible, Arrange by owner]]
    - [link, due, Columns, [Most pressing deadline first, Order by when it must be done, Put the late ones on top]]
    - [link, n_hosts, Columns, [Most widespread first, Sort by machines affected, Order by how many servers have it]]
    - [link, reporter, Columns, [Group by who found it, Sort by discoverer, Arrange by the researcher credited]]
- title: Car hire
  controls:
    - [field, Pick-up, '', ['I''ll collect it at {}', 'We start driving from {}', 'Have it waiting at {}'], [Faro Airport, Union Station, Nice]]
    - [field, Drop-off, '', ['I''ll leave it at {}', 'We hand it back in {}', 'The drive ends at {}'], [Porto, Downtown, Milan]]
    - [field, Driver age, '', ['I''m {} years old', 'She turned {} in May', 'The person at the wheel is {}'], ['23', '35', '70']]
    - [radio, Automatic, '', [I can't drive stick, No clutch please, One that changes gear itself]]
    - [radio, Manual, '', [I want a stick shift, I'd rather change gear myself, One with a clutch pedal]]
    - [checkbox, Child seat, '', [We have a toddler with us, The baby needs strapping in, Add a booster]]
    - [checkbox, GPS, '', [I don't know the roads, Include a satnav, I need turn-by-turn directions]]
    - [checkbox, Unlimited mileage, '', [We'll be driving a very long way, No cap on distance, Don't charge per kilometre]]
- title: Dashboard panel menu
  controls:
    - [button, Refresh, '', [Get the latest numbers, Reload the data, This looks stale]]
    - [button, Fullscreen, '', [Make it fill my monitor, Blow the chart up big, Maximise this panel]]
    - [button, Annotate, '', [Leave a note on the graph, Mark when we deployed, Add a comment at this spike]]
    - [button, Embed, '', [Put this chart on my website, Get the iframe code, Show it inside our blog]]
    - [button, Drill down, '', [See the detail behind this bar, Break this number apart, Go deeper into the figure]]
    - [checkbox, Legend, '', [Show what each colour means, Add the key, Say which line is which]]
    - [checkbox, Log scale, '', [Use powers of ten on the axis, Make tiny and huge values both visible, Space the axis by orders of magnitude]]
    - [link, Alerts, '', [Warn me if it goes too high, Page me past a threshold, Tell me when this drops]]
- title: Benefits and public services
  controls:
    - [link, Pensions, '', [I'm about to retire, 'What will I get in old age?', Money for people over sixty-six]]
    - [link, Unemployment, '', [I lost my job, Support while I look for work, I was laid off]]
    - [link, Childcare, '', [Help with nursery fees, Someone to mind my toddler, Find a creche]]
    - [link, Bereavement, '', [My husband has died, What to do after a death, Help with funeral costs]]
    - [link, Immigration, '', [I want to settle in this country, Bring my wife over from abroad, Get a residence permit]]
    - [link, Elections, '', [Register to vote, 'Where''s my polling station?', Ask for a postal ballot]]
    - [link, Housing, '', [I'm being evicted, Help paying my rent, I have nowhere to live]]
    - [link, DMV, '', [Renew my driving licence, Register my car, Book a road test]]
- title: Music library
  controls:
    - [link, Plays, Columns, [Most listened to first, Sort by how often I've heard them, Put the ones I never put on at the top]]
    - [link, Length, Columns, [Shortest songs first, Order by running time, Longest tracks on top]]
    - [link, BPM, Columns, [Fastest beat first, Sort by tempo, Slow ballads on top]]
    - [link, Artist, Columns, [Group by singer, Order by band, Arrange by who performs it]]
    - [link, Released, Columns, [Oldest songs first, Sort by when they came out, Latest hits on top]]
    - [link, Bitrate, Columns, [Best sound quality first, Order by audio fidelity, Most compressed on top]]
    - [link, Composer, Columns, [Group by who wrote it, Sort by songwriter, Arrange by author of the music]]
    - [link, Genre, Columns, [Group by style, Keep the jazz together, Sort by kind of music]]
- title: Networking concepts
  controls:
    - [link, Load balancing, '', [Spread traffic over several servers, Stop one machine taking all the requests, Share visitors among backends]]
    - [link, Firewall, '', [Block unwanted connections, Only let certain addresses in, Close a port to outsiders]]
    - [link, VPN, '', [Reach the office from home securely, Tunnel into a private network, Hide my traffic on public Wi-Fi]]
    - [link, CDN, '', [Serve images from near the visitor, Make the site fast worldwide, Cache files at the edge]]
    - [link, Timeouts, '', [Give up if it takes too long, My request hangs forever, Limit how long to wait]]
    - [link, Retries, '', [Try again after a failure, Repeat a call that didn't work, Back off and have another go]]
    - [link, WebSockets, '', [Keep a live two-way connection, Push chat messages to the browser instantly, Hold a channel open to the page]]
    - [link, Certificates, '', [The browser says my site isn't trusted, Renew my SSL, Prove the server's identity]]
- title: Tern language tour
  controls:
    - [link, Loops, '', [Repeat something ten times, Go through every item in turn, Keep going until I say stop]]
    - [link, Conditionals, '', [Only do it when something is true, Choose between two branches, 'How do if and else work?']]
    - [link, Inheritance, '', [Base one class on another, Reuse a parent's methods, Make a subtype]]
    - [link, Comments, '', [Leave a note in my code, Write text the compiler ignores, Explain a line for human readers]]
    - [link, Modules, '', [Split my program over several files, Import code from elsewhere, Organise things into namespaces]]
    - [link, Casting, '', [Turn text into a number, Convert from one type to another, Treat a decimal as an integer]]
    - [link, Scope, '', ['Where is my variable visible?', 'Why can''t I use that name outside the function?', Local versus global]]
    - [link, Constants, '', [A value that never changes, Stop something being reassigned, Define a fixed number]]
- title: Package manager CLI
  controls:
    - [link, init, '', [Start a new project, Create a blank manifest, Set up from scratch]]
    - [link, install, '', [Add a library, Fetch what my project needs, Get a package onto my machine]]
    - [link, uninstall, '', [Remove a library, Get rid of a package I no longer use, Take a dependency out]]
    - [link, outdated, '', ['Which libraries have newer releases?', See what's fallen behind, List stale packages]]
    - [link, publish, '', [Share my library with the world, Upload a release, Put my package on the registry]]
    - [link, yank, '', [Withdraw a broken release, Pull back a version I shipped, Stop people picking up my bad upload]]
    - [link, audit, '', [Scan for known vulnerabilities, 'Are my dependencies safe?', Check for security problems]]
    - [link, lock, '', [Pin exact versions, Make sure everyone gets the same set, Freeze my dependencies]]
- title: Image toolkit reference
  controls:
    - [link, crop, '', [Cut off the edges, Keep only the middle of the photo, Trim to a rectangle]]
    - [link, resize, '', [Make the picture smaller, Scale it to 800 wide, Enlarge a photo]]
    - [link, rotate, '', [Turn it ninety degrees, My photo is on its side, Spin the picture round]]
    - [link, blur, '', [Make it fuzzy, Soften the details, Put the background out of focus]]
    - [link, grayscale, '', [Make it black and white, Take the colour out, Go monochrome]]
    - [link, watermark, '', [Stamp my logo on it, Overlay a copyright notice, Brand photos so they aren't stolen]]
    - [link, exif, '', ['Which camera took this?', Find when and where it was shot, Read the photo's metadata]]
    - [link, ocr, '', [Get the words out of a scan, Read text in a picture, Turn a photographed page into typing]]
- title: Ad campaign report
  controls:
    - [link, Impr., Columns, [Most seen first, Sort by times shown, Order by number of views]]
    - [link, CTR, Columns, [Sort by share of viewers who clicked, Most tempting to click first, Rank by click-through]]
    - [link, CPC, Columns, [Cheapest clicks first, Order by what each visit cost, Sort by price per click]]
    - [link, Spend, Columns, [Sort by money used so far, Most expensive overall first, Order by total outlay]]
    - [link, Conv., Columns, [Most sales first, Order by how many went on to buy, Rank by sign-ups won]]
    - [link, ROAS, Columns, [Most profitable first, Sort by earnings for each dollar put in, Best payback on top]]
    - [link, Ends, Columns, [Soonest to finish first, Order by closing date, Sort by when they stop running]]
    - [link, Channel, Columns, [Group by where the ad ran, Keep social and search apart, Arrange by platform]]
- title: Contact card
  controls:
    - [field, Company, '', ['She works at {}', 'He''s with the firm {}', 'Her employer is {}'], [Halden, Brio Labs, Northway]]
    - [field, Position, '', ['She''s their {}', 'He works as {}', 'Her job is {}'], [treasurer, head of sales, engineer]]
    - [field, Nickname, '', ['Everyone calls him {}', 'She goes by {}', 'To friends he''s just {}'], [Bud, Izzy, Mac]]
    - [field, Spouse, '', ['She''s married to {}', 'His wife is {}', 'Her husband is {}'], [Alex Reed, Sam Cruz, Robin Das]]
    - [field, Birthday, '', ['She was born on {}', 'He turns forty on {}', 'She gets a year older every {}'], [4 April, 12 October, 30 June]]
    - [field, Hometown, '', ['He grew up in {}', 'She comes from {}', 'He was raised in {}'], [Duluth, Graz, Pune]]
    - [field, Email, '', ['Write to her at {}', 'His inbox is {}', 'Messages reach him at {}'], [jo@example.com, k.li@example.org, max@example.net]]
    - [field, Mobile, '', ['Text her on {}', 'His cell is {}', 'Ring him on {}'], [555-0110, 555-0173, 07700 900456]]
- title: Issue sidebar
  controls:
    - [select, Assignee, '', ['Give this to {}', '{} should work on it', 'Put {} in charge'], [Mara, Devon, Yusuf]]
    - [select, Milestone, '', ['It should ship in {}', 'Plan it for release {}', 'Aim to finish by {}'], [v2.1, Q3, Beta]]
    - [select, Priority, '', ['Its urgency is {}', 'Rank its importance as {}', 'How much it matters: {}'], [High, Low, Medium]]
    - [select, Labels, '', ['Tag it {}', 'Categorise this as {}', 'File it under {}'], [bug, docs, enhancement]]
    - [field, Estimate, '', ['It''ll take about {}', 'I reckon {} of work', 'Allow {} for it'], [3 days, 2h, a week]]
    - [button, Unsubscribe, '', [Stop emailing me about this, I don't want more updates, Mute the thread]]
    - [button, Lock, '', [Stop further comments, Don't let anyone else reply, Shut down the argument]]
    - [button, Reopen, '', [It's not actually fixed, The bug came back, Undo closing this]]
- title: Country statistics
  controls:
    - [link, gdp_pc, Columns, [Wealthiest per person first, Sort by output per head, Poorest nations on top]]
    - [link, density, Columns, [Most crowded first, Order by people per square mile, Emptiest lands on top]]
    - [link, fertility, Columns, [Sort by children per woman, Biggest families first, Order by how many babies are born]]
    - [link, literacy, Columns, [Sort by share who can read, Best at reading and writing first, Rank by how many adults are able to write]]
    - [link, cpi_yoy, Columns, [Fastest rising prices first, Sort by inflation, Order by growth in the cost of living]]
    - [link, gini, Columns, [Most unequal first, Order by gap between rich and poor, Fairest income spread on top]]
    - [link, forest_pct, Columns, [Most wooded first, Sort by tree cover, Order by share of land that's woodland]]
    - [link, capital, Columns, [Sort by seat of government, Order by chief city, Arrange by where parliament sits]]
- title: Database admin console
  controls:
    - [button, Truncate, '', [Empty the table but keep it, Wipe every row, Clear out all the records]]
    - [button, Drop, '', [Delete the table altogether, 'Remove it, structure and all', Get rid of this table for good]]
    - [button, Vacuum, '', [Reclaim wasted space, Compact the storage, Tidy away dead rows]]
    - [button, Explain, '', ['Why is this query slow?', Show the execution plan, 'How will it fetch the results?']]
    - [button, Import, '', [Load rows from a spreadsheet, Bring in my CSV, Fill it from a file]]
    - [button, Dump, '', [Save everything as an SQL file, Take a backup, Write the whole database out]]
    - [tab, DDL, '', [Show the statement that created it, See the table's definition, 'How were the columns declared?']]
    - [tab, Foreign keys, '', ['Which other tables does it point to?', Show its relationships, See how it links to the rest]]
- title: Event registration
  controls:
    - [select, Diet, '', ['I don''t eat meat, so {}', 'Her meals must be {}', 'He only has {} food'], [vegetarian, vegan, halal]]
    - [select, T-shirt, '', ['I wear a {}', 'A {} top fits me', 'Her clothing size is {}'], [M, L, XS]]
    - [field, Affiliation, '', ['I''m representing {}', 'She''s from the institute {}', 'He''s attending on behalf of {}'], [Delft Tech, Orin Labs, City College]]
    - [field, Plus one, '', ['I''m bringing {}', '{} is coming with me', 'My guest is {}'], [Lia Marin, Ted Fox, Uma Rao]]
    - [field, Pronouns, '', ['Refer to me as {}', 'I go by {}', 'When talking about me, say {}'], [she/her, they/them, he/him]]
    - [field, ETA, '', ['I''ll get there around {}', 'Expect me at {}', 'We should arrive by {}'], ['9:30', noon, 6 pm]]
    - [checkbox, Parking, '', [I'm coming by car, I need somewhere to leave my van, Save a space for my vehicle]]
    - [checkbox, Volunteer, '', [I'd like to help out, Put me on the crew, Happy to lend a hand]]
- title: Video player settings
  controls:
    - [checkbox, CC, '', [Show subtitles, 'I can''t hear, put the words on screen', Turn on captions]]
    - [checkbox, Autoplay, '', [Start the next one by itself, Keep going when this ends, Roll straight into the following episode]]
    - [checkbox, Loop, '', [Repeat it endlessly, Start over when it finishes, Play this again and again]]
    - [button, Mute, '', [Silence it, Turn the sound off, No audio please]]
    - [button, Cast, '', [Put it on my TV, Send it to the living room screen, Beam this to the telly]]
    - [button, PiP, '', [Keep it in a small floating window, Let me watch in a corner while I work, Pop the video out]]
    - [select, Speed, '', ['Play it at {}', 'Go {} as fast', 'Set the pace to {}'], [1.5x, 2x, 0.75x]]
    - [select, Quality, '', ['Stream in {}', 'I want {} resolution', 'Make the picture {}'], [1080p, 480p, 4K]]
- title: File storage browser
  controls:
    - [link, mtime, Columns, [Most recently edited first, Sort by when they last changed, Longest untouched on top]]
    - [link, bytes, Columns, [Biggest files first, Order by space taken, Smallest on top]]
    - [link, ext, Columns, [Group by file type, Keep the PDFs together, Sort by format]]
    - [link, owner, Columns, [Group by who they belong to, Sort by whose they are, Arrange by the user holding them]]
    - [link, path, Columns, [Order by folder, Sort by where they're stored, Arrange by location]]
    - [link, atime, Columns, [Most recently opened first, Sort by when they were last read, Put the ones nobody looks at on top]]
    - [link, perms, Columns, [Group by who may access them, Sort by rights, Keep the read-only ones together]]
    - [link, n_versions, Columns, [Most revised first, Order by how many drafts exist, Sort by count of saved revisions]]
- title: Airline trip management
  controls:
    - [link, Baggage, '', [Bring an extra suitcase, 'How heavy can my luggage be?', Add a bag for the hold]]
    - [link, Seats, '', [I want to be by the window, Sit next to my wife, Get more legroom]]
    - [link, Meals, '', [Order vegetarian food, 'What''s for dinner on board?', Choose what I eat]]
    - [link, Check-in, '', [Get my boarding pass, Confirm I'm flying tomorrow, Skip the airport desk queue]]
    - [link, Upgrade, '', [Move to business class, Treat myself to a better cabin, Bid for first class]]
    - [link, Rebook, '', [Fly on another day, Switch to a later plane, I missed my connection]]
    - [link, Special assistance, '', [I need a wheelchair at the gate, My mother can't walk far, Help for a blind passenger]]
    - [link, Compensation, '', ['We landed five hours late, pay me', Claim money for the delay, 'What am I owed for the cancelled flight?']]
- title: Search engine docs
  controls:
    - [link, Stemming, '', [Make running match run, Ignore word endings, Treat plurals like singulars]]
    - [link, Synonyms, '', [Make sofa find couch, Treat different words as meaning the same, Define equivalent terms]]
    - [link, Fuzzy matching, '', [Tolerate typos, Find it even when misspelled, Allow near misses]]
    - [link, Facets, '', [Let shoppers narrow by brand, Show counts per category in a sidebar, Offer filters beside results]]
    - [link, Boosting, '', [Push certain results higher, Make titles count for more, Favour newer items]]
    - [link, Highlighting, '', [Show the found words in bold, Mark where the hit is in the text, Emphasise the terms in each snippet]]
    - [link, Autocomplete, '', [Suggest as people type, Finish the query for them, Offer a dropdown of guesses]]
    - [link, Sharding, '', [Split the data over many machines, It's too big for one server, Partition the collection]]
- title: Payroll setup
  controls:
    - [field, Start date, '', ['Her first day is {}', 'He joins us on {}', 'She begins work on {}'], [1 Feb, '2027-03-15', Monday]]
    - [field, Manager, '', ['She reports to {}', 'His boss is {}', '{} supervises her'], [Nora Quinn, Raj Mehta, Leo Blanc]]
    - [field, Hourly rate, '', ['We pay him {} for each hour', 'Her wage is {}', 'He earns {}'], ['18.50', '24', '31.75']]
    - [select, Department, '', ['She''ll be working in {}', 'He''s joining the {} team', 'Put her with the {} people'], [Finance, Sales, Legal]]
    - [select, Site, '', ['He''s based in {}', 'Her desk is in the {} office', 'She''ll work out of {}'], [Dublin, Austin, Munich]]
    - [field, PTO, '', ['She gets {} days of holiday', 'He can take {} days off a year', 'Allow {} vacation days'], ['20', '25', '30']]
    - [checkbox, Contractor, '', [He's a freelancer, 'She isn''t on staff, she invoices us', They're self-employed]]
    - [checkbox, Remote, '', [She works from home, He never comes into the office, They telecommute]]
- title: Error tracker
  controls:
    - [link, Events, Columns, [Most frequent crashes first, Sort by how often it happened, Order by number of occurrences]]
    - [link, Users, Columns, [Sort by how many people were hit, Those affecting most customers first, Rank by size of audience affected]]
    - [link, Age, Columns, [Oldest problems first, Order by how long it's been around, Newly appeared ones on top]]
    - [button, Ignore, Actions, [I don't care about this one, Stop bothering me with it, 'Hide it, it''s harmless']]
    - [button, Merge, Actions, [These two are the same bug, Combine the duplicates, Fold them into one]]
    - [tab, Stack trace, Actions, ['Which line blew up?', Show the chain of function calls, 'Where in the code did it fail?']]
    - [tab, Breadcrumbs, Actions, ['What did the person do just before?', Show the steps leading up to it, Retrace the clicks before the crash]]
    - [tab, Environment, Actions, ['Which browser were they on?', 'What system did it occur on?', Show the OS and runtime]]
- title: Marketplace listing form
  controls:
    - [field, Price, '', ['I want {} for it', 'Sell it for {}', 'I''m asking {}'], ['25', '140', '600']]
    - [select, Condition, '', ['It''s {}, hardly touched', 'The state it''s in is {}', 'As for wear, it''s {}'], [like new, mint, very good]]
    - [field, Brand, '', ['It''s made by {}', 'The manufacturer is {}', 'The logo says {}'], [Bosch, Ikea, Canon]]
    - [field, Material, '', ['It''s made of {}', 'It''s solid {}', 'They built it out of {}'], [oak, steel, leather]]
    - [field, Dimensions, '', ['It measures {}', 'It''s {} in size', 'It needs a space of {}'], [80x40 cm, 2x3 ft, 120x60x75]]
    - [field, Location, '', ['Buyers can collect in {}', 'It''s sitting in {}', 'I''m based in {}'], [Leith, Brooklyn, Ghent]]
    - [checkbox, OBO, '', [I'm open to haggling, I'd consider a lower bid, The figure is negotiable]]
    - [checkbox, Free shipping, '', [I'll cover the postage, Delivery costs the buyer nothing, Mailing is on me]]
- title: Patient portal
  controls:
    - [link, Rx, '', [I'm running out of my pills, Get a refill, See my medicines]]
    - [link, Labs, '', ['Is my blood test back?', See my cholesterol result, 'What did the urine sample show?']]
    - [link, Immunizations, '', ['Am I due a flu shot?', 'When was my last tetanus jab?', List my vaccines]]
    - [link, Imaging, '', [See my X-ray, 'Is the MRI report ready?', Open my scans]]
    - [link, Referrals, '', [I need to be sent to a specialist, 'Has my GP written to the cardiologist?', Get passed on to a consultant]]
    - [link, Vitals, '', [Show my blood pressure, Chart my pulse, 'What was my temperature?']]
    - [link, Telehealth, '', [See a doctor by video, Have a consultation from home, Start my online visit]]
    - [link, Proxy access, '', [Let my daughter see my records, Manage my child's chart, Allow my carer in]]
- title: Test framework docs
  controls:
    - [link, Fixtures, '', [Share setup between tests, Prepare sample data before each case, Clean up afterwards automatically]]
    - [link, Mocking, '', [Fake a network call, Swap a real service for a stand-in, Pretend a function returned something]]
    - [link, Assertions, '', [Check two values are equal, State what the result should be, Verify an outcome]]
    - [link, Parametrization, '', [Run one test with many inputs, Try a table of cases, Repeat a check for different values]]
    - [link, Coverage, '', ['Which lines never get run?', 'How much of my code is exercised?', Find untested parts]]
    - [link, Skipping, '', [Leave a test out for now, Don't run this one on Windows, Temporarily disable a case]]
    - [link, Parallelism, '', [Use all my cores, Run several at the same time, Spread the suite across workers]]
    - [link, Reporters, '', [Change how results are printed, Get the outcome as XML, Produce an HTML summary]]
- title: Bank statement
  controls:
    - [link, Posted, Columns, [Latest transactions first, Sort by when they cleared, Put them in date order]]
    - [link, Debit, Columns, [Biggest spending first, Sort by money going out, Largest withdrawals on top]]
    - [link, Credit, Columns, [Biggest deposits first, Sort by money coming in, Largest sums received on top]]
    - [link, Merchant, Columns, [Group by shop, Sort by who I paid, Arrange by retailer]]
    - [link, Balance, Columns, [Sort by what was left afterwards, 'Show when I had least, at the top', Order by running total]]
    - [link, Category, Columns, [Keep groceries together, Group by kind of expense, Arrange by what it was for]]
    - [link, Ccy, Columns, [Keep euros and dollars apart, Group by currency, Sort by which money it was in]]
    - [link, Cardholder, Columns, [Group by which of us spent it, Separate my purchases from my wife's, Sort by whose plastic was used]]
- title: Open data catalogue themes
  controls:
    - [link, Demographics, '', ['How many people live here, and how old are they?', Census figures, Population by ethnicity]]
    - [link, Transit, '', [Bus timetables, 'How many ride the subway?', Data on trams and trains]]
    - [link, Public safety, '', [Crime figures, 'Where do burglaries happen?', Fire and police call-outs]]
    - [link, Environment, '', [Air pollution readings, River water quality, Data on trees and wildlife]]
    - [link, Budget, '', ['Where do my taxes go?', 'What does the city spend?', Municipal income and outgoings]]
    - [link, Permits, '', ['What construction has been approved?', 'Who''s allowed to build?', Renovation applications granted]]
    - [link, Health, '', [Disease rates, Hospital admissions, Figures on obesity and smoking]]
    - [link, Boundaries, '', [Outlines of each ward, 'Where does one district end?', Shapes of neighbourhoods for a map]]
- title: Collections reference
  controls:
    - [link, append, '', [Add an item at the end, Put one more thing on the list, Tack something on last]]
    - [link, filter, '', [Keep only those that pass a test, Throw out the items I don't want, Select matching elements]]
    - [link, map, '', [Apply a function to each item, Transform every element, Do the same thing to them all]]
    - [link, unique, '', [Remove duplicates, Keep one of each, Get the distinct values]]
    - [link, flatten, '', [Turn nested lists into one, Undo the nesting, Collapse inner arrays to a single level]]
    - [link, zip, '', [Pair up two lists, Walk two sequences side by side, Match first with first and second with second]]
    - [link, chunk, '', [Break it into batches of ten, Divide into equal groups, Cut a long list into smaller ones]]
    - [link, sum, '', [Add them all up, Get the total, 'What do the numbers come to together?']]
- title: Server administration guide
  controls:
    - [link, System requirements, '', ['Will it run on my old laptop?', 'How much memory do I need?', 'What hardware is necessary?']]
    - [link, Configuration, '', [Change the default options, 'Which settings can I tweak?', Edit the preferences file]]
    - [link, High availability, '', [Stay up when a machine dies, Avoid a single point of failure, Never have downtime]]
    - [link, Hardening, '', [Make it tougher to attack, Lock the server down, Security checklist before going live]]
    - [link, LDAP, '', [Use our company directory for logins, Sync staff accounts from Active Directory, Look up users in the corporate tree]]
    - [link, SMTP, '', [Let it send email, Set up outgoing mail, 'Why do no notification messages go out?']]
    - [link, Log rotation, '', [Old output files are filling the disk, Archive yesterday's diagnostics automatically, Start a fresh record file each day]]
    - [link, Uninstalling, '', [Remove it from my machine, Get rid of it completely, Take the software off]]
- title: Star catalogue
  controls:
    - [link, dist_ly, Columns, [Nearest to us first, Sort by how far away, Most remote on top]]
    - [link, app_mag, Columns, [Brightest in the sky first, Order by how faint they look, Easiest to see on top]]
    - [link, teff_k, Columns, [Hottest first, Sort by surface temperature, Coolest on top]]
    - [link, mass, Columns, [Heaviest first, Order by how much they weigh, Rank by amount of matter]]
    - [link, radius, Columns, [Widest first, Sort by physical size, Put the giants before the dwarfs]]
    - [link, n_planets, Columns, [Most orbiting worlds first, Order by how many bodies circle them, Rank by known companions]]
    - [link, disc_year, Columns, [Most recently found first, Sort by when they were spotted, Earliest known on top]]
    - [link, period_d, Columns, [Fastest spinning first, Sort by how long one turn takes, Order by rotation time]]
- title: Used cars
  controls:
    - [link, Odo, Columns, [Least driven first, Sort by miles on the clock, Order by distance covered]]
    - [link, MPG, Columns, [Most economical first, Sort by fuel use, Thirstiest on top]]
    - [link, HP, Columns, [Most powerful first, Order by engine strength, Weakest motors on top]]
    - [link, Year, Columns, [Newest first, Sort by age, Oldest cars on top]]
    - [link, Owners, Columns, [Sort by how many people have had it, Fewest previous keepers first, Order by times it changed hands]]
    - [link, Boot, Columns, [Most luggage room first, Sort by trunk space, Order by how much cargo fits]]
    - [link, 0-60, Columns, [Quickest off the line first, Sort by acceleration, Order by how fast they pick up speed]]
    - [link, NCAP, Columns, [Safest first, Order by crash test result, Best protection in an accident on top]]
- title: Family tree person
  controls:
    - [field, Born, '', ['She came into the world in {}', 'His life began in {}', 'Her birth year is {}'], ['1892', '1921', '1947']]
    - [field, Died, '', ['She passed away in {}', 'We lost him in {}', 'He lived until {}'], ['1963', '1988', '2004']]
    - [field, Birthplace, '', ['She was born in {}', 'He was a native of {}', 'Her life began in the town of {}'], [Krakow, Palermo, Galway]]
    - [field, Burial, '', ['She was laid to rest at {}', 'His grave is in {}', 'They interred her at {}'], [St Anne's, Oak Hill Cemetery, Greenlawn]]
    - [field, Occupation, '', ['He worked as a {}', 'She made her living as a {}', 'By trade he was a {}'], [miner, seamstress, cooper]]
    - [field, Spouse, '', ['She married {}', 'His wife was {}', 'He was wed to {}'], [Edith Lowe, Anton Kral, Rose Flynn]]
    - [field, Religion, '', ['She was a devout {}', 'He worshipped as a {}', 'By faith she was {}'], [Catholic, Quaker, Methodist]]
    - [field, Residence, '', ['They lived at {}', 'Her home was {}', 'He had a house on {}'], [9 Canal St, Brook Farm, Vine Lane]]
- title: Spreadsheet functions help
  controls:
    - [link, VLOOKUP, '', [Fetch a price from another sheet by its code, Find the matching row and return a cell, Pull in a value using a key]]
    - [link, COUNTIF, '', ['How many cells meet a condition?', Tally the yes answers, Number of rows above fifty]]
    - [link, TODAY, '', [Insert the current date, Always show what day it is, Get the present date automatically]]
    - [link, ROUND, '', [Keep just two decimals, Go to the nearest whole number, Cut down the digits after the point]]
    - [link, MAX, '', [Find the biggest value, 'Which is the highest figure?', Get the top number in a column]]
    - [link, IFERROR, '', [Show a blank when the formula fails, 'Hide those ugly #N/A marks', Give a fallback if it goes wrong]]
    - [link, PMT, '', [Work out my monthly loan cost, 'How much is each mortgage instalment?', Calculate repayments]]
    - [link, TRANSPOSE, '', [Swap rows and columns, Flip the table on its side, Make a vertical list horizontal]]
- title: Web hosting panel
  controls:
    - [link, Domains, '', [Buy a web address, Connect my own dot com, Renew my site's name]]
    - [link, SSL, '', [Get the padlock, Browsers say my site is insecure, Turn on HTTPS]]
    - [link, FTP, '', [Upload files with a desktop client, Get a login for transferring pages, Copy my site up from my computer]]
    - [link, Mailboxes, '', [Create an email account, Set up an inbox for a new employee, I want an info@ address]]
    - [link, Snapshots, '', [Roll the site back to last week, Restore an earlier copy, Save the current state just in case]]
    - [link, Bandwidth, '', ['How much traffic have I used?', See data transferred this month, 'Am I near my download allowance?']]
    - [link, Cron, '', [Run a script every hour, Schedule a nightly job, Automate a recurring task]]
    - [link, Redirects, '', [Send visitors from an old URL to a new one, Forward one page to another, I moved a page and links are broken]]
- title: Support ticket queue
  controls:
    - [link, Requester, Columns, [Group by who asked, Sort by customer, Arrange by the person who wrote in]]
    - [link, Agent, Columns, [Group by who's dealing with it, Sort by staff member, Arrange by which of us has it]]
    - [link, Opened, Columns, [Oldest tickets first, Sort by when they came in, Newest arrivals on top]]
    - [link, SLA, Columns, [Closest to missing our promise first, Sort by time left to respond, Order by deadline]]
    - [link, Priority, Columns, [Most urgent first, Order by importance, Put the trivial ones last]]
    - [link, CSAT, Columns, [Unhappiest customers first, Sort by satisfaction, Order by how they rated us]]
    - [link, Replies, Columns, [Longest conversations first, Sort by number of messages, Unanswered ones on top]]
    - [link, Via, Columns, [Keep phone and email apart, Group by how they reached us, Sort by contact channel]]
- title: Restaurant reservation
  controls:
    - [field, Party size, '', ['There will be {} of us', 'A table for {}', 'We''re {} altogether'], ['2', '5', '8']]
    - [field, Time, '', ['We''ll come at {}', 'Expect us around {}', 'We''d like to eat at {}'], [7 pm, '12:30', '20:15']]
    - [field, Date, '', ['We''re coming on {}', 'Book it for {}', 'The dinner is on {}'], [Friday, 14 February, '2027-05-08']]
    - [field, Name, '', ['Put it under {}', 'Ask for {} at the door', 'I''m {}'], [Jensen, Ms Abara, Carlo]]
    - [select, Occasion, '', ['We''re celebrating our {}', 'It''s her {}', 'The meal marks his {}'], [Anniversary, Birthday, Graduation]]
    - [field, Allergies, '', ['My son can''t have {}', 'Keep {} out of the food', 'She gets ill from {}'], [nuts, shellfish, gluten]]
    - [checkbox, Terrace, '', [We'd like to sit outside, A table in the open air, Somewhere al fresco]]
    - [checkbox, High chair, '', [We're bringing a baby, Our toddler needs a seat, Something for an infant to sit in]]
- title: Model hub page
  controls:
    - [tab, Model card, '', ['What does it do and how was it made?', Read the description and caveats, Show the author's write-up]]
    - [tab, Files, '', [Download the weights, Browse what's in the repo, Get the checkpoint]]
    - [tab, Benchmarks, '', ['How well does it score?', Compare its accuracy with others, See evaluation results]]
    - [tab, Discussions, '', [Ask the authors a question, See what people say, Read the comment threads]]
    - [button, Playground, '', [Try it in my browser, Let me have a quick go, Type something and see what it answers]]
    - [button, Fine-tune, '', [Adapt it to my own data, Train it further, Teach it my examples]]
    - [button, Deploy, '', [Host it as a service, Put it into production, Give me an endpoint running it]]
    - [button, Flag, '', [Report this as harmful, This breaks the rules, Alert the moderators]]
- title: Warehouse inventory
  controls:
    - [link, on_hand, Columns, [Sort by how many we have, Nearly sold out first, Order by current stock]]
    - [link, unit_cost, Columns, [Dearest to buy first, Sort by what we pay for each, Cheapest items on top]]
    - [link, lead_time, Columns, [Slowest to arrive first, Sort by how long resupply takes, Order by delivery wait]]
    - [link, vendor, Columns, [Group by who we buy from, Sort by supplier, Arrange by source company]]
    - [link, bin_loc, Columns, [Order by shelf, Sort by where it's kept, Arrange by aisle]]
    - [link, exp_date, Columns, [Soonest to go off first, Sort by best-before, Order by when it spoils]]
    - [link, margin, Columns, [Most profitable first, Sort by what we make on each, Order by markup]]
    - [link, wt_kg, Columns, [Heaviest first, Sort by weight, Lightest on top]]
- title: Smart home settings
  controls:
    - [field, Setpoint, '', ['Keep the house at {}', 'Warm it to {}', 'I''m comfortable at {} degrees'], ['19', '21', '68']]
    - [field, Wake time, '', ['I get up at {}', 'My alarm goes at {}', 'We rise at {}'], ['6:30', 7 am, '8:15']]
    - [field, Bedtime, '', ['I go to sleep at {}', 'We turn in around {}', 'Lights out is {}'], ['22:30', 11 pm, midnight]]
    - [checkbox, Away mode, '', [We're off on holiday, Nobody will be home, The house is empty this week]]
    - [checkbox, Eco, '', [Use less energy, Keep the bills down, Run it the green way]]
    - [checkbox, Child lock, '', [Stop the kids fiddling with it, My toddler keeps pressing buttons, Disable the dial for little hands]]
    - [checkbox, Geofencing, '', [Warm up when I'm nearly back, Use my phone's location, Switch off when I leave the area]]
    - [button, Boost, '', ['I''m freezing, heat it now', Give it a quick blast, Extra warmth for an hour]]
- title: Code review
  controls:
    - [button, Approve, '', [Looks good to me, Give it my blessing, Sign off on this]]
    - [button, Request changes, '', [It needs more work, Send it back to the author, Block it until they fix things]]
    - [button, Rebase, '', [Bring it up to date with main, Replay it on the newest code, Move my work on top of the latest]]
    - [button, Convert to draft, '', [It isn't ready yet, Mark as work in progress, I'm still working on it]]
    - [tab, Diff, '', [Show which lines were altered, Compare before and after, 'What was added and removed?']]
    - [tab, Checks, '', ['Did the build pass?', 'Are the tests green?', See automated results]]
    - [tab, Conversation, '', [Read the comments, 'What did people say?', Follow the discussion]]
    - [select, Reviewer, '', ['Ask {} to look it over', 'I''d like the opinion of {}', 'Have {} read my patch'], [Priya, Jonas, Wen]]
- title: Lost property report
  controls:
    - [field, Item, '', ['I''ve mislaid my {}', 'I left my {} behind', 'My {} has gone missing'], [umbrella, wallet, laptop]]
    - [field, Colour, '', ['It''s bright {}', 'The shade is {}', 'It''s a dark {} one'], [red, blue, green]]
    - [field, Last seen, '', ['I still had it at {}', 'I think I left it at {}', 'It vanished somewhere near {}'], [Platform 4, Gate B2, the cafe]]
    - [field, Date, '', ['It happened on {}', 'I lost it on {}', 'It''s been gone since {}'], [Monday, 2 January, '2026-12-28']]
    - [field, Distinguishing marks, '', ['You''ll know it by the {}', 'It has a {} on it', 'Look for the {}'], [cat sticker, scratch, monogram]]
    - [field, Reward, '', ['I''ll give the finder {}', 'Whoever returns it gets {}', 'I''m offering {} for it back'], ['20', '50', '100']]
    - [field, Phone, '', ['Call me on {}', 'Ring {} if it turns up', 'My number is {}'], [555-0121, 555-0188, 07700 900789]]
    - [button, Attach, '', [Add a photo of it, Include a picture, Upload the receipt]]
- title: Mobile SDK guide
  controls:
    - [link, Push notifications, '', [Alert users when the app is closed, Send a message to the lock screen, Ping people's phones]]
    - [link, Deep links, '', [Open a specific screen from a URL, Jump into the app from an email, Have a web address launch my app]]
    - [link, Offline mode, '', [Keep working without signal, Use the app with no internet, Sync later when the connection returns]]
    - [link, Gestures, '', [Detect a swipe, Handle pinch to zoom, Respond to a long press]]
    - [link, Permissions, '', [Ask to use the camera, Get consent for location, The user denied microphone access]]
    - [link, In-app purchases, '', [Charge for premium features, Sell coins or subscriptions, Take money from users]]
    - [link, Theming, '', [Support a dark look, Apply my brand colours, Change fonts everywhere]]
    - [link, a11y, '', [Support screen readers, Make it usable for blind people, Cater for disabilities]]
- title: Job board
  controls:
    - [link, Comp, Columns, [Best paying first, Sort by salary, Order by what I'd earn]]
    - [link, Posted, Columns, [Freshest ads first, Sort by when they went up, Oldest listings on top]]
    - [link, Closes, Columns, [Soonest deadline first, Order by last day to apply, Sort by how long I have left]]
    - [link, Applicants, Columns, [Least competition first, Sort by how many have tried for it, Most sought-after on top]]
    - [link, Commute, Columns, [Nearest to home first, Order by travel time, Shortest trip to work on top]]
    - [link, Seniority, Columns, [Entry-level first, Order from junior to executive, Sort by experience required]]
    - [link, Employer, Columns, [Group by company, Sort by who's hiring, Arrange by firm]]
    - [link, Hrs/wk, Columns, [Part-time first, Sort by how long I'd work, Lightest schedule on top]]
- title: Mobile plan account
  controls:
    - [link, Roaming, '', [Use my phone abroad, 'What do calls cost in Spain?', I'm travelling overseas]]
    - [link, Top up, '', [Add credit, I've run out of balance, Put ten pounds on]]
    - [link, Port-in, '', [Keep my old number, Bring my number from another network, Move over from my last carrier]]
    - [link, eSIM, '', [Activate without a plastic card, Get a QR code for my new handset, Set up a digital line]]
    - [link, Coverage, '', ['Is there signal in my village?', 'Where does 5G reach?', Check reception at my address]]
    - [link, Voicemail, '', [Hear messages people left, Change my greeting, Set up the answering service]]
    - [link, Tethering, '', [Share my data with a laptop, Use my phone as a hotspot, Get my tablet online through the handset]]
    - [link, Trade-in, '', [Swap my old handset for money off, 'What''s my used phone worth?', Sell you my current device]]
- title: Data pipeline console
  controls:
    - [link, Sources, '', ['Where does the data come in from?', Connect a new input, Add a system to pull from]]
    - [link, Sinks, '', ['Where does the data end up?', Add a destination, Choose where to write results]]
    - [link, Lineage, '', ['Which tables feed this one?', Trace how a figure was derived, 'What''s affected downstream?']]
    - [link, Backfill, '', [Reprocess last month, Run it for past dates, Fill in the history we missed]]
    - [link, Freshness, '', ['Is the data up to date?', 'When did it last load?', Find stale tables]]
    - [link, PII, '', [Find personal details, Mask names and emails, 'Which columns are sensitive?']]
    - [link, Transforms, '', [Clean and reshape the records, Rename columns on the way, Alter the data in transit]]
    - [link, Costs, '', ['What are we paying for this?', 'Which job is the most expensive?', See the monthly spend]]
- title: Hiking trails
  controls:
    - [link, Ascent, Columns, [Most climbing first, Sort by height gained, Flattest walks on top]]
    - [link, Km, Columns, [Shortest routes first, Order by distance, Sort by how far you walk]]
    - [link, Grade, Columns, [Easiest first, Order by difficulty, Toughest on top]]
    - [link, Est. time, Columns, [Quickest to finish first, Sort by how many hours it takes, All-day outings on top]]
    - [link, Trailhead, Columns, [Group by starting point, Sort by where they begin, Arrange by where you set off]]
    - [link, Footfall, Columns, [Quietest first, Sort by how crowded they get, Busiest paths on top]]
    - [link, Surface, Columns, [Keep paved and dirt apart, Group by what's underfoot, Arrange by type of ground]]
    - [link, Stars, Columns, [Best loved first, Order by reviews, Top rated at the head]]
- title: Business registration
  controls:
    - [field, Trading name, '', ['The shop will be called {}', 'Customers know us as {}', 'The sign says {}'], [Bean There, Fixit Bros, Loom]]
    - [field, Incorporated, '', ['We were founded on {}', 'The firm has existed since {}', 'We set up on {}'], ['2019-04-01', 3 June 2022, January 2015]]
    - [select, Sector, '', ['We''re in the {} business', 'Our line of work is {}', 'We make our money in {}'], [Retail, Catering, Construction]]
    - [field, Headcount, '', ['We employ {} people', 'There are {} on the payroll', 'Our staff numbers {}'], ['4', '27', '150']]
    - [field, Turnover, '', ['We took in {} last year', 'Annual sales are {}', 'Our revenue comes to {}'], ['80000', 1.2m, 450k]]
    - [field, Director, '', ['{} runs the company', 'It''s headed by {}', 'The person in charge is {}'], [Ada Kern, Sol Baptiste, Yuna Park]]
    - [field, HQ, '', ['We''re based in {}', 'Our main office is in {}', 'We operate out of {}'], [Leeds, Tallinn, Boise]]
    - [checkbox, Nonprofit, '', [We're a charity, We don't aim to make money, It's a voluntary organisation]]
- title: HTTP client docs
  controls:
    - [link, Proxies, '', [Go through my company's gateway, Route requests via another server, Use an intermediary to reach the web]]
    - [link, Streaming, '', [Handle a huge download piece by piece, Read the reply as it arrives, Avoid loading it all into memory]]
    - [link, Headers, '', [Set the user agent, Send extra metadata with a call, Specify the content type]]
    - [link, Multipart uploads, '', [Send a file in a form, Attach a photo to my request, Post a document to the server]]
    - [link, Redirects, '', [Follow a page that has moved, Stop it chasing a 302, The server sends me somewhere else]]
    - [link, Status codes, '', ['What does 404 mean?', Tell whether the call succeeded, Understand the number in the reply]]
    - [link, Connection pooling, '', [Reuse sockets between calls, Avoid a new handshake every time, Keep links to the server alive]]
    - [link, Query strings, '', [Add parameters to the URL, Pass values after the question mark, Put search terms in the address]]
- title: Cryptography library
  controls:
    - [link, Encryption, '', [Scramble a message so nobody can read it, Keep a file secret, Lock data with a cipher]]
    - [link, Signatures, '', [Prove I wrote this, Verify who sent a document, Show a release really came from us]]
    - [link, Key generation, '', [Create a new public and private pair, Make a fresh secret, Produce RSA credentials]]
    - [link, Password hashing, '', [Store user logins safely, Avoid keeping passphrases in plain text, 'How do I salt credentials?']]
    - [link, Base64, '', [Turn binary into printable text, Put an image inside JSON, Decode that string ending in equals signs]]
    - [link, UUID, '', [Make a unique identifier, Get an ID that never collides, Give each record a one-of-a-kind label]]
    - [link, TOTP, '', [Six-digit codes that change every thirty seconds, Support authenticator apps, Add one-time login numbers]]
    - [link, Known limitations, '', ['What can''t it do?', 'Where does it fall short?', 'Any caveats I should be aware of?']]
- title: Hospital comparison
  controls:
    - [link, wait_min, Columns, [Quickest to be seen first, Sort by time in the queue, Longest delays on top]]
    - [link, beds, Columns, [Biggest hospitals first, Order by how many patients fit, Rank by capacity]]
    - [link, mortality, Columns, [Fewest deaths first, Sort by how many don't survive, Order by share of patients who die]]
    - [link, readmit_rate, Columns, [Sort by how often people have to come back, Fewest repeat stays first, Order by share returning after discharge]]
    - [link, avg_los, Columns, [Shortest stays first, Sort by nights spent on the ward, Order by how long they keep you in]]
    - [link, staff_fte, Columns, [Most employees first, Sort by workforce size, Order by how many work there]]
    - [link, charge_usd, Columns, [Cheapest care first, Sort by the bill, Most expensive on top]]
    - [link, facility, Columns, [Alphabetical by hospital, Sort by name, List the clinics A to Z]]
- title: School enrolment
  controls:
    - [field, Pupil, '', ['My daughter is {}', 'The child is called {}', 'We''re signing up {}'], [Mia Torres, Eli Ward, Zara Khan]]
    - [field, Guardian, '', ['She''s looked after by {}', 'His parent is {}', '{} has custody'], [Ruth Ward, Ana Torres, Imran Khan]]
    - [field, Previous school, '', ['She used to attend {}', 'He''s transferring from {}', 'Until now she studied at {}'], [Hillside, St Mark's, Elm Primary]]
    - [select, Grade, '', ['She''s going into year {}', 'He''ll be in class {}', 'Start her at level {}'], ['3', '5', '8']]
    - [select, Home language, '', ['We speak {} in the family', 'Her mother tongue is {}', 'He grew up talking {}'], [Urdu, Spanish, Polish]]
    - [field, Medical conditions, '', ['She has {}', 'He suffers from {}', 'She was diagnosed with {}'], [asthma, diabetes, epilepsy]]
    - [field, Sibling, '', ['Her brother {} is already here', 'His sister is {}', 'Her twin is {}'], [Noah, Lily, Sami]]
    - [checkbox, Transport, '', [She'll need the bus, We can't drive him in, He needs a ride each morning]]
- title: Browser settings
  controls:
    - [link, Clear cache, '', ['Pages look stale, wipe stored copies', Delete temporary files, Throw away saved site data]]
    - [link, Homepage, '', [Change what opens at launch, Start on my favourite site, Set the first thing I see]]
    - [link, Downloads, '', ['Where do saved files go?', Pick the folder for things I fetch, Ask me where to put each file]]
    - [link, Zoom, '', [Everything is too small, Make pages bigger, Magnify the text]]
    - [link, Sync, '', [Have the same bookmarks on my phone, Share tabs between computers, Keep my devices matching]]
    - [link, Extensions, '', [Add an ad blocker, Manage my add-ons, Remove a plugin]]
    - [link, Passwords, '', [See my saved logins, Stop it remembering credentials, 'What do I use to sign in to that site?']]
    - [link, Spellcheck, '', [Underline my typos, Catch mistakes as I write, Add a French dictionary]]
- title: Donation form
  controls:
    - [field, Amount, '', ['I''d like to give {}', 'Put me down for {}', 'Take {} from my card'], ['20', '50', '250']]
    - [field, In memory of, '', ['It''s to honour the late {}', 'We''re remembering {}', 'A tribute to {}, who passed away'], [Grandpa Joe, Ellen Marsh, Dr Osei]]
    - [select, Fund, '', ['Spend it on {}', 'I want it to go towards {}', 'Use my money for {}'], [Research, Shelter, Education]]
    - [field, Donor, '', ['The gift is from {}', 'My name is {}', 'Credit it to {}'], [Kay Olsen, Ren Abe, Paul Roux]]
    - [radio, Monthly, '', [Make it a regular thing, Take it twelve times a year, I'll keep giving]]
    - [radio, One-off, '', [Just this once, Don't repeat it, A single payment only]]
    - [checkbox, Anonymous, '', [Don't show my name, Keep who I am secret, I'd rather not be identified]]
    - [checkbox, Receipt, '', [I need proof for my taxes, Send me a confirmation of payment, Give me something for my accountant]]
- title: Cluster workloads
  controls:
    - [link, RESTARTS, Columns, [Most often crashing first, Sort by how many times they came back up, Order by number of relaunches]]
    - [link, AGE, Columns, [Oldest first, Sort by how long they've existed, Newly created on top]]
    - [link, NODE, Columns, [Group by machine, Sort by which server they run on, Arrange by host]]
    - [link, IMAGE, Columns, [Group by which container build they use, Sort by software version, Arrange by what they're running]]
    - [button, Scale, Actions, [Run more copies, Go down to two replicas, Add instances]]
    - [button, Exec, Actions, [Open a shell inside it, Run a command in the container, Give me a terminal there]]
    - [button, Drain, Actions, [Move everything off this server, Empty the machine for maintenance, Evict its workloads]]
    - [button, Describe, Actions, [Show all its details, Tell me everything about this pod, Give me the full rundown]]
- title: Laptop comparison
  controls:
    - [link, RAM, Columns, [Most memory first, Sort by how much they can hold open at once, Order by working memory]]
    - [link, SSD, Columns, [Most storage first, Sort by room for files, Order by drive size]]
    - [link, Battery, Columns, [Longest lasting unplugged first, Sort by hours per charge, Order by endurance]]
    - [link, Weight, Columns, [Lightest first, Sort by how heavy they are, Easiest to carry on top]]
    - [link, Diagonal, Columns, [Biggest screen first, Order by display size, Sort by inches of panel]]
    - [link, Nits, Columns, [Brightest first, Sort by how well they show in sunlight, Dimmest displays on top]]
    - [link, dB, Columns, [Quietest first, Sort by fan noise, Loudest on top]]
    - [link, MSRP, Columns, [Cheapest first, Order by list price, Sort by what they cost]]
- title: Workspace administration
  controls:
    - [link, Seats, '', [Buy room for five more people, 'How many licences are unused?', Pay for fewer users]]
    - [link, Invoices, '', [Get last month's bill, Download receipts for accounting, See what we were charged]]
    - [link, Roles, '', [Make someone an admin, Limit what interns can do, Define who is allowed what]]
    - [link, Provisioning, '', [Create accounts automatically for new hires, Remove leavers without manual work, Sync staff from the HR system]]
    - [link, Branding, '', [Use our logo, Apply company colours, Make it look like ours]]
    - [link, Data residency, '', [Keep our information in Europe, Choose which country stores our files, 'Where are the servers that hold our stuff?']]
    - [link, Retention, '', [Delete old messages after a year, 'How long do you keep things?', Set when history expires]]
    - [link, Audit log, '', ['Who changed that setting?', See a record of admin actions, Trace who did what]]
- title: Home repair request
  controls:
    - [field, Appliance, '', ['My {} has packed up', 'The {} won''t start', 'Something''s wrong with the {}'], [dishwasher, boiler, fridge]]
    - [field, Manufacturer, '', ['It''s made by {}', 'The badge says {}', 'It''s a {} machine'], [Miele, Bosch, LG]]
    - [field, Purchased, '', ['I bought it on {}', 'We''ve had it since {}', 'The receipt is dated {}'], ['2024-05-02', March 2023, 1 June 2025]]
    - [field, Retailer, '', ['I got it from {}', 'It was sold to us by {}', 'The shop was {}'], [HomeBarn, Voltmart, Dixie's]]
    - [field, Availability, '', ['I''m home on {}', 'Come round {}', 'Someone can let you in {}'], [Tuesday morning, Friday, Saturday afternoon]]
    - [field, Floor, '', ['We''re {} storeys up', 'The flat is on level {}', 'Take the lift to {}'], ['3', '7', '12']]
    - [field, Entry code, '', ['Punch in {} at the gate', 'The door opens with {}', 'Key {} into the pad outside'], ['4471', 0912, '8830']]
    - [checkbox, Urgent, '', [It can't wait, Water is pouring everywhere, Come as soon as you can]]
