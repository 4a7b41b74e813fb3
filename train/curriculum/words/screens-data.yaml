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
