# Screens of back-office, database, reporting, developer and documentation tools: controls and lay asks for each; model-written.
- title: Query console
  controls:
    - [button, Execute, "", [Run what I typed, Send this statement to the database]]
    - [button, Explain, "", [Show how the engine will go about it, "Why is this so slow?"]]
    - [button, Beautify, "", [Tidy up the indentation, Make my code easier to read]]
    - [button, Commit, Transaction, [Make my changes permanent, Lock in these edits for good]]
    - [button, Rollback, Transaction, [Undo everything since I began, Throw away my pending changes]]
    - [field, Limit, "", ["Give me no more than {} rows", "Stop after {} results"], ["50", "200", "1000"]]
    - [select, Connection, "", ["Talk to the {} server", "Point this at {}"], [Staging, Production, Analytics]]
    - [link, History, "", ["What did I run earlier?", See my past statements]]
- title: Table structure
  controls:
    - [link, DDL, "", [Show the statement that creates this, See the definition as code]]
    - [link, Foreign keys, "", ["How does it link to other tables?", See what it refers to]]
    - [link, Indexes, "", ["What speeds up lookups here?", See the structures that make searching fast]]
    - [link, Triggers, "", ["What fires when a row changes?", See the automatic reactions to inserts]]
    - [button, Truncate, "", [Empty it but keep the columns, Wipe out all the rows]]
    - [button, Drop, "", [Delete the whole table for good, Get rid of this table entirely]]
    - [button, Vacuum, "", [Reclaim wasted disk space, Compact the storage]]
    - [field, Comment, "", ["Describe it as {}", "Attach the note {}"], [legacy orders, one row per visit, nightly import]]
- title: Column definition
  controls:
    - [field, Identifier, "", ["Call it {}", "Name the column {}"], ["ship_date", "unit_cost", "region_id"]]
    - [select, Datatype, "", ["It should hold {} values", "Store it as {}"], [integer, text, boolean]]
    - [field, Default, "", ["Use {} when nothing is given", "Fall back on {}"], ["0", pending, "false"]]
    - [field, Max length, "", ["Allow up to {} characters", "Cap the text at {} letters"], ["40", "255", "12"]]
    - [checkbox, Nullable, "", [It may be left empty, Allow blanks here]]
    - [checkbox, Unique, "", [Forbid duplicates, No two rows may share a value]]
    - [checkbox, Auto-increment, "", [Number new rows by itself, Count up for each added record]]
    - [button, Apply, "", [Make the change now, Save this column]]
- title: Result grid
  controls:
    - [button, Transpose, "", [Swap rows and columns, Turn the table on its side]]
    - [button, Refetch, "", [Load the latest data, Bring these results up to date]]
    - [button, Freeze header, "", [Keep the titles visible as I scroll, Pin the top row]]
    - [button, Autofit, "", [Size the columns to their contents, Widen cells so nothing is cut off]]
    - [checkbox, Distinct, "", [Hide repeated rows, Show each value only once]]
    - [field, Offset, "", ["Skip the first {} rows", "Start after {} records"], ["20", "100", "500"]]
    - [select, Order by, "", ["Sort on {}", "Arrange the rows according to {}"], [created, price, surname]]
    - [link, CSV, "", [Download this for a spreadsheet, Get a comma-separated file]]
- title: Import wizard
  controls:
    - [select, Delimiter, "", ["Values are separated with a {}", "Split each line at every {}"], [Comma, Tab, Semicolon]]
    - [select, Encoding, "", ["The character set is {}", "Read the text as {}"], [UTF-8, Latin-1, Shift JIS]]
    - [checkbox, Header row, "", [The first line holds column names, The file starts with titles]]
    - [checkbox, Upsert, "", [Update existing records and add the rest, Overwrite matches instead of duplicating them]]
    - [checkbox, Trim whitespace, "", [Strip stray spaces, Remove blanks around each value]]
    - [field, Batch size, "", ["Load {} records at a time", "Send them in groups of {}"], ["500", "2000", "50"]]
    - [button, Dry run, "", [Try it without changing anything, Rehearse the load first]]
    - [link, Rejects, "", ["Which lines failed?", See the records that were turned down]]
- title: Pivot builder
  controls:
    - [select, Measure, "", ["Add up the {}", "The number to report is {}"], [Revenue, Units, Margin]]
    - [select, Dimension, "", ["Break it down by {}", "Give me one line for each {}"], [Country, Product, Channel]]
    - [select, Aggregation, "", ["Combine the values using {}", "Summarise with the {}"], [Sum, Median, Maximum]]
    - [checkbox, Grand totals, "", [Add an overall sum at the bottom, Show what everything comes to]]
    - [checkbox, Suppress zeros, "", [Hide lines with nothing in them, Leave out empty figures]]
    - [button, Drill down, "", [See the detail behind this number, Go one level deeper]]
    - [button, Roll up, "", [Go to a coarser summary, Merge into broader groups]]
    - [button, Reset layout, "", [Start the arrangement over, Put the fields back as they were]]
- title: Report schedule
  controls:
    - [select, Cadence, "", ["Send it {}", "It should go out {}"], [Daily, Weekly, Monthly]]
    - [field, Recipients, "", ["Mail it to {}", "{} should get a copy"], ["ops@example.com", "board@example.org", "sales@example.net"]]
    - [select, Output format, "", ["Attach it as {}", "I want a {} file"], [PDF, XLSX, HTML]]
    - [select, TZ, "", ["Go by the clock in {}", "Use local time for {}"], [London, Tokyo, Denver]]
    - [checkbox, Skip if empty, "", [Don't send when there are no results, Stay quiet on days without data]]
    - [button, Run now, "", [Send one immediately, Produce it right away]]
    - [button, Suspend, "", [Stop the mailings for a while, Put this on hold]]
    - [link, Delivery log, "", ["Did the earlier ones arrive?", See what was sent before]]
- title: Chart options
  controls:
    - [checkbox, Log scale, Axes, [Step in powers of ten, Compress the huge values]]
    - [field, Y max, Axes, ["Make the vertical range end at {}", "The top of the graph should be {}"], ["100", "5000", "1.5"]]
    - [checkbox, Gridlines, Axes, [Draw faint guides behind the data, Put ruled marks in the background]]
    - [checkbox, Legend, "", [Show what each colour means, Add a key]]
    - [checkbox, Stacked, "", [Pile the bars on top of each other, Put the series one above another]]
    - [checkbox, Trendline, "", [Show the general direction, Add a best fit]]
    - [field, Bins, "", ["Split the histogram into {} groups", "Use {} buckets"], ["10", "25", "40"]]
    - [button, Embed, "", [Put this on my own website, Get the iframe code]]
- title: Record administration
  controls:
    - [select, Bulk action, "", ["Do {} to all the ticked ones", "For everything selected, choose {}"], [Archive, Publish, Reassign]]
    - [button, Clone, "", [Make a copy of this one, Create another just like it]]
    - [button, Merge, "", [Combine the two duplicates, Make these into one entry]]
    - [button, Purge, "", [Erase it beyond recovery, Destroy it permanently]]
    - [button, Impersonate, "", [See the site as this user, Log in as them]]
    - [link, Audit trail, "", ["Who changed this and when?", See the past edits]]
    - [field, Slug, "", ["End its web address with {}", "Use {} in the URL"], [spring-sale, about-us, team]]
    - [checkbox, Locked, "", [Stop anyone editing it, Make it read-only]]
- title: Access control
  controls:
    - [link, Principals, "", [See the users and groups, "Who has an account?"]]
    - [link, ACLs, "", [See who may touch each item, Open the permission lists]]
    - [checkbox, Superuser, "", [Give them every permission, Make them a full administrator]]
    - [checkbox, Enforce MFA, "", [Require a second login step, Demand a code from their phone]]
    - [field, Idle timeout, "", ["Sign people out after {} minutes away", "End unused sessions in {} minutes"], ["15", "30", "120"]]
    - [field, IP allowlist, "", ["Only let in people from {}", "Restrict logins to the range {}"], ["192.0.2.0/24", "198.51.100.0/24", "203.0.113.0/24"]]
    - [button, Revoke, "", [Take away their rights, Withdraw the permission]]
    - [link, SSO, "", [Set up login through the company account, Use one identity for all our apps]]
- title: Documentation page
  controls:
    - [link, Permalink, "", [Get a stable address for this section, Give me a URL that won't change]]
    - [link, View source, "", [See the raw markup, Show the text this was generated from]]
    - [link, Prev, "", [Go back one chapter, Read the topic before this]]
    - [link, Next, "", [Carry on to the following chapter, Move ahead one topic]]
    - [link, TOC, "", [Show the list of chapters, See the outline of the manual]]
    - [link, Index, "", [Look up a term from A to Z, Open the alphabetical keyword list]]
    - [link, Glossary, "", ["What do these words mean?", See definitions of the jargon]]
    - [select, Version, "", ["Show the manual for release {}", "I'm using {}, switch to that"], ["2.4", "3.0", nightly]]
    - [link, Colophon, "", ["How was this site made?", See the production credits]]
- title: API explorer
  controls:
    - [select, Method, "", ["Make it a {} call", "Use the verb {}"], [GET, POST, DELETE]]
    - [field, Endpoint, "", ["Call the path {}", "Aim the request at {}"], ["/v1/orders", "/users/7", "/status"]]
    - [field, Bearer token, "", ["Authenticate with {}", "My access key is {}"], [demo-123, sample-key, test-abc]]
    - [link, Headers, "", [See the metadata sent along, Set the content type and such]]
    - [link, Payload, "", [Edit the data being sent, Open the request body]]
    - [checkbox, Follow redirects, "", [Go along if it has moved, Chase forwarding responses]]
    - [button, Copy as cURL, "", [Give me a terminal command for this, Get a shell one-liner]]
    - [button, Send, "", [Fire off the request, Make the call now]]
- title: Debugger
  controls:
    - [button, Step into, "", [Go inside this function, Follow the call down]]
    - [button, Step over, "", [Run just this line, Advance without entering the call]]
    - [button, Resume, "", [Let the program carry on, Keep going until the next stop]]
    - [button, Detach, "", [Disconnect and leave it running, Let go of the process]]
    - [link, Call stack, "", ["How did execution get here?", See the chain of functions]]
    - [link, Locals, "", [See the current variables, "What values are in scope?"]]
    - [field, Watch, "", ["Keep an eye on {}", "Track the value of {}"], [total, "user.id", count]]
    - [checkbox, Break on exception, "", [Pause when an error is thrown, Stop as soon as something fails]]
- title: Source file viewer
  controls:
    - [link, Blame, "", ["Who wrote each line?", See the author of every part]]
    - [link, Raw, "", [Show the plain text only, Open it without any page around it]]
    - [link, Diff, "", ["What changed between versions?", Compare old and new]]
    - [button, Fork, "", [Make my own copy of the project, Start a personal offshoot]]
    - [link, Tags, "", [See the marked releases, List the named versions]]
    - [select, Ref, "", ["Look at the {} branch", "Switch over to {}"], [main, develop, hotfix]]
    - [checkbox, Soft wrap, "", [Fold long lines to fit, Stop the sideways scrolling]]
    - [link, Tarball, "", [Download everything as one archive, Get the compressed bundle]]
- title: Job queue
  controls:
    - [button, Requeue, "", [Try the failed one again, Put it back in line]]
    - [button, Drain, "", [Finish current work and accept no more, Let it empty out gracefully]]
    - [button, Kill, "", [Force it to stop, Abort the running task]]
    - [link, Dead letters, "", [See messages that could never be handled, "What was given up on?"]]
    - [link, Workers, "", ["Which machines do the processing?", See the background processes]]
    - [field, Concurrency, "", ["Run {} at the same time", "Allow {} in parallel"], ["4", "16", "2"]]
    - [field, Backoff, "", ["Wait {} seconds before trying again", "Leave {} seconds between attempts"], ["5", "30", "90"]]
    - [select, Priority, "", ["Set the urgency to {}", "Its importance is {}"], [Low, Normal, High]]
- title: Cache console
  controls:
    - [field, TTL, "", ["Keep entries for {} seconds", "Expire things after {} seconds"], ["60", "900", "3600"]]
    - [field, Key prefix, "", ["Only names starting with {}", "Begin each identifier with {}"], [sess, cart, img]]
    - [select, Eviction policy, "", ["When full, discard by {}", "Make room using {}"], [LRU, LFU, Random]]
    - [button, Flush, "", [Clear out everything stored, Empty it completely]]
    - [button, Warm, "", [Preload the popular items, Fill it ahead of time]]
    - [link, Hit ratio, "", ["How often is the answer already there?", See how effective it is]]
    - [link, Slowlog, "", ["Which commands took longest?", See the sluggish operations]]
    - [checkbox, Persistence, "", [Keep the data across restarts, Also write it to disk]]
- title: Data pipeline
  controls:
    - [link, DAG, "", [See the diagram of steps, Show which task depends on which]]
    - [link, Lineage, "", ["Where does this data come from?", Trace its origins]]
    - [button, Backfill, "", [Process the past dates we missed, Catch up on history]]
    - [button, Trigger, "", [Start a run now, Kick it off by hand]]
    - [checkbox, Incremental, "", [Only handle what is new, Skip rows already loaded]]
    - [field, Retries, "", ["Try again up to {} times", "Allow {} more attempts on failure"], ["2", "5", "8"]]
    - [select, Sink, "", ["Write the output to {}", "The destination is {}"], [Warehouse, Data lake, FTP]]
    - [field, Cron, "", ["Schedule it as {}", "Time the runs by {}"], ["@daily", "@hourly", "@weekly"]]
- title: Search tuning
  controls:
    - [link, Synonyms, "", [Treat different words as the same, Make sofa also find couch]]
    - [link, Stopwords, "", [Ignore very common terms, See the filler that is left out]]
    - [link, Facets, "", [Set the categories for narrowing results, Choose the sidebar filters]]
    - [checkbox, Fuzzy, "", [Tolerate typos, Accept near misses in spelling]]
    - [checkbox, Stemming, "", [Match plurals and verb endings, Reduce words to their root]]
    - [checkbox, Case sensitive, "", [Tell capitals from small letters, Treat Apple and apple differently]]
    - [field, Boost, "", ["Weight titles {} times higher", "Multiply the score by {}"], ["2", "5", "1.5"]]
    - [button, Reindex, "", [Rebuild the lookup data, Scan all documents afresh]]
- title: Database server
  controls:
    - [link, Replicas, "", [See the standby copies, "Which machines mirror this one?"]]
    - [link, Locks, "", ["What is blocking my query?", See who is waiting on whom]]
    - [link, Sessions, "", ["Who is connected now?", See the active clients]]
    - [button, Failover, "", [Switch to the standby, Hand control to the spare machine]]
    - [button, Dump, "", [Export everything to a file, Take a full backup]]
    - [button, PITR, "", [Go back to how it was at a given moment, Restore to just before the mistake]]
    - [field, Pool size, "", ["Keep {} connections open", "Share {} connections among clients"], ["20", "50", "100"]]
    - [checkbox, Require TLS, "", [Insist on encrypted connections, Refuse plain-text traffic]]
- title: General ledger
  controls:
    - [link, AP, "", [See what we owe suppliers, Open the unpaid vendor bills]]
    - [link, AR, "", [See what customers owe us, "Who hasn't paid us yet?"]]
    - [link, "P&L", "", ["Did we make money?", See income against expenses]]
    - [link, Fixed assets, "", [See the buildings and machines we own, Open the equipment register]]
    - [button, Post, "", [Record this entry in the books, Make the draft official]]
    - [button, Void, "", [Cancel this transaction, Mark it as never valid]]
    - [button, Close period, "", [Lock the month, Stop further entries for this quarter]]
    - [field, FX rate, "", ["Convert the currency at {}", "One euro buys {}"], ["1.08", "0.86", "1.47"]]
- title: Filter builder
  controls:
    - [select, Operator, "", ["Compare using {}", "The test should be {}"], [contains, equals, starts with]]
    - [field, Operand, "", ["Compare against {}", "The value to look for is {}"], [Lisbon, "42", overdue]]
    - [checkbox, Negate, "", [Show the ones that don't match, Flip the condition around]]
    - [checkbox, Regex, "", [Treat my text as a pattern, Use wildcard-style matching]]
    - [checkbox, Include nulls, "", [Keep rows where it's blank, Count missing values too]]
    - [button, Add clause, "", [I need one more condition, Put in another rule]]
    - [button, Save as view, "", [Keep this search for later, Remember these criteria under a name]]
    - [button, Clear, "", [Remove all the conditions, Show everything again]]
- title: Export dialog
  controls:
    - [select, Dialect, "", ["Write the SQL for {}", "It will be loaded into {}"], [Oracle, MariaDB, Db2]]
    - [checkbox, Schema only, "", ["Just the structure, no rows", Leave the data out]]
    - [checkbox, Gzip, "", [Compress the file, Make the download smaller]]
    - [checkbox, Mask PII, "", [Hide people's personal details, Anonymise names and addresses]]
    - [checkbox, Quote all, "", [Wrap every value in speech marks, Put inverted commas around each field]]
    - [select, Line endings, "", ["Finish each row with {}", "Use {} for newlines"], [LF, CRLF, CR]]
    - [link, JSON, "", [Get it in a form programs can read, Give me keys and values in braces]]
    - [link, XLSX, "", [Get it as an Excel workbook, I want a spreadsheet file]]
- title: Migrations
  controls:
    - [button, Upgrade to head, "", [Apply all the pending changes, Bring the database to the newest version]]
    - [button, Revert, "", [Undo the last change, Go back one step]]
    - [button, Squash, "", [Combine them all into one, Collapse the many steps together]]
    - [button, Seed, "", [Load the sample records, Fill it with starter data]]
    - [link, Drift, "", ["Where does the live database differ from the plan?", See changes made by hand]]
    - [link, ERD, "", [See a picture of how tables relate, Open the relationship diagram]]
    - [checkbox, Atomic, "", [Make it all or nothing, Don't leave it half done on failure]]
    - [select, Env, "", ["Do it on {}", "Target the {} system"], [dev, staging, production]]
- title: Dashboard editor
  controls:
    - [button, Add widget, "", [Put in another chart, I want a new tile]]
    - [button, Kiosk, "", [Show it full screen on the wall TV, Hide the menus for display]]
    - [button, Snapshot, "", [Capture how it looks right now, Keep a frozen copy]]
    - [button, Annotate, "", [Leave a note on the graph, Mark this moment with a comment]]
    - [select, Auto-refresh, "", ["Update itself every {}", "Reload the numbers each {}"], ["30s", "5m", "1h"]]
    - [select, Granularity, "", ["One point per {}", "Bucket the times by {}"], [hour, day, week]]
    - [checkbox, YoY, "", [Compare with twelve months ago, Show last year alongside]]
    - [field, Threshold, "", ["Turn red above {}", "Draw the warning line at {}"], ["90", "250", "0.8"]]
- title: Dataset catalogue entry
  controls:
    - [link, Data dictionary, "", ["What does each column mean?", See the fields explained]]
    - [link, Provenance, "", ["Where did it come from?", See how it was collected]]
    - [link, Licence, "", ["Am I allowed to reuse it?", See the legal terms]]
    - [link, Cite, "", ["How do I reference it in a paper?", Get the bibliography text]]
    - [link, Preview, "", [Peek at the first few rows, Show a small sample]]
    - [link, Steward, "", ["Who is responsible for it?", Contact the person looking after it]]
    - [button, Deprecate, "", [Mark it as outdated, Warn people off using it]]
    - [field, Keywords, "", ["Tag it with {}", "Make it findable under {}"], [transport, census, rainfall]]
- title: Error tracker
  controls:
    - [link, Traceback, "", ["Which line of code failed?", See the calls leading to the crash]]
    - [link, Breadcrumbs, "", ["What did the user do just before?", See the events leading up to it]]
    - [link, Occurrences, "", ["How many times has it happened?", See every instance]]
    - [button, Resolve, "", [Mark it as fixed, This has been dealt with]]
    - [button, Snooze, "", [Silence it for a while, Don't bother me until later]]
    - [button, Escalate, "", [Pass it up to someone senior, Raise it to the next support level]]
    - [select, Assignee, "", ["Give it to {}", "{} should handle this"], [Backend team, Mobile team, On-call]]
    - [select, Severity, "", ["Rate how bad it is as {}", "Its seriousness is {}"], [Minor, Major, Critical]]
- title: Package page
  controls:
    - [link, README, "", [See the introduction, "What is this and how do I start?"]]
    - [link, Changelog, "", ["What's new in this release?", See what was fixed lately]]
    - [link, Dependents, "", ["Who uses this library?", "Which projects rely on it?"]]
    - [link, Requires, "", ["What else does it need installed?", See the libraries it pulls in]]
    - [link, Advisories, "", ["Any known security holes?", See the vulnerability reports]]
    - [link, Maintainers, "", ["Who looks after it?", See the people in charge]]
    - [link, Checksums, "", [Verify my download is intact, See the file hashes]]
    - [button, Yank, "", [Withdraw this release, Stop people installing this version]]
- title: Wiki page tools
  controls:
    - [link, Backlinks, "", ["What points to this page?", See articles that mention this one]]
    - [link, Revisions, "", [See the earlier versions, "How has this changed over time?"]]
    - [link, Talk, "", [Discuss this article, See what editors are debating]]
    - [link, Orphans, "", [Find pages nothing links to, List the unconnected articles]]
    - [button, Watch, "", [Tell me when it changes, Follow updates to this article]]
    - [button, Protect, "", [Stop others editing, Lock this article]]
    - [field, Redirect to, "", ["Send readers on to {}", "Forward visitors to {}"], [Main Page, Onboarding, Pricing]]
    - [checkbox, Minor edit, "", [It's only a small fix, Flag my change as trivial]]
- title: Notebook
  controls:
    - [button, Run all, "", [Execute every cell, Recompute from top to bottom]]
    - [button, Interrupt, "", [Stop the current calculation, Halt what's executing]]
    - [button, Restart kernel, "", [Begin with a fresh interpreter, Forget all variables and reboot]]
    - [button, Clear outputs, "", [Wipe the results shown, Remove the printed tables and plots]]
    - [button, Checkpoint, "", [Save a state I can return to, Keep a restore marker]]
    - [select, Cell type, "", ["Make this block {}", "Treat this section as {}"], [Code, Markdown, Raw]]
    - [checkbox, Line numbers, "", [Count the rows in the margin, Show positions down the left side]]
    - [link, Keybindings, "", [See the keyboard shortcuts, "Which hotkeys are there?"]]
- title: Browser developer tools
  controls:
    - [link, DOM, "", [Inspect the page's HTML, See the tree of elements]]
    - [link, Console, "", [See logged messages and errors, Type some JavaScript]]
    - [link, Waterfall, "", [See how long each download took, Show request timings]]
    - [link, Cookies, "", ["What has the site stored about me?", See the saved login tokens]]
    - [link, Heap, "", ["What is using up memory?", Hunt for a leak]]
    - [checkbox, Disable cache, "", [Always fetch fresh files, Don't reuse stored copies]]
    - [select, Throttling, "", ["Pretend my connection is {}", "Slow the network to {}"], ["3G", "4G", DSL]]
    - [checkbox, Preserve log, "", [Keep entries after a reload, Don't wipe the list between pages]]
- title: Deployment
  controls:
    - [button, Promote, "", [Move this build up to production, Send it to the next stage]]
    - [button, Roll back, "", [Return to the previous release, Undo this launch]]
    - [field, Replicas, "", ["Run {} copies", "Scale to {} instances"], ["2", "6", "12"]]
    - [field, "Canary %", "", ["Try it on {} percent of users first", "Send {} in a hundred visitors to the new one"], ["5", "10", "25"]]
    - [link, Env vars, "", [See the configuration values, Change the settings passed to the app]]
    - [link, Artifacts, "", [Download what the build produced, Get the compiled files]]
    - [link, Stdout, "", [See what the program printed, Read its console output]]
    - [checkbox, Maintenance mode, "", [Show visitors a be-right-back page, Take the site offline for work]]
- title: Stock master data
  controls:
    - [field, SKU, "", ["The product code is {}", "Our item number is {}"], [AB-1042, TS-77, K9001]]
    - [field, EAN, "", ["The barcode reads {}", "It scans as {}"], ["4006381333931", "5012345678900", "8712345678906"]]
    - [select, UoM, "", ["We count it by the {}", "It is sold per {}"], [box, kilogram, metre]]
    - [field, MOQ, "", ["The supplier won't sell fewer than {}", "The smallest purchase is {}"], ["50", "144", "1000"]]
    - [field, Lead time, "", ["Delivery takes {} days", "It arrives {} days after ordering"], ["7", "21", "45"]]
    - [field, Reorder point, "", ["Buy more when we're down to {}", "Restock once only {} remain"], ["10", "35", "200"]]
    - [link, BOM, "", ["What parts is it made of?", See the component list]]
    - [checkbox, EOL, "", [We no longer sell it, Mark it discontinued]]
- title: Revenue analytics
  controls:
    - [link, MRR, "", ["What do subscriptions bring in each month?", See our recurring income]]
    - [link, Churn, "", ["How many customers are leaving?", See the cancellation rate]]
    - [link, ARPU, "", ["What does a typical customer pay?", See the average income per person]]
    - [link, Funnel, "", ["Where do people drop out of signing up?", See conversion step by step]]
    - [link, Cohorts, "", [Compare people by when they joined, Group users by signup month]]
    - [link, Attribution, "", ["Which adverts led to sales?", See what gets credit for purchases]]
    - [link, Forecast, "", ["What do we expect next quarter?", See the projection]]
    - [checkbox, YTD, "", [Count from January until today, Only this year so far]]
- title: Document store
  controls:
    - [link, Collections, "", [See the groups of records, List the equivalent of tables]]
    - [field, Projection, "", ["Only return the {} field", "Show nothing but {}"], [email, title, price]]
    - [field, Shard key, "", ["Spread the data across servers by {}", "Split it up according to {}"], [region, "user_id", tenant]]
    - [checkbox, Capped, "", [Keep it a fixed size, Overwrite the oldest when full]]
    - [button, Insert, "", [Add a new record, Create another entry]]
    - [button, Validate, "", [Check the records follow the rules, Look for malformed entries]]
    - [button, Expand all, "", [Unfold every nested part, Open up the whole tree]]
    - [button, Compact, "", [Free the unused space, Shrink the files on disk]]
- title: Translation manager
  controls:
    - [select, Locale, "", ["Work on the {} version", "Switch the language to {}"], [German, Polish, Korean]]
    - [checkbox, Untranslated only, "", [Show what is still left to do, Hide the finished strings]]
    - [checkbox, Fuzzy, "", [Flag this as needing review, I'm not sure of this wording]]
    - [checkbox, RTL, "", [The script runs from right to left, Lay it out as for Arabic]]
    - [link, TM, "", [See how we phrased similar sentences before, Reuse earlier work]]
    - [link, Termbase, "", [See the approved vocabulary, Open the list of agreed words]]
    - [button, Prefill with MT, "", [Let the computer make a first draft, Have a machine do the blanks]]
    - [link, Plurals, "", [Set the wording for one and many, Handle different counts]]
- title: Test runs
  controls:
    - [button, Rerun failed, "", [Try the broken ones again, Repeat only those that went red]]
    - [button, Quarantine, "", [Set this unreliable one aside, Stop it blocking the build]]
    - [link, Flaky, "", ["Which ones pass only sometimes?", See the inconsistent checks]]
    - [link, Coverage, "", ["How much of the code is exercised?", See which lines were never reached]]
    - [link, Fixtures, "", [See the prepared sample data, Open the shared setup]]
    - [checkbox, Fail fast, "", [Stop at the first error, Quit as soon as one breaks]]
    - [checkbox, Verbose, "", [Print more detail, Make the output chattier]]
    - [field, Shards, "", ["Split it over {} machines", "Divide the suite into {} parts"], ["2", "4", "8"]]
- title: Data quality
  controls:
    - [button, Profile, "", [Summarise what each column holds, Get statistics on the values]]
    - [button, Dedupe, "", [Remove the repeated records, Keep just one of each]]
    - [button, Impute, "", [Fill in the gaps, Estimate the missing values]]
    - [button, Geocode, "", [Turn addresses into coordinates, Find each place on the map]]
    - [link, Outliers, "", [See the unusually high or low values, "Which numbers look odd?"]]
    - [link, Cardinality, "", ["How many different values are there?", Count the distinct entries]]
    - [select, Cast to, "", ["Convert the column into {}", "Treat these values as {}"], [date, number, text]]
    - [field, Sample size, "", ["Check only {} rows", "Look at a random {} records"], ["100", "1000", "5000"]]
- title: Site content settings
  controls:
    - [link, Taxonomies, "", [Manage categories and tags, Change how articles are grouped]]
    - [link, Sitemap, "", [See the page list for search engines, Show every address we publish]]
    - [link, Assets, "", [See uploaded pictures and files, Open the media]]
    - [field, Canonical URL, "", ["The preferred address is {}", "Tell crawlers the original lives at {}"], ["/pricing", "/blog/launch", "/about"]]
    - [field, Excerpt, "", ["Use {} as the teaser", "The short summary is {}"], [Our spring range, Meet the team, Five quick tips]]
    - [checkbox, Noindex, "", [Keep it out of search results, Hide it from crawlers]]
    - [checkbox, Sticky, "", [Keep it at the top of the list, Pin this post]]
    - [field, Embargo, "", ["Don't publish before {}", "Hold it back until {}"], [Monday, "1 June", noon]]
- title: Developer credentials
  controls:
    - [button, Rotate, "", [Replace the key with a fresh one, Issue a new secret and retire the old]]
    - [button, Reveal, "", [Show the hidden value, Let me see the secret]]
    - [link, Scopes, "", ["What is this key allowed to do?", See its permissions]]
    - [link, Usage, "", ["How many calls have I made?", See my consumption]]
    - [field, Callback URI, "", ["After login, send people to {}", "Return users to {}"], ["/auth/done", "/welcome", "/oauth/return"]]
    - [field, CORS origins, "", ["Let pages on {} call us", "Allow browser requests from {}"], ["example.com", "app.example.org", "shop.example.net"]]
    - [select, Expiry, "", ["Make it valid for {}", "It should stop working after {}"], ["7 days", "90 days", "1 year"]]
    - [checkbox, Sandbox, "", [Use pretend data only, Keep it in test mode]]
- title: Records retention
  controls:
    - [checkbox, Legal hold, "", [Keep it because of a lawsuit, Block deletion while the court case runs]]
    - [checkbox, Soft delete, "", [Let removed items be recovered, Use a recycle bin]]
    - [field, Retain for, "", ["Keep them {} years", "Destroy them after {} years"], ["3", "7", "10"]]
    - [select, Classification, "", ["Mark the secrecy as {}", "Its sensitivity is {}"], [Public, Internal, Restricted]]
    - [button, Redact, "", [Black out the sensitive parts, Hide the private passages]]
    - [button, OCR, "", [Make the scan searchable, Pull the text out of the image]]
    - [button, Check out, "", [Reserve it so only I can edit, Take the file for my own changes]]
    - [link, DSARs, "", [See people asking for their own data, Open the privacy requests]]
