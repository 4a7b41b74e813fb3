# Tables of contents of manuals: chapters and pages, paraphrased asks for each, and one invented fact a page; model-written.
- title: Tern Standard Library
  kind: reference
  chapters:
    - title: Text
      asks: [handling strings, manipulating characters]
      pages:
        - {title: "rx: Regular expressions", asks: [matching against wildcards, finding substrings by a rule], fact: ["Patterns are cached up to a limit of 512 entries.", "How many patterns are cached?", "512"]}
        - {title: "fmt: Formatted output", asks: [padding and aligning printed values, filling placeholders in a message], fact: ["Floats print with 6 decimals by default.", "How many decimals do floats print with?", "6"]}
        - {title: "utf: Encodings", asks: [turning bytes into letters, fixing garbled accents], fact: ["Invalid bytes become U+FFFD.", "What do invalid bytes become?", "U+FFFD"]}
    - title: Numerics
      asks: [doing maths, calculating things]
      pages:
        - {title: "rand: PRNGs", asks: [rolling dice, shuffling a list], fact: ["The default generator is PCG64.", "Which generator is the default?", "PCG64"]}
        - {title: "bigint: Arbitrary precision", asks: [huge whole numbers, values too large for 64 bits], fact: ["Karatsuba multiplication starts at 40 limbs.", "When does Karatsuba multiplication start?", "40 limbs"]}
        - {title: "stats: Descriptive statistics", asks: [averages and medians, measuring the spread of a sample], fact: ["Variance needs at least two data points.", "How many data points does variance need?", "two"]}
    - title: OS services
      asks: [talking to the host machine, using the computer's facilities]
      pages:
        - {title: "fs: Filesystem", asks: [reading and writing documents on disk, listing a folder], fact: ["New directories get mode 0755.", "Which mode do new directories get?", "0755"]}
        - {title: "proc: Subprocesses", asks: [launching another program, running a shell command], fact: ["A pipe buffers 64 KiB.", "How much does a pipe buffer?", "64 KiB"]}
        - {title: "chrono: Clocks and calendars", asks: [dates and times, finding which weekday it is], fact: ["The epoch is 1 January 2000.", "When is the epoch?", "1 January 2000"]}
    - title: Appendices
      asks: [the extra material at the back, supplementary sections]
      pages:
        - {title: Glossary, asks: [what the terms mean, definitions of jargon], fact: ["A thunk is a delayed computation.", "What is a delayed computation called?", "thunk"]}
        - {title: Release notes, asks: [what changed in the latest version, newly added features], fact: ["Version 4.2 shipped on 9 March.", "When did version 4.2 ship?", "9 March"]}
        - {title: Licence, asks: [the legal conditions of reuse, whether I may redistribute it], fact: ["Copyright is held by the Tern Foundation.", "Who holds the copyright?", "Tern Foundation"]}
- title: Aquila Washing Machine
  kind: help
  chapters:
    - title: Installation
      asks: [setting up a new appliance, what to do on delivery day]
      pages:
        - {title: Transit bolts, asks: [removing the shipping screws, what holds the drum during a move], fact: ["Use a 13 mm spanner.", "Which size of spanner is needed?", "13 mm"]}
        - {title: Levelling, asks: [adjusting the feet, making it stand straight], fact: ["The floor may slope by 2 degrees at most.", "How much may the floor slope?", "2 degrees"]}
        - {title: Water inlet, asks: [connecting the hose to the tap, the required mains pressure], fact: ["The supplied hose is 1.5 m long.", "How long is the supplied hose?", "1.5 m"]}
    - title: Programmes
      asks: [choosing a cycle, which setting suits my laundry]
      pages:
        - {title: Delicates, asks: [washing silk and lace, being gentle on fragile fabrics], fact: ["The load limit is 2 kg.", "What is the load limit?", "2 kg"]}
        - {title: Eco 40-60, asks: [saving electricity, the greenest cycle], fact: ["The cycle uses 0.54 kWh.", "How much energy does the cycle use?", "0.54 kWh"]}
        - {title: Rapid, asks: [a fast wash, doing laundry in a hurry], fact: ["It finishes in 15 minutes.", "How soon does it finish?", "15 minutes"]}
    - title: Maintenance
      asks: [looking after the appliance, regular upkeep]
      pages:
        - {title: Descaling, asks: [getting rid of lime, chalky mineral deposits], fact: ["Descale every three months.", "How often should I descale?", "three months"]}
        - {title: Pump filter, asks: [retrieving trapped coins, clearing fluff from the drain], fact: ["Turn the cap anticlockwise to open it.", "Which way does the cap turn?", "anticlockwise"]}
        - {title: Door seal, asks: [mould on the rubber ring, wiping the gasket], fact: ["Clean it with white vinegar.", "What should it be cleaned with?", "white vinegar"]}
    - title: Support
      asks: [getting help, assistance when things go wrong]
      pages:
        - {title: Fault codes, asks: [what E21 on the display means, flashing error numbers], fact: ["Overheating is shown as E44.", "How is overheating shown?", "E44"]}
        - {title: Warranty, asks: [how long repairs are free, the maker's guarantee], fact: ["The motor is covered for 10 years.", "How long is the motor covered?", "10 years"]}
        - {title: Disposal, asks: [throwing the old one away, recycling the appliance], fact: ["Collection costs £20.", "What does collection cost?", "£20"]}
- title: Quarry DB Manual
  kind: reference
  chapters:
    - title: Getting started
      asks: [first steps, the basics for a newcomer]
      pages:
        - {title: Installation, asks: [putting the software on my computer, downloading and setting it up], fact: ["The server needs 2 GB of memory.", "How much memory does the server need?", "2 GB"]}
        - {title: Conventions, asks: [what the typefaces in this book mean, the notation used in examples], fact: ["Optional parts appear in braces.", "What do optional parts appear in?", "braces"]}
        - {title: Bug reports, asks: [telling the developers something is broken, filing a defect], fact: ["Attach the output of qdiag.", "Which tool's output should be attached?", "qdiag"]}
    - title: Queries
      asks: [asking for data, fetching records]
      pages:
        - {title: Joins, asks: [combining two tables, matching rows across sources], fact: ["One statement may touch 61 tables.", "How many tables may one statement touch?", "61"]}
        - {title: Aggregates, asks: [totals and averages, summing by group], fact: ["An empty sum returns NULL.", "What does an empty sum return?", "NULL"]}
        - {title: ORDER BY, asks: [sorting results, arranging rows alphabetically], fact: ["The default direction is ascending.", "What is the default direction?", "ascending"]}
    - title: Schema
      asks: [defining how data is structured, designing tables]
      pages:
        - {title: Constraints, asks: [forbidding duplicate values, rules that every row must obey], fact: ["Deferred checks run at commit.", "When do deferred checks run?", "commit"]}
        - {title: Indexes, asks: [speeding up lookups, avoiding full scans], fact: ["A key may span 16 columns.", "How many columns may a key span?", "16"]}
        - {title: Triggers, asks: [running code when a row changes, reacting automatically to inserts], fact: ["Nesting stops at depth 32.", "At what depth does nesting stop?", "32"]}
    - title: Administration
      asks: [running the server, an operator's duties]
      pages:
        - {title: Dump and restore, asks: [making a backup, recovering lost data], fact: ["Archives are compressed with zstd.", "What are archives compressed with?", "zstd"]}
        - {title: GRANT and REVOKE, asks: [who may access what, giving users permissions], fact: ["New accounts get the reader role.", "Which role do new accounts get?", "reader"]}
        - {title: Replication, asks: [keeping a live standby copy, mirroring to a second machine], fact: ["Followers connect on port 7412.", "Which port do followers connect on?", "7412"]}
- title: Northfield Staff Handbook
  kind: handbook
  chapters:
    - title: Joining us
      asks: [starting a new job, being a recent hire]
      pages:
        - {title: Probation, asks: [the trial period, when my position becomes permanent], fact: ["The review takes place after six months.", "When does the review take place?", "six months"]}
        - {title: Induction, asks: [my first day, the orientation session], fact: ["Report to Reception B at nine.", "Where should I report?", "Reception B"]}
        - {title: Right to work, asks: [showing my visa, proving my immigration status], fact: ["Copies are kept for two years.", "How long are copies kept?", "two years"]}
    - title: Remuneration
      asks: [what I earn, money from my employer]
      pages:
        - {title: Payroll dates, asks: [when my salary arrives, which day wages land], fact: ["Salaries are paid on the 25th.", "On which day are salaries paid?", "25th"]}
        - {title: Overtime, asks: [compensation for extra hours, staying beyond my shift], fact: ["Sundays are paid at double rate.", "At what rate are Sundays paid?", "double"]}
        - {title: Pension, asks: [saving for retirement, income in old age], fact: ["The company contributes 7%.", "How much does the company contribute?", "7%"]}
    - title: Absence
      asks: [time off, being away from the office]
      pages:
        - {title: Annual leave, asks: [booking a holiday, my vacation allowance], fact: ["You may carry over 5 days.", "How much may be carried over?", "5 days"]}
        - {title: Sickness, asks: [being too ill to come in, when I need a doctor's note], fact: ["Phone your manager by 9:30.", "By when must I phone my manager?", "9:30"]}
        - {title: Bereavement, asks: [a death in the family, attending a funeral], fact: ["Up to 10 days are paid.", "How many days are paid?", "10 days"]}
    - title: Conduct
      asks: [how to behave, the standards expected of employees]
      pages:
        - {title: Dress code, asks: [what to wear, acceptable clothing], fact: ["Jeans are allowed on Fridays.", "When are jeans allowed?", "Fridays"]}
        - {title: Grievances, asks: [making a complaint, being treated unfairly], fact: ["A hearing is held within 14 days.", "How soon is a hearing held?", "14 days"]}
        - {title: Gifts and hospitality, asks: [accepting presents from suppliers, being taken to dinner by a client], fact: ["Declare anything worth over £50.", "Above what value must things be declared?", "£50"]}
- title: Lattice Web Framework
  kind: guide
  chapters:
    - title: Request handling
      asks: [responding to browsers, processing incoming traffic]
      pages:
        - {title: Routing, asks: [mapping URLs to functions, which code serves which address], fact: ["Paths are matched in declaration order.", "In what order are paths matched?", "declaration order"]}
        - {title: Middleware, asks: [wrapping every call with shared logic, hooks before and after each handler], fact: ["The outermost layer is Recover.", "Which layer is outermost?", "Recover"]}
        - {title: Uploads, asks: [receiving files from visitors, accepting attachments], fact: ["Bodies are capped at 8 MB.", "What are bodies capped at?", "8 MB"]}
    - title: Presentation
      asks: [what visitors see, the look of the site]
      pages:
        - {title: Templates, asks: [generating HTML, filling page layouts with variables], fact: ["Partials live in views/parts.", "Where do partials live?", "views/parts"]}
        - {title: Static assets, asks: [serving images and stylesheets, delivering CSS and scripts], fact: ["Fingerprints have 12 characters.", "How many characters do fingerprints have?", "12"]}
        - {title: i18n, asks: [translating into other languages, making a multilingual site], fact: ["The fallback locale is en-GB.", "What is the fallback locale?", "en-GB"]}
    - title: Security
      asks: [keeping attackers out, protecting my app]
      pages:
        - {title: Authentication, asks: [logging users in, checking passwords], fact: ["Hashes use Argon2id.", "Which algorithm do hashes use?", "Argon2id"]}
        - {title: CSRF, asks: [forged form submissions, the hidden token in each form], fact: ["The cookie is named lt_guard.", "What is the cookie named?", "lt_guard"]}
        - {title: Throttling, asks: [limiting calls per minute, slowing down greedy clients], fact: ["Excess calls get status 429.", "Which status do excess calls get?", "429"]}
    - title: Project
      asks: [the people behind the software, how this open source effort is run]
      pages:
        - {title: Contributing, asks: [sending a patch, helping with development], fact: ["Each change needs two approvals.", "How many approvals does a change need?", "two"]}
        - {title: FAQ, asks: [common questions, things people often ask], fact: ["The name was chosen in 2016.", "When was the name chosen?", "2016"]}
        - {title: Roadmap, asks: [future plans, what is coming next], fact: ["Streaming is planned for version 6.", "Which version is streaming planned for?", "version 6"]}
- title: Personal Tax Guide
  kind: guide
  chapters:
    - title: Income
      asks: [money I receive, what counts as earnings]
      pages:
        - {title: Dividends, asks: [payouts from shares, company profits paid to stockholders], fact: ["The first €900 is exempt.", "How much is exempt?", "€900"]}
        - {title: Rental property, asks: [letting out a flat, being a landlord], fact: ["Use schedule R2.", "Which schedule should be used?", "R2"]}
        - {title: Self-employment, asks: [freelancing, running my own business], fact: ["Register within 90 days.", "How soon must I register?", "90 days"]}
    - title: Reliefs
      asks: [lowering my bill, what I can deduct]
      pages:
        - {title: Charitable giving, asks: [donations to good causes, supporting a nonprofit], fact: ["The smallest eligible sum is €25.", "What is the smallest eligible sum?", "€25"]}
        - {title: Dependants, asks: [claiming for my children, supporting family members], fact: ["The age limit is 19.", "What is the age limit?", "19"]}
        - {title: Medical expenses, asks: [doctor and dentist bills, the cost of healthcare], fact: ["Keep receipts for six years.", "How long must receipts be kept?", "six years"]}
    - title: Filing
      asks: [sending in my return, submitting the yearly form]
      pages:
        - {title: Deadlines, asks: [when it is due, the last day to submit], fact: ["Paper forms must arrive by 30 April.", "By when must paper forms arrive?", "30 April"]}
        - {title: Amendments, asks: [correcting a mistake, changing what I already sent], fact: ["Corrections are made on form X10.", "Which form is for corrections?", "X10"]}
        - {title: Agents, asks: [letting an accountant act for me, appointing a representative], fact: ["An authorisation lasts 24 months.", "How long does an authorisation last?", "24 months"]}
    - title: After assessment
      asks: [what follows the official calculation, the steps once my bill is decided]
      pages:
        - {title: Refunds, asks: [getting money back, having overpaid], fact: ["Transfers take 12 working days.", "How long do transfers take?", "12 working days"]}
        - {title: Penalties, asks: [fines for lateness, punishment for not declaring], fact: ["The fixed charge is €150.", "What is the fixed charge?", "€150"]}
        - {title: Appeals, asks: [disputing a decision, taking my case to a tribunal], fact: ["Cases are heard in Marlow House.", "Where are cases heard?", "Marlow House"]}
- title: ferry Command-Line Manual
  kind: reference
  chapters:
    - title: Setup
      asks: [getting the tool ready, preparing for first use]
      pages:
        - {title: Building from source, asks: [compiling it myself, making the binary by hand], fact: ["The build needs CMake 3.20.", "What does the build need?", "CMake 3.20"]}
        - {title: Shell completion, asks: [finishing commands with the Tab key, suggestions as I type], fact: ["Scripts are provided for four shells.", "For how many shells are scripts provided?", "four"]}
        - {title: ferryrc, asks: [the configuration file, saving my default preferences], fact: ["Comments begin with a semicolon.", "What do comments begin with?", "semicolon"]}
    - title: Subcommands
      asks: [the actions it can perform, the available verbs]
      pages:
        - {title: ferry ls, asks: [listing remote files, seeing what a folder contains], fact: ["Each batch holds 1000 entries.", "How many entries does a batch hold?", "1000"]}
        - {title: ferry rm, asks: [deleting files, erasing a remote folder], fact: ["Items stay in the bin for 7 days.", "How long do items stay in the bin?", "7 days"]}
        - {title: ferry sync, asks: [making two folders identical, mirroring a directory], fact: ["Files are compared by checksum.", "How are files compared?", "checksum"]}
    - title: Global flags
      asks: [switches that work everywhere, options common to all commands]
      pages:
        - {title: "--dry-run", asks: [previewing without changing anything, rehearsing an operation], fact: ["The short form is -n.", "What is the short form?", "-n"]}
        - {title: "--verbose", asks: [printing more detail, getting chattier output], fact: ["There are three levels.", "How many levels are there?", "three"]}
        - {title: "--bwlimit", asks: [capping transfer speed, not hogging the network], fact: ["The unit is KiB/s.", "What is the unit?", "KiB/s"]}
    - title: Back matter
      asks: [the closing sections, extras at the end of the book]
      pages:
        - {title: Exit status, asks: [return codes, how a script can tell it failed], fact: ["A timeout gives 75.", "What does a timeout give?", "75"]}
        - {title: Authors, asks: [who wrote it, the people to credit], fact: ["The tool began at Kelvin Labs.", "Where did the tool begin?", "Kelvin Labs"]}
        - {title: Index, asks: [the alphabetical list of topics, looking up a keyword from A to Z], fact: ["Main entries are set in bold.", "How are main entries set?", "bold"]}
- title: Emberfall Wiki
  kind: wiki
  chapters:
    - title: Character
      asks: [my hero, building an avatar]
      pages:
        - {title: Classes, asks: [choosing between mage and warrior, the playable roles], fact: ["The Warden unlocks at level 12.", "When does the Warden unlock?", "level 12"]}
        - {title: Attributes, asks: [strength and agility, my base stats], fact: ["Each score is capped at 99.", "What is each score capped at?", "99"]}
        - {title: Respec, asks: [undoing my skill choices, reallocating talent points], fact: ["The ritual costs 500 gold.", "What does the ritual cost?", "500 gold"]}
    - title: Combat
      asks: [fighting, winning battles]
      pages:
        - {title: Status effects, asks: [being poisoned or stunned, temporary ailments], fact: ["Burning lasts 8 seconds.", "How long does burning last?", "8 seconds"]}
        - {title: Bosses, asks: [the toughest enemies, the big monster ending each dungeon], fact: ["The Ash King is weak to frost.", "What is the Ash King weak to?", "frost"]}
        - {title: PvP, asks: [duelling other people, competing against real opponents], fact: ["A season runs for ten weeks.", "How long does a season run?", "ten weeks"]}
    - title: Professions
      asks: [trades I can learn, gathering and crafting jobs]
      pages:
        - {title: Alchemy, asks: [brewing potions, mixing elixirs], fact: ["Every tonic needs moonwort.", "What does every tonic need?", "moonwort"]}
        - {title: Smithing, asks: [forging swords, making metal armour], fact: ["Steel takes 3 ingots.", "How many ingots does steel take?", "3"]}
        - {title: Angling, asks: [catching fish, using a rod and bait], fact: ["Eels bite only at dusk.", "When do eels bite?", "dusk"]}
    - title: World
      asks: [the game's setting, exploring the land]
      pages:
        - {title: Fast travel, asks: [teleporting, jumping instantly between towns], fact: ["There are 27 waystones.", "How many waystones are there?", "27"]}
        - {title: Mounts, asks: [riding a horse, animals that carry me], fact: ["The stable is in Harrowgate.", "Where is the stable?", "Harrowgate"]}
        - {title: Lore, asks: [the backstory, myths and history], fact: ["The empire fell in the Third Age.", "When did the empire fall?", "Third Age"]}
- title: The Osprey Language Tutorial
  kind: guide
  chapters:
    - title: Preliminaries
      asks: [what to know before starting, getting ready to code]
      pages:
        - {title: The REPL, asks: [typing code at an interactive prompt, trying expressions one at a time], fact: ["The previous result is stored in ans.", "Where is the previous result stored?", "ans"]}
        - {title: "Hello, world", asks: [writing my first program, the smallest working example], fact: ["Source files end in .osp.", "What do source files end in?", ".osp"]}
        - {title: Editor support, asks: [syntax highlighting, IDE plugins], fact: ["The language server is called talon.", "What is the language server called?", "talon"]}
    - title: Control flow
      asks: [deciding what runs next, steering the order of execution]
      pages:
        - {title: Conditionals, asks: [if and else, branching on a test], fact: ["Only nil counts as false.", "What counts as false?", "nil"]}
        - {title: Iteration, asks: [loops, repeating a block many times], fact: ["Ranges start at 1.", "Where do ranges start?", "1"]}
        - {title: Exceptions, asks: [catching errors, recovering when something fails], fact: ["Cleanup goes in an ensure block.", "In which block does cleanup go?", "ensure"]}
        - {title: Coroutines, asks: [async and await, pausing a function and resuming later], fact: ["Each starts with a 4 KB stack.", "How large is the starting stack?", "4 KB"]}
    - title: Data structures
      asks: [containers for values, ways to hold many items]
      pages:
        - {title: Vectors, asks: [growable lists, appending to an array], fact: ["Capacity grows by a factor of 1.5.", "By what factor does capacity grow?", "1.5"]}
        - {title: Hash maps, asks: [dictionaries, looking up a value by key], fact: ["Rehashing begins at 75% load.", "At what load does rehashing begin?", "75%"]}
        - {title: Sets, asks: [keeping only unique items, unions and intersections], fact: ["Membership is tested with has.", "What tests membership?", "has"]}
    - title: Abstraction
      asks: [organising larger programs, making code reusable]
      pages:
        - {title: Classes, asks: [object-oriented programming, inheritance and methods], fact: ["The constructor is named make.", "What is the constructor named?", "make"]}
        - {title: Modules, asks: [importing code from other files, namespaces], fact: ["The search path is read from OSP_LIB.", "Where is the search path read from?", "OSP_LIB"]}
        - {title: Lambdas, asks: [anonymous functions, small inline callbacks], fact: ["Variables are captured by reference.", "How are variables captured?", "reference"]}
        - {title: Generics, asks: [type parameters, one definition for any kind of element], fact: ["Bounds follow the where keyword.", "Which keyword do bounds follow?", "where"]}
    - title: Afterword
      asks: [closing remarks, the end of the lessons]
      pages:
        - {title: Further reading, asks: [recommended books, where to learn more], fact: ["Beginners should try Osprey in Flight.", "What should beginners try?", "Osprey in Flight"]}
        - {title: Errata, asks: [known mistakes in this text, corrections to the printed edition], fact: ["The list was last revised in October.", "When was the list last revised?", "October"]}
        - {title: Acknowledgements, asks: [thanks to those who helped, who deserves credit], fact: ["The cover was drawn by the design club.", "Who drew the cover?", "the design club"]}
- title: Stratus Cloud Documentation
  kind: reference
  chapters:
    - title: Compute
      asks: [running my workloads, renting processing power]
      pages:
        - {title: Instances, asks: [virtual machines, starting a server], fact: ["The smallest size is nano-1.", "What is the smallest size?", "nano-1"]}
        - {title: Autoscaling, asks: [adding capacity under load, growing and shrinking with demand], fact: ["The cooldown is 300 seconds.", "How long is the cooldown?", "300 seconds"]}
        - {title: Functions, asks: [serverless code, running a snippet on an event], fact: ["A call may last 9 minutes.", "How long may a call last?", "9 minutes"]}
    - title: Storage
      asks: [keeping my data, where files live]
      pages:
        - {title: Buckets, asks: [holding uploaded objects, containers for blobs], fact: ["Names have at most 63 characters.", "How many characters may names have?", "63"]}
        - {title: Block volumes, asks: [attaching an extra disk, adding a hard drive], fact: ["The largest is 32 TB.", "How big is the largest?", "32 TB"]}
        - {title: Snapshots, asks: [point-in-time copies, backing up a machine], fact: ["They are retained for 35 days.", "How long are they retained?", "35 days"]}
    - title: Networking
      asks: [connecting things together, how traffic gets around]
      pages:
        - {title: DNS zones, asks: [pointing my domain at a site, hostname records], fact: ["The default TTL is 3600.", "What is the default TTL?", "3600"]}
        - {title: Load balancers, asks: [spreading requests over servers, sharing traffic evenly], fact: ["Probes are sent every 10 seconds.", "How often are probes sent?", "10 seconds"]}
        - {title: Firewall rules, asks: [opening a port, blocking unwanted connections], fact: ["The lowest priority is 65000.", "What is the lowest priority?", "65000"]}
        - {title: CDN, asks: [caching content near visitors, faster delivery worldwide], fact: ["There are 140 edge sites.", "How many edge sites are there?", "140"]}
    - title: Account
      asks: [managing my subscription, my organisation's settings]
      pages:
        - {title: IAM, asks: [who is allowed to do what, roles and permissions], fact: ["A user may join 20 groups.", "How many groups may a user join?", "20"]}
        - {title: Billing, asks: [invoices, paying for what I used], fact: ["Charges are collected on the 3rd.", "When are charges collected?", "3rd"]}
        - {title: Quotas, asks: [resource limits, raising my allowance], fact: ["Requests are reviewed within 48 hours.", "How soon are requests reviewed?", "48 hours"]}
        - {title: SLA, asks: [the uptime promise, compensation for outages], fact: ["The target is 99.95%.", "What is the target?", "99.95%"]}
- title: Westmere University Student Handbook
  kind: handbook
  chapters:
    - title: Admissions
      asks: [getting a place, applying to study]
      pages:
        - {title: Entry requirements, asks: [the grades I need, which qualifications are accepted], fact: ["The usual offer is ABB.", "What is the usual offer?", "ABB"]}
        - {title: Deferral, asks: [taking a gap year, postponing my start], fact: ["Ask before 1 August.", "Before when must I ask?", "1 August"]}
        - {title: Credit transfer, asks: [switching from another college, counting my earlier courses], fact: ["At most 120 points are recognised.", "How many points are recognised?", "120"]}
    - title: Assessment
      asks: [how my work is marked, tests and grading]
      pages:
        - {title: Extensions, asks: [more time for an essay, handing in late], fact: ["Tutors may grant 7 days.", "How long may tutors grant?", "7 days"]}
        - {title: Resits, asks: [retaking a failed exam, a second attempt], fact: ["The mark is capped at 40.", "What is the mark capped at?", "40"]}
        - {title: Plagiarism, asks: [copying someone's work, cheating], fact: ["Cases go to the Integrity Panel.", "Where do cases go?", "Integrity Panel"]}
        - {title: Degree classification, asks: [what counts as a first, how my final result is calculated], fact: ["The last year weighs 70%.", "How much does the last year weigh?", "70%"]}
    - title: Finance
      asks: [money matters, affording my studies]
      pages:
        - {title: Tuition, asks: [course fees, what teaching costs], fact: ["Payment is split into three instalments.", "Into how many instalments is payment split?", "three"]}
        - {title: Scholarships, asks: [awards for top applicants, prizes for merit], fact: ["The largest is worth £4,000.", "What is the largest worth?", "£4,000"]}
        - {title: Hardship fund, asks: [emergency cash, being unable to buy food], fact: ["Decisions take 5 working days.", "How long do decisions take?", "5 working days"]}
    - title: Campus life
      asks: [being at university outside class, everyday facilities]
      pages:
        - {title: Halls of residence, asks: [where to live, renting a room], fact: ["Contracts run for 42 weeks.", "How long do contracts run?", "42 weeks"]}
        - {title: Societies, asks: [joining a club, meeting people with my hobby], fact: ["A new group needs 15 members.", "How many members does a new group need?", "15"]}
        - {title: Counselling, asks: [mental health, talking to someone about stress], fact: ["The service is in Alder Lodge.", "Where is the service?", "Alder Lodge"]}
- title: "Knee Replacement: A Patient's Guide"
  kind: guide
  chapters:
    - title: Pre-op
      asks: [before the surgery, preparing for the procedure]
      pages:
        - {title: Fasting, asks: [when to stop eating, my last meal and drink], fact: ["Water is allowed until 6 am.", "Until when is water allowed?", "6 am"]}
        - {title: Consent, asks: [signing the permission form, agreeing to treatment], fact: ["You keep the yellow copy.", "Which copy do I keep?", "yellow"]}
        - {title: Packing list, asks: [what to bring, things to put in my bag], fact: ["Take clothes for three days.", "For how long should I take clothes?", "three days"]}
    - title: Inpatient stay
      asks: [my time in hospital, being on the ward]
      pages:
        - {title: Anaesthesia, asks: [being put to sleep, the numbing spinal injection], fact: ["Feeling returns in about four hours.", "When does feeling return?", "four hours"]}
        - {title: Visiting hours, asks: [when family can come, having friends at my bedside], fact: ["Doors close at 8 pm.", "When do doors close?", "8 pm"]}
        - {title: Discharge, asks: [going home, being allowed to leave], fact: ["Wait for your lift in the Birch Lounge.", "Where should I wait for my lift?", "Birch Lounge"]}
    - title: Rehabilitation
      asks: [getting back to normal, recovering afterwards]
      pages:
        - {title: Physiotherapy, asks: [exercises for the leg, stretching and strengthening], fact: ["Repeat each movement ten times.", "How many times is each movement repeated?", "ten"]}
        - {title: Analgesia, asks: [painkillers, what to take when it hurts], fact: ["Leave six hours between doses.", "How long should I leave between doses?", "six hours"]}
        - {title: Wound care, asks: [changing the dressing, looking after my stitches], fact: ["Clips come out on day 12.", "When do clips come out?", "day 12"]}
        - {title: Driving, asks: [getting behind the wheel, using my car again], fact: ["Most people wait six weeks.", "How long do most people wait?", "six weeks"]}
    - title: Complications
      asks: [what can go wrong, the risks]
      pages:
        - {title: DVT, asks: [blood clots, a swollen tender calf], fact: ["Wear the stockings for 28 days.", "How long are stockings worn?", "28 days"]}
        - {title: Infection, asks: [fever and pus, germs getting in], fact: ["Ring us above 38 °C.", "Above what temperature should I ring?", "38 °C"]}
        - {title: Implant loosening, asks: [the artificial joint wearing out, needing the operation redone], fact: ["Most last over 20 years.", "How long do most last?", "20 years"]}
- title: Corvid Router Administration
  kind: reference
  chapters:
    - title: Addressing
      asks: [how devices are numbered, assigning IPs]
      pages:
        - {title: DHCP, asks: [handing out leases automatically, reserving an IP for a device], fact: ["A lease lasts 12 hours.", "How long does a lease last?", "12 hours"]}
        - {title: NAT, asks: [port forwarding, sharing one public IP], fact: ["The table holds 16384 sessions.", "How many sessions does the table hold?", "16384"]}
        - {title: VLANs, asks: [splitting the network into segments, tagging traffic to isolate it], fact: ["The native tag is 1.", "What is the native tag?", "1"]}
    - title: Wireless
      asks: [Wi-Fi, connecting without cables]
      pages:
        - {title: SSID, asks: [renaming my network, the name that phones see], fact: ["Up to 8 can be broadcast.", "How many can be broadcast?", "8"]}
        - {title: Channels, asks: [avoiding interference from neighbours, picking a radio frequency], fact: ["A scan takes 45 seconds.", "How long does a scan take?", "45 seconds"]}
        - {title: Guest access, asks: [letting visitors online, a hotspot for customers], fact: ["Vouchers expire after one day.", "When do vouchers expire?", "one day"]}
    - title: Diagnostics
      asks: [finding what is wrong, troubleshooting tools]
      pages:
        - {title: Ping, asks: [checking whether a host is reachable, measuring round-trip delay], fact: ["It sends 5 probes.", "How many probes does it send?", "5"]}
        - {title: Packet capture, asks: [sniffing traffic, recording raw frames], fact: ["Recording stops at 50 MB.", "When does recording stop?", "50 MB"]}
        - {title: Syslog, asks: [the history of events, sending messages to a collector], fact: ["The default facility is local4.", "What is the default facility?", "local4"]}
        - {title: LED indicators, asks: [what the lights mean, a blinking orange lamp], fact: ["A steady white means all is well.", "Which colour means all is well?", "white"]}
    - title: System
      asks: [managing the box itself, device housekeeping]
      pages:
        - {title: Firmware, asks: [updating the software, flashing a newer version], fact: ["Images are signed with Ed25519.", "What are images signed with?", "Ed25519"]}
        - {title: Factory reset, asks: [wiping all settings, returning to the original state], fact: ["Hold the button for 11 seconds.", "How long must the button be held?", "11 seconds"]}
        - {title: NTP, asks: [setting the clock, keeping the time correct], fact: ["It polls every 1024 seconds.", "How often does it poll?", "1024 seconds"]}
- title: Petrel Airways Help
  kind: help
  chapters:
    - title: Reservations
      asks: [booking a flight, managing my ticket]
      pages:
        - {title: Name corrections, asks: [a misspelling on my ticket, fixing a typo in who is travelling], fact: ["Up to three letters are free.", "How many letters are free?", "three"]}
        - {title: Cancellations, asks: [calling off my trip, getting my fare back], fact: ["The grace period is 24 hours.", "How long is the grace period?", "24 hours"]}
        - {title: Seat selection, asks: [choosing window or aisle, sitting together], fact: ["Extra legroom starts at $29.", "What does extra legroom start at?", "$29"]}
    - title: Baggage
      asks: [luggage, what I can bring]
      pages:
        - {title: Cabin allowance, asks: [carry-on size, what fits in the overhead locker], fact: ["The limit is 8 kg.", "What is the limit?", "8 kg"]}
        - {title: Sports equipment, asks: [taking skis or a bike, flying with golf clubs], fact: ["Items may be 277 cm long.", "How long may items be?", "277 cm"]}
        - {title: Prohibited items, asks: [what is banned on board, knives and flammable things], fact: ["Batteries over 160 Wh are refused.", "Which batteries are refused?", "160 Wh"]}
        - {title: Mishandled bags, asks: [a lost suitcase, my case arriving damaged], fact: ["Report it within 7 days.", "How soon must I report it?", "7 days"]}
    - title: Special assistance
      asks: [extra help for passengers, travelling with particular needs]
      pages:
        - {title: Reduced mobility, asks: [using a wheelchair, having trouble walking], fact: ["Tell us 48 hours ahead.", "How far ahead must I tell you?", "48 hours"]}
        - {title: Unaccompanied minors, asks: [a child flying alone, sending my kid without an adult], fact: ["The youngest age is 6.", "What is the youngest age?", "6"]}
        - {title: Pets, asks: [bringing my dog, flying with a cat], fact: ["Each flight takes four carriers.", "How many carriers does each flight take?", "four"]}
    - title: On board
      asks: [during the flight, once I am in the plane]
      pages:
        - {title: Dining, asks: [food and drink, ordering a vegetarian meal], fact: ["Hot dishes are served on trips over 3 hours.", "On trips over what length are hot dishes served?", "3 hours"]}
        - {title: Connectivity, asks: [using Wi-Fi, getting online in the air], fact: ["A pass costs $9.", "What does a pass cost?", "$9"]}
        - {title: Entertainment, asks: [watching films, movies and music], fact: ["The library has 350 titles.", "How many titles does the library have?", "350"]}
- title: Marl Core API
  kind: reference
  chapters:
    - title: Concurrency
      asks: [doing several things at once, parallel work]
      pages:
        - {title: mutex, asks: [locking shared state, letting only one thread in], fact: ["It spins 40 times before sleeping.", "How many times does it spin?", "40"]}
        - {title: chan, asks: [passing messages between tasks, a producer and consumer queue], fact: ["The default capacity is zero.", "What is the default capacity?", "zero"]}
        - {title: timer, asks: [running something after a delay, scheduling a later callback], fact: ["The resolution is 1 ms.", "What is the resolution?", "1 ms"]}
    - title: Serialization
      asks: [saving data in file formats, converting objects for exchange]
      pages:
        - {title: csv, asks: [comma-separated values, reading spreadsheet exports], fact: ["A field may hold 128 KB.", "How much may a field hold?", "128 KB"]}
        - {title: xml, asks: [parsing tags and attributes, angle-bracket markup], fact: ["Entities are disabled by default.", "What is the default for entities?", "disabled"]}
        - {title: gzip, asks: [compressing data, making files smaller], fact: ["The default level is 6.", "What is the default level?", "6"]}
        - {title: base64, asks: [writing binary as printable text, ASCII armour for bytes], fact: ["Lines wrap at 76 columns.", "Where do lines wrap?", "76"]}
    - title: net
      asks: [talking to other computers, internet protocols]
      pages:
        - {title: "http.client", asks: [fetching a web page, downloading from a site], fact: ["It follows 10 redirects.", "How many redirects does it follow?", "10"]}
        - {title: smtp, asks: [sending email, delivering a message to a mailbox], fact: ["Submission uses port 587.", "Which port does submission use?", "587"]}
        - {title: uri, asks: [splitting a link into parts, escaping query strings], fact: ["The assumed scheme is https.", "Which scheme is assumed?", "https"]}
    - title: crypto
      asks: [keeping secrets safe, ciphers and security primitives]
      pages:
        - {title: digest, asks: [hashing a file, computing a checksum], fact: ["The default is SHA-256.", "What is the default algorithm?", "SHA-256"]}
        - {title: aes, asks: [encrypting with a shared key, scrambling data symmetrically], fact: ["A nonce has 12 bytes.", "How long is a nonce?", "12 bytes"]}
        - {title: x509, asks: [certificates, verifying a chain of trust], fact: ["Chains may be 8 deep.", "How deep may chains be?", "8"]}
    - title: Tooling
      asks: [aids for developers, utilities for working on code]
      pages:
        - {title: unit, asks: [writing automated tests, asserting that code behaves], fact: ["Cases time out after 30 seconds.", "When do cases time out?", "30 seconds"]}
        - {title: prof, asks: [finding slow spots, measuring where time goes], fact: ["It samples at 100 Hz.", "At what rate does it sample?", "100 Hz"]}
        - {title: dbg, asks: [setting breakpoints, stepping through a program], fact: ["Press c to continue.", "Which key continues?", "c"]}
        - {title: getopt, asks: [parsing command-line arguments, accepting flags from the shell], fact: ["Usage text wraps at 80 columns.", "Where does usage text wrap?", "80"]}
- title: Halden Estate Car Owner's Manual
  kind: handbook
  chapters:
    - title: Occupant safety
      asks: [protecting passengers, staying unhurt in a crash]
      pages:
        - {title: ISOFIX, asks: [fitting a child seat, anchoring a baby carrier], fact: ["The anchors bear 33 kg.", "How much do the anchors bear?", "33 kg"]}
        - {title: Airbags, asks: [the cushions that inflate, what deploys on impact], fact: ["The car has seven.", "How many does the car have?", "seven"]}
        - {title: Head restraints, asks: [preventing whiplash, adjusting the neck support], fact: ["There are four height positions.", "How many height positions are there?", "four"]}
    - title: Driver assistance
      asks: [electronic helpers, automatic aids on the road]
      pages:
        - {title: Cruise control, asks: [holding a steady speed, resting my foot on the motorway], fact: ["It works above 30 km/h.", "Above what speed does it work?", "30 km/h"]}
        - {title: Parking sensors, asks: [the beeps when reversing, backing into a tight space], fact: ["The tone is continuous at 25 cm.", "At what distance is the tone continuous?", "25 cm"]}
        - {title: Lane keeping, asks: [drifting over the white line, the steering nudging me back], fact: ["The camera sits behind the mirror.", "What does the camera sit behind?", "mirror"]}
    - title: Comfort
      asks: [making the cabin pleasant, interior conveniences]
      pages:
        - {title: Climate, asks: [heating and air conditioning, cooling the inside], fact: ["The lowest setting is 16 °C.", "What is the lowest setting?", "16 °C"]}
        - {title: Bluetooth, asks: [pairing my phone, hands-free calls], fact: ["It remembers five devices.", "How many devices does it remember?", "five"]}
        - {title: Load area, asks: [boot space, carrying luggage in the trunk], fact: ["It holds 610 litres.", "How much does it hold?", "610 litres"]}
    - title: Roadside emergencies
      asks: [breaking down, being stranded]
      pages:
        - {title: Punctures, asks: [a flat tyre, fitting the spare wheel], fact: ["Tighten the nuts to 120 Nm.", "How tight should the nuts be?", "120 Nm"]}
        - {title: Jump starting, asks: [a dead battery, using booster cables], fact: ["Connect the red lead first.", "Which lead goes first?", "red"]}
        - {title: Towing, asks: [being pulled by another vehicle, attaching a recovery rope], fact: ["Travel no more than 50 km.", "How far may I travel?", "50 km"]}
- title: Dockyard Containers Guide
  kind: guide
  chapters:
    - title: Images
      asks: [packaging my application, the templates that apps start from]
      pages:
        - {title: Buildfile syntax, asks: [writing the recipe, which instructions are allowed], fact: ["The first line must be BASE.", "What must the first line be?", "BASE"]}
        - {title: Registries, asks: [pushing and pulling, publishing to a remote repository], fact: ["Anonymous users get 100 pulls a day.", "How many pulls do anonymous users get?", "100"]}
        - {title: Layer cache, asks: [speeding up repeated builds, reusing unchanged steps], fact: ["Entries are evicted after 60 days.", "When are entries evicted?", "60 days"]}
    - title: Runtime
      asks: [executing my app, how things behave once launched]
      pages:
        - {title: Volumes, asks: [keeping data after a restart, mounting a host folder], fact: ["The default driver is local.", "What is the default driver?", "local"]}
        - {title: cgroups, asks: [limiting memory and CPU, capping resource use], fact: ["The smallest cap is 6 MB.", "What is the smallest cap?", "6 MB"]}
        - {title: Health checks, asks: [detecting a hung service, liveness probes], fact: ["It gives up after 3 failures.", "After how many failures does it give up?", "3"]}
        - {title: Secrets, asks: [passing in passwords, storing API keys safely], fact: ["Each may be 500 KB.", "How large may each be?", "500 KB"]}
    - title: Orchestration
      asks: [managing a cluster, coordinating many machines]
      pages:
        - {title: Rolling updates, asks: [deploying without downtime, replacing copies gradually], fact: ["The default surge is 25%.", "What is the default surge?", "25%"]}
        - {title: Ingress, asks: [exposing a service to the internet, letting outside traffic in], fact: ["Idle links close after 90 seconds.", "When do idle links close?", "90 seconds"]}
        - {title: Cron jobs, asks: [scheduled tasks, running something every night], fact: ["Times are read as UTC.", "In which zone are times read?", "UTC"]}
    - title: About
      asks: [background on the project, general information on the product]
      pages:
        - {title: Changelog, asks: [what is new in each version, the history of releases], fact: ["Rootless mode came in 3.1.", "In which version did rootless mode come?", "3.1"]}
        - {title: Deprecations, asks: [features being phased out, what will stop working soon], fact: ["Notice lasts two releases.", "How long does notice last?", "two releases"]}
        - {title: Vulnerability disclosure, asks: [reporting a security hole, privately flagging an exploit], fact: ["The embargo is 90 days.", "How long is the embargo?", "90 days"]}
        - {title: Community, asks: [forums and chat, asking other users], fact: ["Meetings are on Thursdays.", "When are meetings?", "Thursdays"]}
- title: Allotment Growers' Wiki
  kind: wiki
  chapters:
    - title: Soil
      asks: [the earth in my beds, improving the ground]
      pages:
        - {title: Composting, asks: [rotting down kitchen scraps, turning peelings into humus], fact: ["Turn the heap every two weeks.", "How often is the heap turned?", "two weeks"]}
        - {title: pH, asks: [acidity, when to add lime], fact: ["Brassicas like 6.8.", "Which value do brassicas like?", "6.8"]}
        - {title: Mulching, asks: [covering beds with bark, spreading straw to hold moisture], fact: ["Lay it 5 cm deep.", "How deep should it be laid?", "5 cm"]}
    - title: Propagation
      asks: [making new plants, raising young stock]
      pages:
        - {title: Sowing, asks: [starting from seed, getting things to germinate], fact: ["Keep trays at 18 °C.", "How warm should trays be?", "18 °C"]}
        - {title: Cuttings, asks: [rooting a piece of stem, cloning a shrub from a shoot], fact: ["Take them in July.", "When should they be taken?", "July"]}
        - {title: Grafting, asks: [joining two fruit trees, attaching a scion to a stock], fact: ["Bind the union with raffia.", "What is the union bound with?", "raffia"]}
    - title: Pests and diseases
      asks: [what is attacking my crops, sick or nibbled plants]
      pages:
        - {title: Molluscs, asks: [slugs and snails, slime trails on lettuce], fact: ["Bait traps with beer.", "What are traps baited with?", "beer"]}
        - {title: Aphids, asks: [greenfly, tiny sap-sucking insects], fact: ["A ladybird eats 50 a day.", "How many does a ladybird eat a day?", "50"]}
        - {title: Blight, asks: [potatoes turning black, the fungus that ruins tomatoes], fact: ["The variety Sarpo resists it.", "Which variety resists it?", "Sarpo"]}
    - title: Site rules
      asks: [what tenants may do, the association's regulations]
      pages:
        - {title: Bonfires, asks: [burning rubbish, smoke and flames], fact: ["They are allowed from November.", "From when are they allowed?", "November"]}
        - {title: Structures, asks: [putting up a shed, building a greenhouse], fact: ["The height limit is 2.1 m.", "What is the height limit?", "2.1 m"]}
        - {title: Livestock, asks: [keeping hens, having animals on my plot], fact: ["No more than six birds are allowed.", "How many birds are allowed?", "six"]}
- title: Tollgate Payments API
  kind: reference
  chapters:
    - title: Fundamentals
      asks: [the basics of every call, general concepts]
      pages:
        - {title: Authentication, asks: [my secret key, proving who is calling], fact: ["Live keys begin with tg_live.", "What do live keys begin with?", "tg_live"]}
        - {title: Pagination, asks: [fetching the next batch of results, walking through long lists], fact: ["A batch has at most 250 items.", "How many items may a batch have?", "250"]}
        - {title: Idempotency, asks: [retrying safely, avoiding duplicate requests], fact: ["Keys are remembered for 36 hours.", "How long are keys remembered?", "36 hours"]}
        - {title: Rate limits, asks: [sending too many requests, being throttled], fact: ["The ceiling is 80 calls a second.", "How many calls a second are allowed?", "80"]}
    - title: Resources
      asks: [the objects I can work with, the available endpoints]
      pages:
        - {title: Refunds, asks: [giving a customer money back, reversing a charge], fact: ["They are possible for 180 days.", "For how long are they possible?", "180 days"]}
        - {title: Subscriptions, asks: [recurring billing, charging every month], fact: ["Trials may last 90 days.", "How long may trials last?", "90 days"]}
        - {title: Payouts, asks: [moving my balance to the bank, withdrawing earnings], fact: ["The minimum is $10.", "What is the minimum?", "$10"]}
        - {title: Disputes, asks: [chargebacks, a cardholder contesting a purchase], fact: ["Evidence is due in 21 days.", "When is evidence due?", "21 days"]}
    - title: Integration
      asks: [hooking it up to my app, wiring it into my shop]
      pages:
        - {title: Webhooks, asks: [being notified of events, callbacks to my server], fact: ["Delivery is tried 16 times.", "How many times is delivery tried?", "16"]}
        - {title: SDKs, asks: [client libraries, packages for my language], fact: ["There are seven official ones.", "How many official ones are there?", "seven"]}
        - {title: Sandbox, asks: [testing with fake cards, practising without real money], fact: ["Data is wiped each Sunday.", "When is data wiped?", "Sunday"]}
    - title: Legal
      asks: [the small print, contracts and obligations]
      pages:
        - {title: Terms of service, asks: [the agreement I accept, the conditions for using it], fact: ["The governing law is that of Ireland.", "Whose law governs?", "Ireland"]}
        - {title: Privacy, asks: [how personal data is handled, what is stored about people], fact: ["Logs are erased after 13 months.", "When are logs erased?", "13 months"]}
        - {title: PCI DSS, asks: [card industry compliance, the security standard for merchants], fact: ["Most shops fill in SAQ A.", "What do most shops fill in?", "SAQ A"]}
- title: Tenant's Handbook
  kind: handbook
  chapters:
    - title: Moving in
      asks: [starting my tenancy, arriving at a new home]
      pages:
        - {title: Deposit, asks: [the money held as security, the bond I pay up front], fact: ["It equals five weeks of rent.", "How much rent does it equal?", "five weeks"]}
        - {title: Inventory, asks: [the list of furniture, recording the flat's condition], fact: ["Return it within 10 days.", "How soon must it be returned?", "10 days"]}
        - {title: Utilities, asks: [gas and electricity, setting up energy bills], fact: ["Meters are in the basement.", "Where are the meters?", "basement"]}
    - title: Repairs
      asks: [getting things fixed, something being broken]
      pages:
        - {title: Damp, asks: [mould on the walls, condensation], fact: ["Air rooms for 20 minutes daily.", "How long should rooms be aired?", "20 minutes"]}
        - {title: Boiler, asks: [having no hot water, cold radiators], fact: ["The gauge should read 1.5 bar.", "What should the gauge read?", "1.5 bar"]}
        - {title: Infestations, asks: [mice and rats, cockroaches or bedbugs], fact: ["Treatment takes three visits.", "How many visits does treatment take?", "three"]}
    - title: Communal living
      asks: [sharing the building, getting on with neighbours]
      pages:
        - {title: Noise, asks: [loud music, parties keeping me awake], fact: ["Quiet hours begin at 11 pm.", "When do quiet hours begin?", "11 pm"]}
        - {title: Refuse, asks: [bins and recycling, taking out the trash], fact: ["Collection is on Tuesday.", "When is collection?", "Tuesday"]}
        - {title: Parking, asks: [where to leave my car, a space for my vehicle], fact: ["A permit costs £60.", "What does a permit cost?", "£60"]}
    - title: Ending the lease
      asks: [leaving for good, giving up my flat]
      pages:
        - {title: Notice period, asks: [how early to say I am going, warning the landlord in advance], fact: ["Give at least two months.", "How long must I give?", "two months"]}
        - {title: Eviction, asks: [being thrown out, being forced to go by a court], fact: ["Bailiffs write 14 days ahead.", "How far ahead do bailiffs write?", "14 days"]}
        - {title: Key return, asks: [handing back my fob, dropping off what opens the door], fact: ["Use the box at Mill Street.", "Where is the box?", "Mill Street"]}
- title: Vellum Language Reference
  kind: reference
  chapters:
    - title: Lexical analysis
      asks: [how source is split into tokens, the smallest pieces of a program]
      pages:
        - {title: Comments, asks: [leaving notes in code, text the compiler ignores], fact: ["A block opens with (*.", "What does a block open with?", "(*"]}
        - {title: Identifiers, asks: [naming variables, which characters a name may contain], fact: ["Only the first 255 characters count.", "How many characters count?", "255"]}
        - {title: Keywords, asks: [reserved words, terms I cannot use as names], fact: ["There are 38 of them.", "How many are there?", "38"]}
        - {title: Literals, asks: [writing constant values, quoting strings and spelling out numbers], fact: ["Octal begins with 0o.", "What does octal begin with?", "0o"]}
    - title: Expressions
      asks: [computing values, formulas in code]
      pages:
        - {title: Precedence, asks: [which operator goes first, the order of evaluation], fact: ["The table has 14 levels.", "How many levels does the table have?", "14"]}
        - {title: Casts, asks: [converting between types, turning an integer into a float], fact: ["Narrowing needs the as operator.", "Which operator does narrowing need?", "as"]}
        - {title: Slices, asks: [taking part of an array, selecting a range of elements], fact: ["The upper bound is exclusive.", "How is the upper bound treated?", "exclusive"]}
        - {title: Bitwise operations, asks: [shifts and masks, XOR on binary digits], fact: ["A right shift keeps the sign.", "What does a right shift keep?", "sign"]}
    - title: Memory model
      asks: [how storage is managed, where objects live]
      pages:
        - {title: Garbage collection, asks: [freeing unused objects automatically, reclaiming the heap], fact: ["The nursery holds 16 MB.", "How much does the nursery hold?", "16 MB"]}
        - {title: Pointers, asks: [raw addresses, dereferencing], fact: ["Each takes 8 bytes.", "How much does each take?", "8 bytes"]}
        - {title: Atomics, asks: [lock-free counters, compare and swap], fact: ["The default ordering is sequential.", "What is the default ordering?", "sequential"]}
    - title: Extending
      asks: [adding my own capabilities, going beyond what is built in]
      pages:
        - {title: FFI, asks: [calling C libraries, binding to native code], fact: ["The default convention is cdecl.", "What is the default convention?", "cdecl"]}
        - {title: Macros, asks: [code that writes code, compile-time expansion], fact: ["Recursion stops at 128.", "Where does recursion stop?", "128"]}
        - {title: Embedding, asks: [hosting the interpreter in my application, using it as a scripting engine], fact: ["Call vl_open first.", "What is called first?", "vl_open"]}
    - title: Annexes
      asks: [supplements at the end, the additional material]
      pages:
        - {title: Full grammar, asks: [the formal syntax, BNF production rules], fact: ["The start symbol is unit.", "What is the start symbol?", "unit"]}
        - {title: Porting guide, asks: [upgrading old programs, moving from the previous major version], fact: ["The vlfix tool rewrites most code.", "Which tool rewrites most code?", "vlfix"]}
        - {title: Copyright, asks: [who owns this document, the legal notice], fact: ["The text was first published in 2009.", "When was the text first published?", "2009"]}
- title: Lumen Z5 Camera Guide
  kind: guide
  chapters:
    - title: Exposure
      asks: [how bright the picture is, controlling the light]
      pages:
        - {title: Aperture, asks: [blurring the background, choosing an f-number], fact: ["The widest setting is f/1.8.", "What is the widest setting?", "f/1.8"]}
        - {title: Shutter speed, asks: [freezing motion, making light trails], fact: ["The fastest is 1/8000.", "What is the fastest?", "1/8000"]}
        - {title: ISO, asks: [sensor sensitivity, grainy night shots], fact: ["The base value is 100.", "What is the base value?", "100"]}
    - title: Drive modes
      asks: [what happens when I press the button, single or repeated shots]
      pages:
        - {title: Burst, asks: [firing many frames rapidly, holding down for continuous shooting], fact: ["It reaches 14 fps.", "What rate does it reach?", "14 fps"]}
        - {title: Self-timer, asks: [getting into the photo myself, a countdown before the shot], fact: ["The longest delay is 20 seconds.", "What is the longest delay?", "20 seconds"]}
        - {title: Intervalometer, asks: [making a time-lapse, one picture every few minutes], fact: ["A series may have 9999 frames.", "How many frames may a series have?", "9999"]}
    - title: Playback
      asks: [reviewing my pictures, looking at what I shot]
      pages:
        - {title: Erase, asks: [deleting photos, removing bad shots], fact: ["Press the bin key twice.", "How many times is the bin key pressed?", "twice"]}
        - {title: Slideshow, asks: [showing pictures one after another, an automatic presentation], fact: ["Each image stays for 3 seconds.", "How long does each image stay?", "3 seconds"]}
        - {title: Cropping, asks: [trimming the edges, cutting a picture down], fact: ["There are five aspect ratios.", "How many aspect ratios are there?", "five"]}
    - title: Accessories
      asks: [add-on gear, extra equipment]
      pages:
        - {title: Memory cards, asks: [which SD to buy, storage for my photos], fact: ["Video needs class V60.", "Which class does video need?", "V60"]}
        - {title: Charger, asks: [topping up the battery, plugging in for power], fact: ["A full cycle takes 150 minutes.", "How long does a full cycle take?", "150 minutes"]}
        - {title: Speedlights, asks: [using an external flash, mounting a strobe], fact: ["Sync works up to 1/250.", "Up to what does sync work?", "1/250"]}
- title: Sprig UI Components
  kind: reference
  chapters:
    - title: Inputs
      asks: [collecting data from users, form controls]
      pages:
        - {title: Combobox, asks: [a dropdown with search, autocomplete suggestions], fact: ["It shows 8 options at once.", "How many options does it show at once?", "8"]}
        - {title: Switch, asks: [an on-off toggle, flipping a setting], fact: ["The track is 36 px wide.", "How wide is the track?", "36 px"]}
        - {title: DatePicker, asks: [choosing a day from a calendar, entering a birthday], fact: ["Weeks begin on Monday.", "When do weeks begin?", "Monday"]}
        - {title: Slider, asks: [dragging a handle along a range, picking a number on a track], fact: ["The default step is 1.", "What is the default step?", "1"]}
    - title: Overlays
      asks: [things that float above the page, pop-up layers]
      pages:
        - {title: Modal, asks: [a dialog that blocks everything else, a confirmation window], fact: ["Its z-index is 1300.", "What is its z-index?", "1300"]}
        - {title: Tooltip, asks: [a hint on hover, a little label under the mouse], fact: ["It appears after 400 ms.", "When does it appear?", "400 ms"]}
        - {title: Toast, asks: [a brief notification, a message that vanishes by itself], fact: ["At most three are stacked.", "How many are stacked at most?", "three"]}
    - title: Navigation
      asks: [moving around the app, getting between screens]
      pages:
        - {title: Breadcrumbs, asks: [the trail of parent pages, showing where the user is], fact: ["The separator is a slash.", "What is the separator?", "slash"]}
        - {title: Stepper, asks: [a multi-stage wizard, guiding through a sequence], fact: ["It is horizontal by default.", "What is its default direction?", "horizontal"]}
        - {title: Drawer, asks: [a side panel that slides in, the hamburger menu], fact: ["It opens from the left.", "Where does it open from?", "left"]}
    - title: Foundations
      asks: [the design basics, underlying style principles]
      pages:
        - {title: Typography, asks: [fonts, text sizes and headings], fact: ["Body copy is 15 px.", "How large is body copy?", "15 px"]}
        - {title: Palette, asks: [colours, brand shades and tints], fact: ["Each hue has eleven tones.", "How many tones does each hue have?", "eleven"]}
        - {title: Breakpoints, asks: [adapting to phone screens, responsive widths], fact: ["Tablets start at 768 px.", "Where do tablets start?", "768 px"]}
        - {title: a11y, asks: [screen reader support, helping disabled users], fact: ["The contrast target is 4.5:1.", "What is the contrast target?", "4.5:1"]}
- title: Visiting Norhavn
  kind: guide
  chapters:
    - title: Before you go
      asks: [planning the trip, preparing to travel]
      pages:
        - {title: Visas, asks: [entry permits, the papers needed at the border], fact: ["Tourists may stay 90 days.", "How long may tourists stay?", "90 days"]}
        - {title: Climate, asks: [the weather, how cold it gets], fact: ["The wettest month is October.", "Which month is wettest?", "October"]}
        - {title: Currency, asks: [changing money, paying with cash], fact: ["The largest note is 500 crowns.", "What is the largest note?", "500 crowns"]}
    - title: Getting around
      asks: [local transport, moving about the city]
      pages:
        - {title: Metro, asks: [the underground, subway trains], fact: ["There are four lines.", "How many lines are there?", "four"]}
        - {title: Ferries, asks: [boats to the islands, crossing the water], fact: ["They leave from Pier 6.", "Where do they leave from?", "Pier 6"]}
        - {title: Cycle hire, asks: [renting a bike, pedalling through town], fact: ["The first 30 minutes are free.", "How long is free?", "30 minutes"]}
    - title: Accommodation
      asks: [where to sleep, finding a place to stay]
      pages:
        - {title: Hostels, asks: [cheap dorm beds, backpacker lodgings], fact: ["Bunks start at €22.", "What do bunks start at?", "€22"]}
        - {title: Campsites, asks: [pitching a tent, parking a caravan], fact: ["The season opens in May.", "When does the season open?", "May"]}
        - {title: Luxury hotels, asks: [five-star rooms, splashing out on a suite], fact: ["The oldest is the Grand Pelican.", "Which is the oldest?", "Grand Pelican"]}
    - title: Culture
      asks: [local customs and arts, how people here live]
      pages:
        - {title: Tipping, asks: [leaving extra for the waiter, gratuities], fact: ["About 10% is generous.", "How much is generous?", "10%"]}
        - {title: Phrasebook, asks: [useful things to say, speaking the language], fact: ["Thank you is takk.", "What is the word for thank you?", "takk"]}
        - {title: Festivals, asks: [yearly celebrations, carnivals and parades], fact: ["Lantern Night falls on 13 December.", "When is Lantern Night?", "13 December"]}
        - {title: Cuisine, asks: [traditional dishes, what to eat], fact: ["The speciality is smoked herring.", "What is the speciality?", "smoked herring"]}
- title: Relay Message Broker
  kind: reference
  chapters:
    - title: Producers
      asks: [sending events, the publishing side]
      pages:
        - {title: Batching, asks: [grouping many records per request, bundling writes together], fact: ["The linger time is 5 ms.", "What is the linger time?", "5 ms"]}
        - {title: Acks, asks: [confirming that a write arrived, delivery receipts], fact: ["The safest setting is all.", "What is the safest setting?", "all"]}
        - {title: Compression, asks: [shrinking payloads, using gzip to save bandwidth], fact: ["The fastest codec is lz4.", "Which codec is fastest?", "lz4"]}
    - title: Consumers
      asks: [receiving events, the reading side]
      pages:
        - {title: Offsets, asks: [remembering my position in the stream, resuming where I stopped], fact: ["They are saved every 5 seconds.", "How often are they saved?", "5 seconds"]}
        - {title: Dead-letter queues, asks: [where failed records go, parking what cannot be processed], fact: ["The suffix is .dlq.", "What is the suffix?", ".dlq"]}
        - {title: Rebalancing, asks: [redistributing work when a member joins, reassigning partitions], fact: ["The default strategy is sticky.", "What is the default strategy?", "sticky"]}
    - title: Operations
      asks: [running it in production, the administrator's tasks]
      pages:
        - {title: Retention, asks: [how long data is kept, expiring old records], fact: ["The default is 168 hours.", "What is the default?", "168 hours"]}
        - {title: Metrics, asks: [monitoring throughput, numbers for my dashboards], fact: ["They are served on port 9404.", "On which port are they served?", "9404"]}
        - {title: TLS, asks: [encrypting connections, setting up certificates], fact: ["The oldest accepted version is 1.2.", "What is the oldest accepted version?", "1.2"]}
        - {title: Hardware sizing, asks: [how big a machine to buy, the RAM and disks needed], fact: ["Plan for 32 GB a node.", "How much should I plan for a node?", "32 GB"]}
    - title: Preface
      asks: [the opening remarks, the front of the book]
      pages:
        - {title: Audience, asks: [who should read this, the knowledge assumed], fact: ["Readers should know some Java.", "What should readers know?", "Java"]}
        - {title: Quickstart, asks: [trying it in five minutes, the fastest way to a working demo], fact: ["The sample topic is greetings.", "What is the sample topic?", "greetings"]}
        - {title: Supported platforms, asks: [which operating systems work, whether it runs on Windows], fact: ["ARM builds began with 2.6.", "With which version did ARM builds begin?", "2.6"]}
- title: Meridian Bank Help Centre
  kind: help
  chapters:
    - title: Cards
      asks: [my debit or credit plastic, what I tap at the till]
      pages:
        - {title: Lost or stolen, asks: [my wallet going missing, being pickpocketed], fact: ["A replacement arrives in 4 days.", "When does a replacement arrive?", "4 days"]}
        - {title: PIN reminder, asks: [forgetting my four digits, the code for the cash machine], fact: ["It locks after three wrong tries.", "After how many wrong tries does it lock?", "three"]}
        - {title: Foreign usage, asks: [spending abroad, holiday purchase fees], fact: ["The charge is 2.75%.", "What is the charge?", "2.75%"]}
    - title: Payments
      asks: [sending money, moving funds]
      pages:
        - {title: Standing orders, asks: [a fixed transfer every month, sending rent automatically], fact: ["They leave at 2 am.", "When do they leave?", "2 am"]}
        - {title: SWIFT, asks: [wiring cash overseas, an international transfer], fact: ["Each costs £15.", "What does each cost?", "£15"]}
        - {title: Payees, asks: [people I have saved as recipients, adding someone's bank details], fact: ["You may store 200.", "How many may I store?", "200"]}
    - title: Borrowing
      asks: [getting credit, being lent money]
      pages:
        - {title: Overdrafts, asks: [going below zero, spending more than my balance], fact: ["The first £100 is free.", "How much is free?", "£100"]}
        - {title: Mortgages, asks: [buying a house, a home loan], fact: ["The longest term is 35 years.", "What is the longest term?", "35 years"]}
        - {title: Arrears, asks: [falling behind on instalments, struggling with debt], fact: ["We can pause interest for 60 days.", "How long can interest be paused?", "60 days"]}
    - title: Life events
      asks: [big personal changes, when my circumstances shift]
      pages:
        - {title: Moving home, asks: [updating my address, having a new postcode], fact: ["Proof must be under 3 months old.", "How recent must proof be?", "3 months"]}
        - {title: Power of attorney, asks: [managing a relative's affairs, acting on behalf of an elderly parent], fact: ["Registration takes ten days.", "How long does registration take?", "ten days"]}
        - {title: Bereavement, asks: [a customer who has died, closing a late partner's account], fact: ["Probate is needed above £30,000.", "Above what sum is probate needed?", "£30,000"]}
- title: Anvil Build System
  kind: guide
  chapters:
    - title: Dependencies
      asks: [third-party libraries, packages my project needs]
      pages:
        - {title: Lockfiles, asks: [pinning exact versions, getting the same install every time], fact: ["The file is named anvil.lock.", "What is the file named?", "anvil.lock"]}
        - {title: Vendoring, asks: [copying libraries into my repository, checking in outside code], fact: ["Copies go under third_party.", "Where do copies go?", "third_party"]}
        - {title: Proxies, asks: [downloading behind a corporate firewall, going through a company gateway], fact: ["Set the ANVIL_VIA variable.", "Which variable must be set?", "ANVIL_VIA"]}
    - title: Compilation
      asks: [turning source into binaries, producing executables]
      pages:
        - {title: Cross targets, asks: [producing code for another architecture, making ARM programs on a PC], fact: ["There are 46 known triples.", "How many triples are known?", "46"]}
        - {title: Optimisation levels, asks: [making the output run faster, trading size for speed], fact: ["Release mode uses O2.", "What does release mode use?", "O2"]}
        - {title: Warnings, asks: [silencing noisy diagnostics, treating cautions as errors], fact: ["Output stops after 100 messages.", "After how many messages does output stop?", "100"]}
    - title: Quality
      asks: [checking my code, catching mistakes early]
      pages:
        - {title: Linting, asks: [enforcing style rules, static analysis], fact: ["The preset is recommended.", "What is the preset?", "recommended"]}
        - {title: Coverage, asks: [which lines the tests reach, finding untested code], fact: ["The threshold is 80%.", "What is the threshold?", "80%"]}
        - {title: Benchmarks, asks: [timing my functions, measuring performance], fact: ["Each runs 25 rounds.", "How many rounds does each run?", "25"]}
        - {title: Fuzzing, asks: [feeding in random input, hunting crashes with generated data], fact: ["Seeds live in corpus.", "Where do seeds live?", "corpus"]}
    - title: Distribution
      asks: [shipping to users, releasing my work]
      pages:
        - {title: Signing, asks: [proving a download came from me, cryptographic authenticity], fact: ["Keys expire after two years.", "When do keys expire?", "two years"]}
        - {title: SemVer, asks: [numbering releases, "major, minor and patch"], fact: ["New projects start at 0.1.0.", "Where do new projects start?", "0.1.0"]}
        - {title: Yanking, asks: [withdrawing a bad release, unpublishing], fact: ["It can be undone within 72 hours.", "How soon must it be undone?", "72 hours"]}
    - title: Meta
      asks: [information on the project itself, matters beyond using the tool]
      pages:
        - {title: Issue tracker, asks: [reporting a bug, telling maintainers about a problem], fact: ["Stale tickets close after 45 days.", "When do stale tickets close?", "45 days"]}
        - {title: Code of conduct, asks: [how members should behave, harassment rules], fact: ["The committee has five members.", "How many members has the committee?", "five"]}
        - {title: Uninstalling, asks: [removing it from my machine, getting rid of the tool], fact: ["Delete the .anvil folder last.", "Which folder is deleted last?", ".anvil"]}
- title: Laboratory Safety Handbook
  kind: handbook
  chapters:
    - title: PPE
      asks: [protective clothing, what to wear at the bench]
      pages:
        - {title: Gloves, asks: [covering my hands, nitrile or latex], fact: ["Change them every 30 minutes.", "How often are they changed?", "30 minutes"]}
        - {title: Goggles, asks: [shielding my eyes, safety glasses], fact: ["They must meet EN 166.", "Which standard must they meet?", "EN 166"]}
        - {title: Respirators, asks: [face masks, not breathing in dust], fact: ["Fit is tested annually.", "How often is fit tested?", "annually"]}
    - title: Hazards
      asks: [dangerous materials, things that can harm me]
      pages:
        - {title: Corrosives, asks: [strong acids, chemicals that eat through skin], fact: ["Store them below shoulder height.", "Below what are they stored?", "shoulder height"]}
        - {title: Cryogens, asks: [liquid nitrogen, extremely cold substances], fact: ["The alarm sounds at 19.5% oxygen.", "At what oxygen level does the alarm sound?", "19.5%"]}
        - {title: Isotopes, asks: [radioactive sources, ionising radiation], fact: ["Badges are read monthly.", "How often are badges read?", "monthly"]}
    - title: Waste
      asks: [throwing things away, disposal]
      pages:
        - {title: Sharps, asks: [used needles, discarding scalpel blades], fact: ["The bin is yellow.", "What colour is the bin?", "yellow"]}
        - {title: Solvents, asks: [leftover acetone, pouring away ethanol], fact: ["Drums hold 25 litres.", "How much do drums hold?", "25 litres"]}
        - {title: Autoclaving, asks: [sterilising cultures, killing microbes with steam], fact: ["The cycle reaches 121 °C.", "What does the cycle reach?", "121 °C"]}
    - title: Incidents
      asks: [when an accident happens, emergencies]
      pages:
        - {title: Spills, asks: [a knocked-over bottle, mopping up a puddle], fact: ["The kit is in Room 114.", "Where is the kit?", "Room 114"]}
        - {title: Evacuation, asks: [leaving when the fire alarm rings, the assembly point], fact: ["Gather at the north lawn.", "Where do we gather?", "north lawn"]}
        - {title: First aid, asks: [treating an injury, helping someone who is hurt], fact: ["Rinse for 20 minutes.", "How long should I rinse?", "20 minutes"]}
- title: Gridline Spreadsheet Help
  kind: help
  chapters:
    - title: Formulas
      asks: [calculating in cells, writing equations]
      pages:
        - {title: VLOOKUP, asks: [finding a matching value in another table, fetching a price by its code], fact: ["A miss returns #N/A.", "What does a miss return?", "#N/A"]}
        - {title: CONCAT, asks: [joining text together, combining first and last names], fact: ["It takes 253 arguments.", "How many arguments does it take?", "253"]}
        - {title: Absolute references, asks: [the dollar sign in an address, keeping a cell fixed when copying], fact: ["Press F4 to toggle.", "Which key toggles it?", "F4"]}
    - title: Data tools
      asks: [cleaning and analysing, working with my records]
      pages:
        - {title: Pivot tables, asks: [summarising by category, cross-tabulating], fact: ["They may have 256 fields.", "How many fields may they have?", "256"]}
        - {title: Validation, asks: [restricting what can be typed, allowing only listed entries], fact: ["A message may have 225 characters.", "How long may a message be?", "225"]}
        - {title: Deduplicate, asks: [removing repeated rows, keeping one of each], fact: ["The first occurrence is kept.", "Which occurrence is kept?", "first"]}
    - title: Appearance
      asks: [how my sheet looks, styling]
      pages:
        - {title: Freeze panes, asks: [keeping headings visible, pinning the top row while scrolling], fact: ["Up to 50 rows can be held.", "How many rows can be held?", "50"]}
        - {title: Conditional formatting, asks: [colouring cells by value, highlighting negatives in red], fact: ["A range may have 64 rules.", "How many rules may a range have?", "64"]}
        - {title: Page setup, asks: [printing, margins and paper size], fact: ["The default scale is 100%.", "What is the default scale?", "100%"]}
    - title: Collaboration
      asks: [working with others, teamwork on a file]
      pages:
        - {title: Sharing, asks: [inviting a colleague, sending someone a link], fact: ["Invitations lapse after 30 days.", "When do invitations lapse?", "30 days"]}
        - {title: Revision history, asks: [going back to an earlier version, seeing who changed what], fact: ["It keeps 200 states.", "How many states does it keep?", "200"]}
        - {title: Protected ranges, asks: [locking cells, stopping people from editing], fact: ["They are shown with stripes.", "How are they shown?", "stripes"]}
- title: Rules of Harbour Masters
  kind: handbook
  chapters:
    - title: Preparation
      asks: [before play begins, setting up the table]
      pages:
        - {title: Components, asks: [what is in the box, the list of pieces], fact: ["There are 84 cards.", "How many cards are there?", "84"]}
        - {title: Starting player, asks: [who goes first, deciding the opening move], fact: ["The youngest takes the anchor.", "Who takes the anchor?", "youngest"]}
        - {title: Initial hand, asks: [how many cards to deal, what everyone receives at the outset], fact: ["Each person draws five.", "How many does each person draw?", "five"]}
    - title: Turn actions
      asks: [what I can do on my go, the moves available]
      pages:
        - {title: Sailing, asks: [moving my ship, travelling between ports], fact: ["A sloop covers 3 spaces.", "How many spaces does a sloop cover?", "3"]}
        - {title: Trading, asks: [swapping goods, bartering with opponents], fact: ["The bank's ratio is 4:1.", "What is the bank's ratio?", "4:1"]}
        - {title: Raiding, asks: [attacking a rival, stealing cargo], fact: ["You succeed on a six.", "Which roll succeeds?", "six"]}
    - title: Endgame
      asks: [how it finishes, the final stage]
      pages:
        - {title: Scoring, asks: [counting points, adding up totals], fact: ["A lighthouse is worth 7.", "What is a lighthouse worth?", "7"]}
        - {title: Tiebreakers, asks: [settling a draw, two people finishing level], fact: ["The most coins wins.", "The most of what wins?", "coins"]}
        - {title: Last round trigger, asks: [what signals time is nearly up, when the deck runs out], fact: ["The Storm card announces it.", "Which card announces it?", "Storm"]}
    - title: Variants
      asks: [other ways to play, alternative modes]
      pages:
        - {title: Solo, asks: [playing alone, a version for one person], fact: ["The automaton is named Old Salt.", "What is the automaton named?", "Old Salt"]}
        - {title: Teams, asks: [pairing up, partners against partners], fact: ["Allies sit opposite each other.", "How do allies sit?", "opposite"]}
        - {title: Junior, asks: [simplifying for children, an easier version for kids], fact: ["It suits ages 6 and up.", "Which ages does it suit?", "6 and up"]}
- title: Basalt OS Administrator's Guide
  kind: guide
  chapters:
    - title: Booting
      asks: [starting up the machine, what happens at power-on]
      pages:
        - {title: Rescue mode, asks: [fixing a system that will not start, an emergency shell], fact: ["Hold Shift to reach it.", "Which key reaches it?", "Shift"]}
        - {title: Kernel modules, asks: [loading drivers, adding hardware support], fact: ["Blocked ones are listed in deny.conf.", "Where are blocked ones listed?", "deny.conf"]}
        - {title: Init scripts, asks: [launching services automatically, starting daemons], fact: ["Each gets 90 seconds to stop.", "How long does each get to stop?", "90 seconds"]}
    - title: Disks
      asks: [drives and storage, managing space]
      pages:
        - {title: Partitioning, asks: [dividing up a drive, carving out separate areas], fact: ["The EFI area needs 512 MB.", "How much does the EFI area need?", "512 MB"]}
        - {title: RAID, asks: [surviving a drive failure, mirroring and striping], fact: ["Level 6 needs four drives.", "How many drives does level 6 need?", "four"]}
        - {title: Swap, asks: [virtual memory, what happens when RAM runs out], fact: ["The default tendency is 60.", "What is the default tendency?", "60"]}
        - {title: fsck, asks: [repairing a corrupt filesystem, checking a volume for damage], fact: ["It runs every 30 mounts.", "After how many mounts does it run?", "30"]}
    - title: Accounts
      asks: [the people who log in, managing users]
      pages:
        - {title: sudo, asks: [running a command as root, temporary admin rights], fact: ["The prompt returns after 15 minutes.", "When does the prompt return?", "15 minutes"]}
        - {title: Password ageing, asks: [forcing regular credential changes, making logins expire], fact: ["Warnings begin 7 days ahead.", "When do warnings begin?", "7 days"]}
        - {title: LDAP, asks: [a central company directory, one identity across many machines], fact: ["Lookups are cached for 600 seconds.", "How long are lookups cached?", "600 seconds"]}
    - title: Network services
      asks: [serving other computers, what the machine offers over the LAN]
      pages:
        - {title: SSH, asks: [logging in remotely, a secure terminal from afar], fact: ["It allows 6 attempts.", "How many attempts does it allow?", "6"]}
        - {title: NFS, asks: [sharing folders, mounting files from another host], fact: ["It listens on port 2049.", "Which port does it listen on?", "2049"]}
        - {title: CUPS, asks: [printing, adding a laser or inkjet], fact: ["The queue keeps 500 jobs.", "How many jobs does the queue keep?", "500"]}
        - {title: MTA, asks: [delivering email, running a mail server], fact: ["Messages bounce after 5 days.", "When do messages bounce?", "5 days"]}
- title: Puppy Owner's Wiki
  kind: wiki
  chapters:
    - title: Nutrition
      asks: [feeding, what goes in the bowl]
      pages:
        - {title: Portions, asks: [how much to give, the size of each meal], fact: ["Young pups eat four times a day.", "How many times a day do young pups eat?", "four"]}
        - {title: Toxic foods, asks: [chocolate and grapes, what is poisonous], fact: ["The sweetener xylitol is dangerous.", "Which sweetener is dangerous?", "xylitol"]}
        - {title: Weaning, asks: [coming off mother's milk, starting on solids], fact: ["It begins at 3 weeks.", "When does it begin?", "3 weeks"]}
    - title: Training
      asks: [teaching good manners, obedience]
      pages:
        - {title: Recall, asks: [coming when called, getting her to return to me], fact: ["Practise on a 10 m line.", "How long is the practice line?", "10 m"]}
        - {title: Housebreaking, asks: [stopping puddles indoors, toileting outside], fact: ["Go out every two hours.", "How often should we go out?", "two hours"]}
        - {title: Lead walking, asks: [pulling on the leash, staying at heel], fact: ["Use a harness at first.", "What should be used at first?", "harness"]}
    - title: Veterinary care
      asks: [keeping her healthy, medical matters]
      pages:
        - {title: Vaccinations, asks: [jabs, shots against disease], fact: ["The first is due at 8 weeks.", "When is the first due?", "8 weeks"]}
        - {title: Parasites, asks: [fleas and ticks, worming], fact: ["Treat every month.", "How often should I treat?", "month"]}
        - {title: Neutering, asks: [spaying, preventing litters], fact: ["Recovery takes ten days.", "How long does recovery take?", "ten days"]}
    - title: Grooming
      asks: [keeping her clean and tidy, beauty routines]
      pages:
        - {title: Claws, asks: [trimming nails, clipping toes], fact: ["Stop 2 mm short of the quick.", "How far short of the quick should I stop?", "2 mm"]}
        - {title: Moulting, asks: [shedding fur, hair all over the sofa], fact: ["It peaks in spring.", "When does it peak?", "spring"]}
        - {title: Dental hygiene, asks: [brushing teeth, bad breath], fact: ["Adults have 42 teeth.", "How many teeth do adults have?", "42"]}
- title: Tensorwell User Guide
  kind: guide
  chapters:
    - title: Preprocessing
      asks: [cleaning data first, getting inputs ready]
      pages:
        - {title: Imputation, asks: [filling in missing values, dealing with blanks], fact: ["The default strategy is median.", "What is the default strategy?", "median"]}
        - {title: Scaling, asks: [normalising numbers, putting features in the same range], fact: ["Outputs lie between 0 and 1.", "Where do outputs lie?", "0 and 1"]}
        - {title: Tokenizers, asks: [splitting text into words, chopping up sentences], fact: ["The vocabulary has 32000 entries.", "How many entries has the vocabulary?", "32000"]}
    - title: Estimators
      asks: [the learning algorithms, kinds of model]
      pages:
        - {title: Regression, asks: [predicting a number, fitting a line], fact: ["The default solver is Cholesky.", "What is the default solver?", "Cholesky"]}
        - {title: Classification, asks: [predicting a category, telling spam from real mail], fact: ["The cut-off is 0.5.", "What is the cut-off?", "0.5"]}
        - {title: Clustering, asks: [grouping unlabelled items, finding natural segments], fact: ["It restarts ten times.", "How many times does it restart?", "ten"]}
        - {title: Outlier detection, asks: [spotting anomalies, flagging unusual records], fact: ["It assumes 2% contamination.", "How much contamination does it assume?", "2%"]}
    - title: Evaluation
      asks: [judging how good it is, measuring quality]
      pages:
        - {title: Cross-validation, asks: [testing on held-out folds, rotating the train and test split], fact: ["The default is 5 folds.", "How many folds is the default?", "5"]}
        - {title: Confusion matrix, asks: [false positives and negatives, which labels get mixed up], fact: ["Rows hold the true class.", "Which class do rows hold?", "true"]}
        - {title: Hyperparameter search, asks: [finding the best settings, tuning automatically], fact: ["It tries 60 candidates.", "How many candidates does it try?", "60"]}
    - title: Deployment
      asks: [going to production, using it for real]
      pages:
        - {title: Persistence, asks: [saving a model to disk, loading it again later], fact: ["Files end in .twm.", "What do files end in?", ".twm"]}
        - {title: GPU support, asks: [using a graphics card, CUDA acceleration], fact: ["It needs 6 GB of video memory.", "How much video memory does it need?", "6 GB"]}
        - {title: Quantization, asks: [shrinking weights to 8 bits, using lower precision], fact: ["Calibration takes 200 samples.", "How many samples does calibration take?", "200"]}
    - title: End notes
      asks: [the last sections, closing material]
      pages:
        - {title: Citing, asks: [mentioning it in my paper, the BibTeX entry], fact: ["The article appeared in 2021.", "When did the article appear?", "2021"]}
        - {title: Related projects, asks: [similar libraries, alternatives to this one], fact: ["For graphs, try Nodewell.", "What should I try for graphs?", "Nodewell"]}
        - {title: Sponsors, asks: [who funds the work, financial backers], fact: ["The top tier is Platinum.", "What is the top tier?", "Platinum"]}
- title: Borough Services A to Z
  kind: help
  chapters:
    - title: Highways
      asks: [roads and pavements, the streets]
      pages:
        - {title: Potholes, asks: [damaged tarmac, a crater in the carriageway], fact: ["Those over 40 mm deep are urgent.", "Over what depth are they urgent?", "40 mm"]}
        - {title: Gritting, asks: [salting in winter, ice and snow], fact: ["The fleet has 12 lorries.", "How many lorries has the fleet?", "12"]}
        - {title: Dropped kerbs, asks: [making a driveway entrance, lowering the edge of the footpath], fact: ["An application costs £135.", "What does an application cost?", "£135"]}
    - title: Registrars
      asks: [recording life events, official family certificates]
      pages:
        - {title: Births, asks: [a new baby, recording my newborn], fact: ["You have 42 days.", "How long do I have?", "42 days"]}
        - {title: Marriages, asks: [getting wed, booking a wedding], fact: ["Bring two witnesses.", "How many witnesses are needed?", "two"]}
        - {title: Citizenship ceremonies, asks: [swearing the oath, completing naturalisation], fact: ["They are held on Wednesdays.", "When are they held?", "Wednesdays"]}
    - title: Planning
      asks: [permission to build, development control]
      pages:
        - {title: Extensions, asks: [adding a room to my house, enlarging my home], fact: ["They may project 3 metres.", "How far may they project?", "3 metres"]}
        - {title: Listed buildings, asks: [altering a historic property, heritage protection], fact: ["The borough has 418.", "How many has the borough?", "418"]}
        - {title: TPOs, asks: [cutting down a protected tree, pruning an old oak], fact: ["Fines reach £20,000.", "What do fines reach?", "£20,000"]}
    - title: Leisure
      asks: [things to do in my free time, recreation]
      pages:
        - {title: Libraries, asks: [borrowing books, finding something to read], fact: ["Loans last 21 days.", "How long do loans last?", "21 days"]}
        - {title: Pools, asks: [going swimming, lane sessions and diving], fact: ["The water is kept at 29 °C.", "How warm is the water?", "29 °C"]}
        - {title: Allotments, asks: [growing my own vegetables, renting a garden plot], fact: ["The wait is about two years.", "How long is the wait?", "two years"]}
- title: Kestrel Script Library Reference
  kind: reference
  chapters:
    - title: Built-in types
      asks: [the kinds of value available without imports, primitive data]
      pages:
        - {title: Boolean, asks: [true and false, logical values], fact: ["An empty list counts as truthy.", "What does an empty list count as?", "truthy"]}
        - {title: Decimal, asks: [exact money arithmetic, avoiding rounding errors with cents], fact: ["It keeps 34 digits.", "How many digits does it keep?", "34"]}
        - {title: Buffer, asks: [raw bytes, holding binary content], fact: ["The pool size is 8192.", "What is the pool size?", "8192"]}
        - {title: Enum, asks: [a fixed set of named constants, giving labels to a few choices], fact: ["Numbering starts at zero.", "Where does numbering start?", "zero"]}
    - title: Algorithms
      asks: [common computing recipes, standard ways to process collections]
      pages:
        - {title: sort, asks: [putting items in order, ranking a list], fact: ["Short runs under 24 items use insertion.", "Under how many items is insertion used?", "24"]}
        - {title: pqueue, asks: [always taking the smallest item next, a binary heap], fact: ["Each node has two children.", "How many children has each node?", "two"]}
        - {title: memo, asks: [caching function results, not computing the same thing twice], fact: ["It holds 256 results.", "How many results does it hold?", "256"]}
        - {title: combin, asks: [permutations, every possible arrangement], fact: ["Output is in lexicographic order.", "In what order is the output?", "lexicographic"]}
    - title: "I/O"
      asks: [reading and writing, getting data in and out]
      pages:
        - {title: stdin, asks: [asking the user to type something, keyboard entry], fact: ["The default prompt is >>.", "What is the default prompt?", ">>"]}
        - {title: tmp, asks: [scratch files, a throwaway folder], fact: ["Names have 10 random letters.", "How many random letters do names have?", "10"]}
        - {title: archive, asks: [zip and tar, unpacking a bundle], fact: ["Members may reach 4 GB.", "How large may members be?", "4 GB"]}
        - {title: path, asks: [joining directory names, getting a file's extension], fact: ["The length limit is 4096.", "What is the length limit?", "4096"]}
    - title: Multimedia
      asks: [sound and pictures, audiovisual content]
      pages:
        - {title: pcm, asks: [playing audio, WAV recordings], fact: ["The default rate is 48 kHz.", "What is the default rate?", "48 kHz"]}
        - {title: raster, asks: [resizing photos, editing pixels], fact: ["The default filter is bicubic.", "What is the default filter?", "bicubic"]}
        - {title: hsl, asks: [converting colours, hue and saturation], fact: ["Angles run up to 360.", "Up to what do angles run?", "360"]}
    - title: Runtime services
      asks: [the interpreter's own facilities, interacting with the running engine]
      pages:
        - {title: log, asks: [recording diagnostic messages, writing warnings to a journal], fact: ["The default level is notice.", "What is the default level?", "notice"]}
        - {title: reflect, asks: [inspecting objects while running, listing a value's methods], fact: ["Private names begin with a tilde.", "What do private names begin with?", "tilde"]}
        - {title: env, asks: [variables inherited from the shell, reading HOME and similar settings], fact: ["Values may be 32 KB.", "How large may values be?", "32 KB"]}
        - {title: signal, asks: [handling Ctrl-C, reacting to interrupts], fact: ["Handlers run on the main thread.", "Where do handlers run?", "main thread"]}
    - title: General information
      asks: [background on the language, facts on the project]
      pages:
        - {title: History, asks: [how it came to be, its origins], fact: ["The first version appeared in 2004.", "When did the first version appear?", "2004"]}
        - {title: What's new, asks: [the latest changes, recently added features], fact: ["Pattern matching arrived in 7.2.", "In which version did pattern matching arrive?", "7.2"]}
        - {title: Download, asks: [getting an offline copy, a PDF of these docs], fact: ["The bundle is 18 MB.", "How large is the bundle?", "18 MB"]}
        - {title: Reporting problems, asks: [filing a bug, telling someone of a mistake], fact: ["Triage happens every Monday.", "When does triage happen?", "Monday"]}
- title: Barista Pro Espresso Machine
  kind: help
  chapters:
    - title: First use
      asks: [getting started, right after unboxing]
      pages:
        - {title: Parts diagram, asks: [what each piece is called, identifying the knobs], fact: ["The tamper is item 14.", "Which item is the tamper?", "14"]}
        - {title: Priming, asks: [running water through before the first cup, filling the empty boiler], fact: ["Let 200 ml flow out.", "How much should flow out?", "200 ml"]}
        - {title: Safety precautions, asks: [avoiding burns and shocks, important warnings], fact: ["Leave 10 cm of clearance.", "How much clearance is needed?", "10 cm"]}
    - title: Brewing
      asks: [making coffee, pulling a shot]
      pages:
        - {title: Grind size, asks: [how fine the beans should be, coarse or powdery], fact: ["Start at setting 8.", "Which setting should I start at?", "8"]}
        - {title: Dose, asks: [how many grams to use, the amount in the basket], fact: ["A double takes 18 g.", "How much does a double take?", "18 g"]}
        - {title: Steam wand, asks: [frothing milk, making cappuccino foam], fact: ["Stop at 65 °C.", "At what temperature should I stop?", "65 °C"]}
    - title: Settings
      asks: [customising it, changing preferences]
      pages:
        - {title: Auto-off, asks: [shutting down when idle, the sleep timer], fact: ["The default is 20 minutes.", "What is the default?", "20 minutes"]}
        - {title: Units, asks: [Celsius or Fahrenheit, switching to ounces], fact: ["Hold Menu to change them.", "Which key changes them?", "Menu"]}
        - {title: Child lock, asks: [keeping kids from using it, disabling the buttons], fact: ["A padlock symbol appears.", "Which symbol appears?", "padlock"]}
    - title: Troubleshooting
      asks: [fixing problems, when something is wrong]
      pages:
        - {title: Leaks, asks: [a puddle on the counter, dripping], fact: ["Replace the gasket every 12 months.", "How often is the gasket replaced?", "12 months"]}
        - {title: No power, asks: [it not turning on, a dead display], fact: ["The fuse is rated 13 A.", "What is the fuse rated?", "13 A"]}
        - {title: Bitter taste, asks: [a burnt flavour, "harsh, unpleasant coffee"], fact: ["Keep extraction under 30 seconds.", "How short should extraction be?", "30 seconds"]}
- title: Mapwright ORM
  kind: guide
  chapters:
    - title: Entities
      asks: [defining my models, describing tables as classes]
      pages:
        - {title: Primary keys, asks: [unique row identifiers, auto-numbered IDs], fact: ["The default type is bigint.", "What is the default type?", "bigint"]}
        - {title: Associations, asks: [one-to-many links, relating two models], fact: ["Join tables end in _link.", "What do join tables end in?", "_link"]}
        - {title: Validators, asks: [rejecting bad values, checking data before saving], fact: ["There are 19 built in.", "How many are built in?", "19"]}
        - {title: Soft deletes, asks: [hiding rows instead of erasing them, a recycle bin for records], fact: ["The column is removed_at.", "What is the column called?", "removed_at"]}
    - title: Retrieval
      asks: [reading from the database, getting records out]
      pages:
        - {title: Predicates, asks: [filtering rows, where conditions], fact: ["A list may hold 1000 values.", "How many values may a list hold?", "1000"]}
        - {title: Eager loading, asks: ["avoiding the N+1 problem", fetching related records up front], fact: ["It goes three levels deep.", "How deep does it go?", "three"]}
        - {title: Raw SQL, asks: [writing statements by hand, bypassing the query builder], fact: ["Placeholders use a colon.", "What do placeholders use?", "colon"]}
    - title: Writes
      asks: [changing stored data, saving records]
      pages:
        - {title: Transactions, asks: [all-or-nothing changes, commit and rollback], fact: ["Deadlocks are retried twice.", "How often are deadlocks retried?", "twice"]}
        - {title: Bulk insert, asks: [adding thousands of rows at once, mass importing], fact: ["A chunk holds 750 rows.", "How many rows does a chunk hold?", "750"]}
        - {title: Optimistic locking, asks: [two people editing the same record, detecting conflicting updates], fact: ["The counter is named rev.", "What is the counter named?", "rev"]}
    - title: Tooling
      asks: [helper commands, developer utilities]
      pages:
        - {title: Migrations, asks: [evolving the schema, adding a column later], fact: ["State is kept in mw_versions.", "Where is state kept?", "mw_versions"]}
        - {title: Seeders, asks: [loading sample data, filling a fresh database with examples], fact: ["They run in alphabetical order.", "In which order do they run?", "alphabetical"]}
        - {title: Introspection, asks: [generating classes from existing tables, adopting a legacy database], fact: ["Output goes to gen.", "Where does output go?", "gen"]}
- title: Clinic Medicines Formulary
  kind: reference
  chapters:
    - title: Cardiovascular
      asks: [the heart and circulation, drugs for arteries and veins]
      pages:
        - {title: Anticoagulants, asks: [blood thinners, preventing clots], fact: ["The monitoring clinic is on Tuesday.", "When is the monitoring clinic?", "Tuesday"]}
        - {title: Antihypertensives, asks: [lowering blood pressure, tablets for a high cuff reading], fact: ["The guidance code is CV-2.", "What is the guidance code?", "CV-2"]}
        - {title: Statins, asks: [reducing cholesterol, controlling lipids], fact: ["The review is due in June.", "When is the review due?", "June"]}
    - title: Respiratory
      asks: [the lungs, breathing problems]
      pages:
        - {title: Bronchodilators, asks: [asthma inhalers, relieving a wheeze], fact: ["Spacers are kept in Cupboard 4.", "Where are spacers kept?", "Cupboard 4"]}
        - {title: Antihistamines, asks: [hay fever, allergy tablets], fact: ["The list has six products.", "How many products has the list?", "six"]}
        - {title: Antitussives, asks: [stopping a cough, syrup for a tickly throat], fact: ["They are classed as amber.", "How are they classed?", "amber"]}
    - title: Gastrointestinal
      asks: [the digestive system, stomach and bowels]
      pages:
        - {title: Antacids, asks: [heartburn, reflux after meals], fact: ["Stock is counted weekly.", "How often is stock counted?", "weekly"]}
        - {title: Laxatives, asks: [constipation, being unable to pass stools], fact: ["The leaflet is number 31.", "What number is the leaflet?", "31"]}
        - {title: Antiemetics, asks: [nausea, stopping vomiting], fact: ["Ask Ward 9 for supplies at night.", "Whom do I ask at night?", "Ward 9"]}
    - title: Prescribing
      asks: [issuing medicines, writing scripts]
      pages:
        - {title: Paediatrics, asks: [doses for children, treating babies and toddlers], fact: ["Record weight in kilograms.", "In what is weight recorded?", "kilograms"]}
        - {title: Renal impairment, asks: [weak kidneys, patients on dialysis], fact: ["Call extension 4417.", "Which extension should I call?", "4417"]}
        - {title: Interactions, asks: [drugs that clash, unsafe combinations], fact: ["Serious ones are marked with a black dot.", "How are serious ones marked?", "black dot"]}
        - {title: Adverse reactions, asks: [side effects, reporting harm from a tablet], fact: ["Use form AR1.", "Which form is used?", "AR1"]}
- title: Beacon Observability Docs
  kind: reference
  chapters:
    - title: Ingestion
      asks: [getting data in, collecting telemetry]
      pages:
        - {title: Agents, asks: [the collector installed on each host, the daemon that ships data], fact: ["It uses about 80 MB of memory.", "How much memory does it use?", "80 MB"]}
        - {title: Parsers, asks: [extracting fields from log lines, structuring plain text], fact: ["A rule may run for 50 ms.", "How long may a rule run?", "50 ms"]}
        - {title: Sampling, asks: [keeping only a fraction, dropping some events to save money], fact: ["The default keeps one in ten.", "How many does the default keep?", "one in ten"]}
    - title: Visualisation
      asks: [seeing my data, graphs and displays]
      pages:
        - {title: Heatmaps, asks: [coloured grids of density, showing distribution as shades], fact: ["They use 30 buckets.", "How many buckets do they use?", "30"]}
        - {title: Gauges, asks: [a dial for one number, a speedometer look], fact: ["The arc spans 240 degrees.", "How much does the arc span?", "240 degrees"]}
        - {title: Traces, asks: [following one request across services, the timeline of spans], fact: ["They are kept for 15 days.", "How long are they kept?", "15 days"]}
    - title: Alerting
      asks: [being told when things break, warnings on trouble]
      pages:
        - {title: Thresholds, asks: [firing above a set value, defining how high is too high], fact: ["They are evaluated every minute.", "How often are they evaluated?", "minute"]}
        - {title: Silences, asks: [muting during maintenance, pausing notifications], fact: ["The longest lasts one week.", "How long does the longest last?", "one week"]}
        - {title: On-call rotations, asks: [who gets woken at night, the duty schedule], fact: ["Handover is at 10:00.", "When is handover?", "10:00"]}
        - {title: Postmortems, asks: [reviewing an outage afterwards, writing up lessons learned], fact: ["A draft is due in five days.", "When is a draft due?", "five days"]}
    - title: Resources
      asks: [additional material, other helpful things]
      pages:
        - {title: Terminology, asks: [what the words mean, definitions], fact: ["A series is one labelled stream.", "What is one labelled stream called?", "series"]}
        - {title: Known issues, asks: [bugs not yet fixed, current limitations], fact: ["The export fault is tracked as BC-812.", "How is the export fault tracked?", "BC-812"]}
        - {title: Pricing, asks: [what it costs, plans and fees], fact: ["Each host is $12 a month.", "What does each host cost a month?", "$12"]}
        - {title: Contact, asks: [reaching a human, phoning support], fact: ["Lines open at 7 am.", "When do lines open?", "7 am"]}
- title: Home Insurance Policy Booklet
  kind: handbook
  chapters:
    - title: Perils
      asks: [what events are covered, the disasters I am protected from]
      pages:
        - {title: Escape of water, asks: [a burst pipe, a leaking washing machine], fact: ["Tracing is paid up to £5,000.", "Up to how much is tracing paid?", "£5,000"]}
        - {title: Subsidence, asks: [the ground sinking, cracks from shifting foundations], fact: ["You pay the first £1,000.", "How much do I pay first?", "£1,000"]}
        - {title: Theft, asks: [burglary, having things stolen], fact: ["Tell the police within 24 hours.", "How soon must the police be told?", "24 hours"]}
        - {title: Storm, asks: [high winds, a gale taking the roof off], fact: ["Gusts must exceed 55 mph.", "What must gusts exceed?", "55 mph"]}
    - title: Optional extras
      asks: [add-ons, more cover I can buy]
      pages:
        - {title: Valuables, asks: [jewellery and watches, expensive art], fact: ["List anything above £1,500.", "Above what must items be listed?", "£1,500"]}
        - {title: Pedal cycles, asks: [my bike, an electric bicycle], fact: ["Use a gold-rated lock.", "Which lock must be used?", "gold-rated"]}
        - {title: Legal expenses, asks: [solicitor's fees, the cost of going to court], fact: ["The limit is £75,000.", "What is the limit?", "£75,000"]}
    - title: Claims
      asks: [asking for a payout, what to do after a loss]
      pages:
        - {title: Excess, asks: [the part I pay myself, the deductible], fact: ["The standard sum is £250.", "What is the standard sum?", "£250"]}
        - {title: Evidence, asks: [receipts and photos, proving what I owned], fact: ["Send it within 30 days.", "How soon must it be sent?", "30 days"]}
        - {title: Alternative accommodation, asks: [a hotel while repairs are done, somewhere else to live], fact: ["It is paid for up to 18 months.", "For how long is it paid?", "18 months"]}
    - title: General conditions
      asks: [the overall rules, the contract's standard terms]
      pages:
        - {title: Cooling-off, asks: [changing my mind after buying, cancelling straight away], fact: ["You have 14 days.", "How long do I have?", "14 days"]}
        - {title: Renewal, asks: [continuing for another year, what happens at expiry], fact: ["We write three weeks ahead.", "How far ahead do you write?", "three weeks"]}
        - {title: Unoccupancy, asks: [leaving the house empty, being away for months], fact: ["Cover narrows after 60 days.", "When does cover narrow?", "60 days"]}
- title: Nib Text Editor Manual
  kind: guide
  chapters:
    - title: Editing
      asks: [changing text, modifying a document]
      pages:
        - {title: Kill ring, asks: [cut and paste, the clipboard history], fact: ["It holds 60 entries.", "How many entries does it hold?", "60"]}
        - {title: Undo tree, asks: [taking back a mistake, returning to an earlier state], fact: ["It keeps 1000 changes.", "How many changes does it keep?", "1000"]}
        - {title: Multiple cursors, asks: [typing in several places at once, having many carets], fact: ["Add one with Alt-click.", "How is one added?", "Alt-click"]}
        - {title: Snippets, asks: [expanding abbreviations, inserting boilerplate], fact: ["Stops are marked with $1.", "How are stops marked?", "$1"]}
    - title: Motion
      asks: [moving around a file, getting to a place quickly]
      pages:
        - {title: Incremental search, asks: [finding a word as I type, looking for text], fact: ["Start it with Ctrl-S.", "Which key starts it?", "Ctrl-S"]}
        - {title: Marks, asks: [saving a spot to return to, remembered positions], fact: ["There are 26 per file.", "How many are there per file?", "26"]}
        - {title: Goto definition, asks: [jumping to where a function is declared, locating a symbol's source], fact: ["The key is F12.", "What is the key?", "F12"]}
    - title: Display
      asks: [what is on screen, the look of the window]
      pages:
        - {title: Splits, asks: [two files side by side, dividing into panes], fact: ["The narrowest is 20 columns.", "What is the narrowest?", "20 columns"]}
        - {title: Folding, asks: [collapsing blocks, hiding a function's body], fact: ["The default method is indent.", "What is the default method?", "indent"]}
        - {title: Themes, asks: [dark mode, colour schemes], fact: ["The default is Slate.", "What is the default?", "Slate"]}
    - title: Customisation
      asks: [making it my own, personal preferences]
      pages:
        - {title: Keymaps, asks: [changing shortcuts, rebinding hotkeys], fact: ["The leader is Space.", "What is the leader?", "Space"]}
        - {title: Plugins, asks: [installing extensions, third-party add-ons], fact: ["They load from nib/pack.", "Where do they load from?", "nib/pack"]}
        - {title: Autosave, asks: [not losing work in a crash, writing to disk periodically], fact: ["It runs every 300 keystrokes.", "After how many keystrokes does it run?", "300"]}
    - title: End matter
      asks: [the closing pages, the last sections]
      pages:
        - {title: Cheat sheet, asks: [a one-page summary, a printable quick reference], fact: ["It lists 72 commands.", "How many commands does it list?", "72"]}
        - {title: Copying, asks: [the licence, my rights to share the program], fact: ["The terms are MIT.", "What are the terms?", "MIT"]}
        - {title: Concept index, asks: [an alphabetical list of subjects, looking up a topic from A to Z], fact: ["It has 940 entries.", "How many entries has it?", "940"]}
- title: Starfreight Pilot's Wiki
  kind: wiki
  chapters:
    - title: Ship systems
      asks: [the parts of my spacecraft, onboard equipment]
      pages:
        - {title: Propulsion, asks: [engines and thrusters, going faster], fact: ["The ion drive gives 40 kN.", "How much does the ion drive give?", "40 kN"]}
        - {title: Shields, asks: [absorbing enemy fire, my defensive barrier], fact: ["They recharge after 6 seconds.", "When do they recharge?", "6 seconds"]}
        - {title: Life support, asks: [oxygen for the crew, keeping air breathable], fact: ["Reserves last 25 minutes.", "How long do reserves last?", "25 minutes"]}
    - title: Careers
      asks: [ways to earn credits, jobs I can do]
      pages:
        - {title: Mining, asks: [digging ore from asteroids, extracting minerals], fact: ["The richest belt is at Tau Verge.", "Where is the richest belt?", "Tau Verge"]}
        - {title: Bounty hunting, asks: [chasing wanted criminals, rewards for killing pirates], fact: ["A licence costs 8,000 credits.", "What does a licence cost?", "8,000 credits"]}
        - {title: Smuggling, asks: [carrying illegal goods, sneaking contraband past customs], fact: ["Scans reach 2 km.", "How far do scans reach?", "2 km"]}
        - {title: Salvage, asks: [stripping wrecks, collecting debris], fact: ["It needs a class 3 cutter.", "Which cutter does it need?", "class 3"]}
    - title: Multiplayer
      asks: [playing with others, going online together]
      pages:
        - {title: Squadrons, asks: [joining a guild, forming a clan], fact: ["Each takes 50 members.", "How many members does each take?", "50"]}
        - {title: Voice chat, asks: [talking over a microphone, speaking to teammates], fact: ["Hold V to transmit.", "Which key transmits?", "V"]}
        - {title: Leaderboards, asks: [the top rankings, who has the highest score], fact: ["They reset every quarter.", "How often do they reset?", "quarter"]}
    - title: Technical
      asks: [computer matters, running the game itself]
      pages:
        - {title: Save files, asks: [where my progress is stored, backing up my campaign], fact: ["There are 12 slots.", "How many slots are there?", "12"]}
        - {title: Mods, asks: [fan-made content, community add-ons], fact: ["The loader is called Airlock.", "What is the loader called?", "Airlock"]}
        - {title: Frame rate, asks: [stuttering graphics, making it run smoothly], fact: ["The cap is 144.", "What is the cap?", "144"]}
- title: Pocketkit Mobile SDK
  kind: guide
  chapters:
    - title: Device APIs
      asks: [using the phone's hardware, built-in sensors]
      pages:
        - {title: Geolocation, asks: [finding where the user is, GPS coordinates], fact: ["Coarse accuracy is 3 km.", "What is coarse accuracy?", "3 km"]}
        - {title: Haptics, asks: [vibration, making it buzz], fact: ["A pulse lasts 15 ms.", "How long does a pulse last?", "15 ms"]}
        - {title: Biometrics, asks: [fingerprint unlock, face recognition], fact: ["It locks after five failures.", "After how many failures does it lock?", "five"]}
    - title: Interaction
      asks: [responding to the user, handling input]
      pages:
        - {title: Gestures, asks: [swipes and pinches, detecting a long press], fact: ["A hold registers after 500 ms.", "When does a hold register?", "500 ms"]}
        - {title: Animations, asks: [smooth transitions, making things move and fade], fact: ["The default curve is ease-out.", "What is the default curve?", "ease-out"]}
        - {title: Deep links, asks: [opening a screen from a URL, launching the app from a web address], fact: ["Declare them in routes.toml.", "Where are they declared?", "routes.toml"]}
    - title: Background work
      asks: [running while the app is closed, activity out of sight]
      pages:
        - {title: Push, asks: [sending notifications, alerts on the lock screen], fact: ["Payloads may be 4 KB.", "How large may payloads be?", "4 KB"]}
        - {title: Offline sync, asks: [working without a connection, catching up when signal returns], fact: ["The queue holds 2000 changes.", "How many changes does the queue hold?", "2000"]}
        - {title: Power budget, asks: [battery drain, saving energy], fact: ["Each wake gets 25 seconds.", "How long does each wake get?", "25 seconds"]}
    - title: Publishing
      asks: [releasing my app, getting it to customers]
      pages:
        - {title: Store review, asks: [getting approved, why a submission is rejected], fact: ["It usually takes two days.", "How long does it usually take?", "two days"]}
        - {title: Beta tracks, asks: [early access for testers, trying a build on a few volunteers], fact: ["A group may have 400 people.", "How many people may a group have?", "400"]}
        - {title: In-app purchases, asks: [selling upgrades, charging for premium features], fact: ["The commission is 15%.", "What is the commission?", "15%"]}
        - {title: Crash reports, asks: [why it closed unexpectedly, stack traces from the field], fact: ["They are kept for 90 days.", "How long are they kept?", "90 days"]}
- title: Business Travel and Expenses Policy
  kind: handbook
  chapters:
    - title: Transport
      asks: [getting there, making the journey]
      pages:
        - {title: Airfare, asks: [booking flights, flying business class], fact: ["Upgrades are allowed above 7 hours.", "Above what duration are upgrades allowed?", "7 hours"]}
        - {title: Mileage, asks: [using my own car, being repaid for fuel], fact: ["The rate is 45p.", "What is the rate?", "45p"]}
        - {title: Rail, asks: [going by train, buying a sleeper ticket], fact: ["Book 10 days ahead.", "How far ahead should I book?", "10 days"]}
    - title: Subsistence
      asks: [living costs while away, day-to-day spending on a trip]
      pages:
        - {title: Per diem, asks: [the daily meal allowance, how much I get for food], fact: ["The domestic sum is £38.", "What is the domestic sum?", "£38"]}
        - {title: Lodging, asks: [hotels, staying overnight], fact: ["The nightly cap is £160.", "What is the nightly cap?", "£160"]}
        - {title: Incidentals, asks: [laundry and tips, small sundry costs], fact: ["Up to £5 needs no proof.", "How much needs no proof?", "£5"]}
    - title: Reimbursement
      asks: [getting my money back, being repaid]
      pages:
        - {title: Receipts, asks: [proof of purchase, a lost till slip], fact: ["Scans must be 300 dpi.", "What resolution must scans be?", "300 dpi"]}
        - {title: Approvals, asks: [who signs off, getting my manager's OK], fact: ["Directors sign above £2,000.", "Above what do directors sign?", "£2,000"]}
        - {title: Advances, asks: [cash before I leave, funds up front], fact: ["Settle within 15 days.", "How soon must I settle?", "15 days"]}
    - title: Duty of care
      asks: [keeping staff safe abroad, the employer's responsibility for my welfare]
      pages:
        - {title: High-risk destinations, asks: [visiting dangerous countries, going to a war zone], fact: ["Fill in form TR7.", "Which form must be filled in?", "TR7"]}
        - {title: Immunisations, asks: [vaccines, jabs for the tropics], fact: ["See the nurse six weeks before.", "When should I see the nurse?", "six weeks"]}
        - {title: Emergency line, asks: [whom to phone in a crisis, the 24-hour helpline], fact: ["Quote reference NX-204.", "Which reference should I quote?", "NX-204"]}
- title: Portico Web Server
  kind: reference
  chapters:
    - title: Serving content
      asks: [delivering pages, hosting a website]
      pages:
        - {title: Virtual hosts, asks: [several domains on one machine, running more than one site], fact: ["The fallback block is _default.", "What is the fallback block?", "_default"]}
        - {title: Autoindex, asks: [listing a folder's files, directory browsing], fact: ["Names are cut at 50 characters.", "Where are names cut?", "50"]}
        - {title: MIME types, asks: [telling browsers what kind of file it is, mapping extensions to formats], fact: ["Unknown files are sent as octet-stream.", "How are unknown files sent?", "octet-stream"]}
        - {title: Error documents, asks: [a custom 404 page, what visitors see when something is missing], fact: ["They must exceed 512 bytes.", "What size must they exceed?", "512 bytes"]}
    - title: Proxying
      asks: [forwarding to a backend, sitting in front of an app]
      pages:
        - {title: Upstreams, asks: [the pool of application machines, balancing over several targets], fact: ["The default method is round robin.", "What is the default method?", "round robin"]}
        - {title: WebSockets, asks: [two-way live connections, real-time channels], fact: ["Pings go out every 54 seconds.", "How often do pings go out?", "54 seconds"]}
        - {title: Timeouts, asks: [giving up on a slow reply, how long it waits], fact: ["The read limit is 75 seconds.", "What is the read limit?", "75 seconds"]}
    - title: Hardening
      asks: [locking it down, making it more secure]
      pages:
        - {title: ACME, asks: [free automatic certificates, renewing HTTPS without effort], fact: ["Renewal starts 30 days early.", "How early does renewal start?", "30 days"]}
        - {title: Basic auth, asks: [password-protecting an area, asking visitors to log in], fact: ["The realm defaults to Restricted.", "What does the realm default to?", "Restricted"]}
        - {title: CORS, asks: [letting other sites' scripts call mine, cross-origin requests], fact: ["Preflights are cached for two hours.", "How long are preflights cached?", "two hours"]}
        - {title: Deny lists, asks: [banning an IP address, blocking abusive visitors], fact: ["A list holds 10000 ranges.", "How many ranges does a list hold?", "10000"]}
    - title: Introduction
      asks: [the opening overview, where a newcomer begins]
      pages:
        - {title: Installing, asks: [setting it up on my machine, getting the package], fact: ["The binary lands in /opt/portico.", "Where does the binary land?", "/opt/portico"]}
        - {title: Upgrading, asks: [moving to a newer version, replacing an old release], fact: ["Send USR2 to swap binaries.", "Which signal swaps binaries?", "USR2"]}
        - {title: Frequently asked questions, asks: [common queries, answers to what everyone wonders], fact: ["The mascot is a heron.", "What is the mascot?", "heron"]}
- title: The Home Baker's Companion
  kind: guide
  chapters:
    - title: Ingredients
      asks: [what goes in, things to buy for the pantry]
      pages:
        - {title: Leavening, asks: [yeast and soda, what makes it rise], fact: ["A sachet holds 7 g.", "How much does a sachet hold?", "7 g"]}
        - {title: Fats, asks: [butter and oil, lard or margarine], fact: ["Chill them to 4 °C.", "How cold should they be?", "4 °C"]}
        - {title: Sweeteners, asks: [sugar and honey, using syrup], fact: ["Demerara has coarse crystals.", "What crystals does demerara have?", "coarse"]}
    - title: Techniques
      asks: [methods and skills, how to do each step]
      pages:
        - {title: Kneading, asks: [working the dough by hand, developing gluten], fact: ["Keep going for 12 minutes.", "How long should I keep going?", "12 minutes"]}
        - {title: Lamination, asks: [making flaky layers, folding croissant pastry], fact: ["Give it three turns.", "How many turns does it get?", "three"]}
        - {title: Piping, asks: [decorating with icing, squeezing cream through a nozzle], fact: ["Fill the bag halfway.", "How full should the bag be?", "halfway"]}
        - {title: Tempering, asks: [getting chocolate glossy, melting cocoa so it snaps], fact: ["Work it at 31 °C.", "At what temperature is it worked?", "31 °C"]}
    - title: Special diets
      asks: [cooking for restrictions, catering for intolerances]
      pages:
        - {title: Vegan, asks: [avoiding eggs and dairy, plant-based swaps], fact: ["Use aquafaba for meringue.", "What is used for meringue?", "aquafaba"]}
        - {title: Coeliac, asks: [wheat-free recipes, going without gluten], fact: ["Bind with psyllium.", "What should I bind with?", "psyllium"]}
        - {title: Low sodium, asks: [cutting down on salt, less seasoning for blood pressure], fact: ["Use at most 4 g a loaf.", "How much may a loaf have?", "4 g"]}
    - title: Reference tables
      asks: [handy charts, quick look-up figures]
      pages:
        - {title: Conversions, asks: [cups to grams, metric and imperial], fact: ["A stick weighs 113 g.", "What does a stick weigh?", "113 g"]}
        - {title: Shelf life, asks: [how long things keep, when it goes stale], fact: ["Rye lasts six days.", "How long does rye last?", "six days"]}
        - {title: Altitude, asks: [baking in the mountains, adjusting for thin air], fact: ["Changes start at 900 m.", "Where do changes start?", "900 m"]}
- title: Learn Shell Scripting with Brine
  kind: guide
  chapters:
    - title: Basics
      asks: [the fundamentals, elementary ideas]
      pages:
        - {title: Shebang, asks: [the first line of a script, choosing the interpreter], fact: ["It may be 127 characters long.", "How long may it be?", "127"]}
        - {title: Variables, asks: [storing a value under a name, assignment], fact: ["Constants are declared with fixed.", "How are constants declared?", "fixed"]}
        - {title: Quoting, asks: [handling spaces in arguments, escaping special characters], fact: ["Nothing expands inside apostrophes.", "Inside what does nothing expand?", "apostrophes"]}
        - {title: Globbing, asks: [wildcards in filenames, matching with an asterisk], fact: ["Recursion is written **.", "How is recursion written?", "**"]}
    - title: Streams
      asks: [input and output, where text flows]
      pages:
        - {title: Pipes, asks: [feeding one command into another, chaining programs], fact: ["The status comes from the last stage.", "Which stage gives the status?", "last"]}
        - {title: Redirection, asks: [sending results to a file, discarding error messages], fact: ["Append with >>.", "How do I append?", ">>"]}
        - {title: Here-docs, asks: [multi-line inline text, embedding a block of lines], fact: ["The usual marker is END.", "What is the usual marker?", "END"]}
    - title: Processes
      asks: [running programs, managing what is executing]
      pages:
        - {title: Job control, asks: [putting a task in the background, suspending and resuming], fact: ["Up to 64 may be tracked.", "How many may be tracked?", "64"]}
        - {title: Traps, asks: [cleaning up on exit, catching Ctrl-C], fact: ["Handlers nest four deep.", "How deep do handlers nest?", "four"]}
        - {title: Subshells, asks: [isolating changes in a child, grouping in parentheses], fact: ["The depth is held in BR_LEVEL.", "Where is the depth held?", "BR_LEVEL"]}
    - title: Good practice
      asks: [writing better scripts, recommended habits]
      pages:
        - {title: Portability, asks: [working on any Unix, POSIX compatibility], fact: ["Check with the --plain flag.", "Which flag checks it?", "--plain"]}
        - {title: Debugging, asks: [finding out why it fails, tracing each line], fact: ["Traced lines begin with a plus.", "What do traced lines begin with?", "plus"]}
        - {title: Style guide, asks: [naming and indentation, layout conventions], fact: ["Indent by two spaces.", "By how many spaces do I indent?", "two"]}
        - {title: Exercises, asks: [problems to try myself, homework tasks], fact: ["There are 40 in all.", "How many are there?", "40"]}
- title: Learner Driver's Handbook
  kind: handbook
  chapters:
    - title: Licensing
      asks: [being allowed to drive, getting my permit]
      pages:
        - {title: Eyesight, asks: [needing glasses, the vision standard], fact: ["Read a plate from 20 metres.", "From how far must I read a plate?", "20 metres"]}
        - {title: Theory test, asks: [the multiple-choice exam, the written questions], fact: ["The pass mark is 43.", "What is the pass mark?", "43"]}
        - {title: Endorsements, asks: [penalty points, offences on my record], fact: ["They stay for four years.", "How long do they stay?", "four years"]}
    - title: Manoeuvres
      asks: [handling the car, tricky moves]
      pages:
        - {title: Overtaking, asks: [passing a slower vehicle, getting ahead of a lorry], fact: ["Give cyclists 1.5 metres.", "How much room do cyclists get?", "1.5 metres"]}
        - {title: Reversing, asks: [going backwards, backing round a corner], fact: ["Keep to walking pace.", "What speed should I keep to?", "walking pace"]}
        - {title: Hill starts, asks: [pulling away on a slope, not rolling down a gradient], fact: ["Hold about 1500 rpm.", "Which engine speed should I hold?", "1500 rpm"]}
    - title: Junctions
      asks: [where roads meet, intersections]
      pages:
        - {title: Roundabouts, asks: [traffic circles, choosing a lane at a rotary], fact: ["Give way to the right.", "To which side do I give way?", "right"]}
        - {title: Level crossings, asks: [going over railway tracks, barriers for trains], fact: ["The first light is amber.", "Which light comes first?", "amber"]}
        - {title: Slip roads, asks: [joining a motorway, merging from a ramp], fact: ["Exit markers are 100 yards apart.", "How far apart are exit markers?", "100 yards"]}
    - title: Adverse conditions
      asks: [bad weather, difficult circumstances]
      pages:
        - {title: Fog, asks: [mist, poor visibility by day], fact: ["Use rear lamps under 100 metres.", "Under what distance are rear lamps used?", "100 metres"]}
        - {title: Skids, asks: [sliding on ice, losing grip], fact: ["Stopping takes ten times longer.", "How much longer does stopping take?", "ten times"]}
        - {title: Fatigue, asks: [feeling sleepy, being tired at the wheel], fact: ["Rest every two hours.", "How often should I rest?", "two hours"]}
- title: Prism Game Engine Manual
  kind: reference
  chapters:
    - title: Rendering
      asks: [drawing graphics, what appears on screen]
      pages:
        - {title: Shaders, asks: [writing GPU programs, custom surface effects], fact: ["Each may sample 16 textures.", "How many textures may each sample?", "16"]}
        - {title: Lighting, asks: [lamps and shadows, illuminating a scene], fact: ["The sun uses four cascades.", "How many cascades does the sun use?", "four"]}
        - {title: Particles, asks: [smoke and sparks, fire effects], fact: ["An emitter holds 5000.", "How many does an emitter hold?", "5000"]}
        - {title: LOD, asks: [simpler models at a distance, reducing detail far away], fact: ["There may be eight levels.", "How many levels may there be?", "eight"]}
    - title: Physics
      asks: [simulating motion, realistic forces]
      pages:
        - {title: Colliders, asks: [detecting when things touch, hit boxes], fact: ["The skin is 0.01 units thick.", "How thick is the skin?", "0.01"]}
        - {title: Joints, asks: [hinges and springs, connecting two bodies], fact: ["The solver makes six passes.", "How many passes does the solver make?", "six"]}
        - {title: Raycasts, asks: [testing line of sight, finding what a beam hits], fact: ["The default reach is 1000 units.", "What is the default reach?", "1000"]}
    - title: Gameplay
      asks: [the logic of play, rules and behaviour]
      pages:
        - {title: Navmesh, asks: [pathfinding, enemies walking around obstacles], fact: ["The steepest slope is 45 degrees.", "What is the steepest slope?", "45 degrees"]}
        - {title: Prefabs, asks: [reusable object templates, spawning copies of a thing], fact: ["Files end in .pfb.", "What do files end in?", ".pfb"]}
        - {title: Input maps, asks: [gamepad and keyboard controls, binding buttons to actions], fact: ["The dead zone is 0.2.", "What is the dead zone?", "0.2"]}
    - title: Shipping
      asks: [releasing my title, getting it to players]
      pages:
        - {title: Export presets, asks: [building for consoles, packaging for each platform], fact: ["They are kept in targets.cfg.", "Where are they kept?", "targets.cfg"]}
        - {title: Royalties, asks: [the share of revenue I owe, what the makers charge], fact: ["The rate is 3%.", "What is the rate?", "3%"]}
        - {title: Third-party notices, asks: [licences of bundled libraries, the attributions I must include], fact: ["The list names 58 components.", "How many components does the list name?", "58"]}
- title: Museum Volunteers' Wiki
  kind: wiki
  chapters:
    - title: Front of house
      asks: [dealing with visitors, public-facing duties]
      pages:
        - {title: Admissions desk, asks: [selling tickets, working the till], fact: ["The float is £120.", "How much is the float?", "£120"]}
        - {title: Cloakroom, asks: [storing coats and bags, looking after umbrellas], fact: ["There are 90 pegs.", "How many pegs are there?", "90"]}
        - {title: Tours, asks: [guiding a group, showing people round], fact: ["Each lasts 50 minutes.", "How long does each last?", "50 minutes"]}
    - title: Collections
      asks: [the objects we hold, our artefacts]
      pages:
        - {title: Accessioning, asks: [registering a newly donated item, giving an object its number], fact: ["Labels are written in pencil.", "What are labels written in?", "pencil"]}
        - {title: Conservation, asks: [repairing old pieces, preventing decay], fact: ["Humidity is held at 50%.", "What is humidity held at?", "50%"]}
        - {title: Loans, asks: [lending to other institutions, borrowing an exhibit], fact: ["Ask nine months ahead.", "How far ahead must one ask?", "nine months"]}
    - title: Your role
      asks: [being a helper here, what is expected of me]
      pages:
        - {title: Rota, asks: [when my shifts are, swapping a day], fact: ["It is posted on the 20th.", "When is it posted?", "20th"]}
        - {title: Perks, asks: [discounts I get, free treats and benefits], fact: ["The café takes off 25%.", "How much does the café take off?", "25%"]}
        - {title: Safeguarding, asks: [protecting children, concerns over a vulnerable person], fact: ["Checks are renewed every three years.", "How often are checks renewed?", "three years"]}
    - title: Premises
      asks: [the building, our site]
      pages:
        - {title: Closing up, asks: [locking the doors at night, setting the alarm], fact: ["The last sweep is at 17:15.", "When is the last sweep?", "17:15"]}
        - {title: Step-free access, asks: [wheelchair routes, ramps and lifts], fact: ["Use the Garden Gate.", "Which entrance is used?", "Garden Gate"]}
        - {title: Venue hire, asks: [renting the hall, holding a private party], fact: ["It seats 140.", "How many does it seat?", "140"]}
