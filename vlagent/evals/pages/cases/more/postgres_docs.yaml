# Model-labelled. The format is in docs/real-software.md.
version: 1
pages:
  - path: /index.html
    quoted:
      - {say: Open Backup and Restore, click: "a[href='backup.html']"}
      - {say: Click Legal Notice, click: "a[href='legalnotice.html']"}
      - {say: Go to the Glossary, click: "a[href='glossary.html']"}
      - {say: Open "The SQL Language" in the Tutorial, click: "a[href='tutorial-sql.html']"}
      - {say: Go to the chapter on Event Triggers, click: "a[href='event-triggers.html']"}
    reworded:
      - {say: "How do I make it run faster?", click: "a[href='performance-tips.html']"}
      - {say: I found a defect and want to tell the developers, click: "a[href='bug-reporting.html']"}
      - {say: "What changed in each version?", click: "a[href='release.html']"}
      - {say: Explain the abbreviations, click: "a[href='acronyms.html']"}
      - {say: Find out how much drive space is taken up, click: "a[href='diskusage.html']"}
      - {say: "Where did this project come from, years ago?", click: "a[href='history.html']"}
    tasks:
      - say: Take me to the section on partial indexes
        solution: [{click: "a[href='indexes.html']"}, {click: "a[href='indexes-partial.html']"}]
        lands: [/indexes-partial.html]
      - say: I need the reference page of the VACUUM command
        solution: [{click: "a[href='sql-commands.html']"}, {click: "a[href='sql-vacuum.html']"}]
        lands: [/sql-vacuum.html]
      - say: What is the limit on columns per table?
        solution: [{click: "a[href='limits.html']"}]
        answer: ["1,600", "1600"]
      - say: Which type should I keep amounts of currency in? Open its page.
        solution: [{click: "a[href='datatype.html']"}, {click: "a[href='datatype-money.html']"}]
        lands: [/datatype-money.html]
      - say: I want people to sign in through our LDAP directory. Where is that covered?
        solution: [{click: "a[href='client-authentication.html']"}, {click: "a[href='auth-ldap.html']"}]
        lands: [/auth-ldap.html]
    impossible:
      - {say: Open the chapter on PL/Ruby, missing: Ruby}
      - {say: Switch the manual to German, missing: German}
      - {say: Take me to the section on columnstore indexes, missing: columnstore}
      - {say: Turn on dark mode, missing: dark}

  - path: /ddl.html
    quoted:
      - {say: Open Row Security Policies, click: "a[href='ddl-rowsecurity.html']"}
      - {say: Jump to Foreign Keys, click: "a[href$='#DDL-CONSTRAINTS-FK']"}
      - {say: Click Home, click: "a[href='index.html']"}
    reworded:
      - {say: "Who is allowed to do what?", click: "a[href='ddl-priv.html']"}
      - {say: I want to get rid of a field, click: "a[href$='#DDL-ALTER-REMOVING-A-COLUMN']"}
      - {say: Read about children that take after a parent, click: "a[href='ddl-inherit.html']"}
      - {say: Turn back one page, click: "a[accesskey=p]"}
    tasks:
      - say: Show me how to give a table a different name
        solution: [{click: "a[href^='ddl-alter.html#']:has-text('Renaming a Table')"}]
        lands: [/ddl-alter.html, /sql-altertable.html]
      - say: Open the tutorial's page about window functions
        solution:
          - &home {click: "a[href='index.html']"}
          - {click: "a[href='tutorial-advanced.html']"}
          - {click: "a[href='tutorial-window.html']"}
        lands: [/tutorial-window.html]
    impossible:
      - {say: Jump to Deferred Assertions, missing: assertion}
      - {say: Download this chapter as an EPUB, missing: EPUB}

  - path: /sql-commands.html
    quoted:
      - {say: Open CREATE TABLE AS, click: "a[href='sql-createtableas.html']"}
      - {say: Click DROP USER, click: "a[href='sql-dropuser.html']"}
      - {say: Go to ROLLBACK TO SAVEPOINT, click: "a[href='sql-rollback-to.html']"}
    reworded:
      - {say: "Which command wipes a table clean of all its rows at once?", click: "a[href='sql-truncate.html']"}
      - {say: "How do I take away someone's access rights?", click: "a[href='sql-revoke.html']"}
      - {say: I want to see how my query will be executed, click: "a[href='sql-explain.html']"}
    tasks:
      - say: Look up the statement that gets rid of a view
        solution: [{click: "a[href='sql-dropview.html']"}]
        lands: [/sql-dropview.html]
      - say: Which command do I use to rebuild indexes?
        answer: [REINDEX]
    impossible:
      - {say: Open CREATE SYNONYM, missing: SYNONYM}
      - {say: Show me the page for ALTER PACKAGE, missing: PACKAGE}

  - path: /reference-client.html
    quoted:
      - {say: Open pg_dumpall, click: "a[href='app-pg-dumpall.html']"}
      - {say: Go Up, click: "a[accesskey=u]"}
    reworded:
      - {say: I need the tool for load testing, click: "a[href='pgbench.html']"}
      - {say: "Which program tells me whether the server is accepting connections?", click: "a[href='app-pg-isready.html']"}
      - {say: Show the command-line shell, click: "a[href='app-psql.html']"}
    tasks:
      - say: Find the manual page of initdb, which is one of the server applications
        solution: [*home, {click: "a[href='reference-server.html']"}, {click: "a[href='app-initdb.html']"}]
        lands: [/app-initdb.html]
      - say: I have to set up an account for a colleague from the terminal. Open the right tool's page.
        solution: [{click: "a[href='app-createuser.html']"}]
        lands: [/app-createuser.html]
    impossible:
      - {say: Open the manual page of pg_repack, missing: pg_repack}

  - path: /functions.html
    quoted:
      - {say: Open Binary String Functions and Operators, click: "a[href='functions-binarystring.html']"}
    reworded:
      - {say: "Where are square roots and logarithms?", click: "a[href='functions-math.html']"}
      - {say: I need to work with IP subnets, click: "a[href='functions-net.html']"}
      - {say: Look up sums and averages over many rows, click: "a[href='functions-aggregate.html']"}
    tasks:
      - say: I'm after the part about regexes
        solution: [{click: "a[href='functions-matching.html']"}]
        lands: [/functions-matching.html]
    impossible:
      - {say: Go to the YAML functions, missing: YAML}

  - path: /datatype-numeric.html
    quoted:
      - {say: Jump to Serial Types, click: "a[href$='#DATATYPE-SERIAL']"}
    reworded:
      - {say: Carry on to the following page, click: "a[accesskey=n]"}
    tasks:
      - say: How much room does a bigint take up?
        answer: [8 bytes, eight bytes]
      - say: Go to the Boolean type
        solution: [{click: "a[accesskey=u]"}, {click: "a[href='datatype-boolean.html']"}]
        lands: [/datatype-boolean.html]
    impossible:
      - {say: "What is the storage size of a tinyint?", missing: tinyint}

  - path: /tutorial-join.html
    tasks:
      - say: Skip ahead two pages
        solution: [{click: "a[accesskey=n]"}, {click: "a[accesskey=n]"}]
        lands: [/tutorial-update.html]
      - say: Which error code stands for division_by_zero?
        solution: [*home, {click: "a[href='errcodes-appendix.html']"}]
        answer: ["22012"]
    impossible:
      - {say: Post a comment under this page saying thanks, missing: comment}
