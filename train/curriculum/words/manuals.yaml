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
