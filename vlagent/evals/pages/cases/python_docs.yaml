# Model-labelled. The format is in docs/real-software.md.
version: 1
any_query: [check_keywords=yes, area=default, highlight=*]
pages:
  - path: /index.html
    quoted:
      - {say: Open the Library Reference, click: "a[href='library/index.html']"}
      - {say: glossary, click: "a[href='glossary.html']"}
      - {say: Type asyncio into Quick search, type: "[name=q]", text: asyncio}
      - {say: "Show me what's new in Python 3.11", click: "a[href='whatsnew/3.11.html']"}
      - {say: Go to the Global Module Index, click: "a[href='py-modindex.html']"}
      - {say: Click "PEP Index" in the sidebar, click: "a[href='https://peps.python.org/']"}
      - {say: Collapse the sidebar, click: "#sidebarbutton"}
    reworded:
      - {say: I want to look up what a piece of jargon means, click: "a[href='glossary.html']"}
      - {say: Get an offline copy, click: "a[href='download.html']"}
      - {say: Common questions and their answers, click: "a[href='faq/index.html']"}
      - {say: I'd like to give some money to the foundation, click: "a[href*=donations]"}
      - {say: "Where do I tell them about a mistake I spotted?", click: "a[href$='bugs.html']"}
      - {say: Look up walrus, type: "[name=q]", text: walrus}
      - {say: I want to watch conference videos, click: "a[href$='/doc/av/']"}
      - {say: "How do I publish my own package for others?", click: "a[href='distributing/index.html']"}
    tasks:
      - say: open the tutorial
        solution: [{click: "a[href='tutorial/index.html']"}]
        lands: [/tutorial/index.html]
      - say: Search the docs for dataclass
        solution: [{type: "[name=q]", text: dataclass}, {click: "[value=Go]"}]
        lands: ["/search.html?q=dataclass"]
      - say: I need the library reference page for the json module.
        solution: [{click: "a[href='library/index.html']"}, {click: "a[href='json.html']"}]
        lands: [/library/json.html]
      - say: Find the HOWTO on regular expressions
        solution: [{click: "a[href='howto/index.html']"}, {click: "a[href='regex.html']"}]
        lands: [/howto/regex.html]
      - say: "Tutorial, chapter on Classes, then on to the chapter after it"
        solution:
          - {click: "a[href='tutorial/index.html']"}
          - {click: "a[href='classes.html']"}
          - {click: "a[href='stdlib.html']"}
        lands: [/tutorial/stdlib.html]
      - say: Who is the editor of "What's new in Python 3.11"?
        solution: [{click: "a[href='whatsnew/3.11.html']"}]
        answer: [Pablo Galindo Salgado]
      - say: how big is the EPUB download of these docs?
        solution: [{click: "a[href='download.html']"}]
        answer: [5 MiB, ca. 5 MiB, about 5 MiB]
      - say: Could you bring up the FAQ for Windows users?
        solution: [{click: "a[href='faq/index.html']"}, {click: "a[href='windows.html']"}]
        lands: [/faq/windows.html]
      - say: In the general index, go to the letter Z and follow the entry for ZeroDivisionError
        solution:
          - {click: "a[href='genindex.html']"}
          - {click: "a[href='genindex-Z.html']"}
          - {click: "a[href$='#ZeroDivisionError']"}
        lands: ["/library/exceptions.html#ZeroDivisionError"]
      - say: Use the quick search to find TopologicalSorter, and open the graphlib page from the results
        solution:
          - {type: "[name=q]", text: TopologicalSorter}
          - {click: "[value=Go]"}
          - {wait: Search finished}
          - {click: "#search-results a[href*='graphlib.html']"}
        lands: [/library/graphlib.html]
      - say: Which Python version added the zoneinfo module?
        solution: [{click: "a[href='library/index.html']"}, {click: "a[href='zoneinfo.html']"}]
        answer: ["3.9", Python 3.9, version 3.9]
    impossible:
      - {say: "Open What's new in Python 3.14", missing: Python 3.14}
      - {say: Log in to my account, missing: log in}
      - {say: switch the docs to dark mode, missing: dark}
      - {say: Subscribe to the newsletter with ada@example.com, missing: newsletter}

  - path: /tutorial/index.html
    quoted:
      - {say: Go to 4.7. Defining Functions, click: "a[href$='#defining-functions']"}
      - {say: Open the section on Lambda Expressions, click: "a[href$='#lambda-expressions']"}
      - {say: nested list comprehensions, click: "a[href$='#nested-list-comprehensions']"}
      - {say: I want to read "Multiple Inheritance", click: "a[href$='#multiple-inheritance']"}
      - {say: Take me to the chapter Errors and Exceptions, click: "a[href='errors.html']"}
      - {say: Managing Packages with pip please, click: "a[href$='#managing-packages-with-pip']"}
      - {say: Click next, click: "a[href='appetite.html']"}
    reworded:
      - {say: The part about key-value mappings, click: "a[href$='#dictionaries']"}
      - {say: "How do I catch an error with try?", click: "a[href$='#handling-exceptions']"}
      - {say: Open the bit on small anonymous functions, click: "a[href$='#lambda-expressions']"}
      - {say: Show the section about zipping and archiving, click: "a[href$='#data-compression']"}
      - {say: "Where does it explain timing my code?", click: "a[href$='#performance-measurement']"}
      - {say: Read about PEP 8 and how to lay out source neatly, click: "a[href$='#intermezzo-coding-style']"}
      - {say: A class with several parents, click: "a[href$='#multiple-inheritance']"}
    tasks:
      - say: Jump to the section about list comprehensions (not the nested ones)
        solution: [{click: "a[href$='#list-comprehensions']"}]
        lands: ["/tutorial/datastructures.html#list-comprehensions"]
      - say: What number does the chapter on virtual environments have?
        answer: ["12", chapter 12]
    impossible:
      - {say: Go to the chapter on Machine Learning, missing: machine learning}
      - {say: Open the section "goto Statements", missing: goto}

  - path: /tutorial/errors.html
    quoted:
      - {say: Go to the previous page, click: "a[href='inputoutput.html']"}
      - {say: Jump to Exception Chaining, click: "a[href='#exception-chaining']"}
      - {say: Show Source, click: "a:has-text('Show Source')"}
    reworded:
      - {say: On to the following chapter, click: "a[href='classes.html']"}
      - {say: Skip to the part about throwing an error, click: "a[href='#raising-exceptions']"}
      - {say: "How do I write my own error type?", click: "a[href='#user-defined-exceptions'], a[href='#tut-userexceptions']"}
    tasks:
      - say: go back two chapters
        solution: [{click: "a[href='inputoutput.html']"}, {click: "a[href='modules.html']"}]
        lands: [/tutorial/modules.html]
    impossible:
      - {say: Post a comment under this page saying thanks, missing: post a comment}

  - path: /library/index.html
    quoted:
      - {say: Open pathlib, click: "a[href='pathlib.html']"}
      - {say: the sqlite3 module, click: "a[href='sqlite3.html']"}
      - {say: Show urllib.parse, click: "a[href='urllib.parse.html']"}
      - {say: Go to Built-in Exceptions, click: "a[href='exceptions.html']"}
      - {say: I need the docs for logging.handlers, click: "a[href='logging.handlers.html']"}
      - {say: Click Truth Value Testing, click: "a[href$='#truth-value-testing']"}
      - {say: Find the heap queue algorithm, click: "a[href='heapq.html']"}
      - {say: Turtle graphics!, click: "a[href='turtle.html']"}
    reworded:
      - {say: The module for comma-separated values, click: "a[href='csv.html']"}
      - {say: I need to roll dice and shuffle cards, click: "a[href='random.html']"}
      - {say: "Which module gives the mean, median and variance? Open it", click: "a[href='statistics.html']"}
      - {say: Open the one for SHA-256 checksums, click: "a[href='hashlib.html']"}
      - {say: I want to send mail from a script, click: "a[href='smtplib.html'], a[href='email.html']"}
      - {say: The tool for stepping through a program line by line, click: "a[href='pdb.html']"}
      - {say: Something to turn RGB into HSV, click: "a[href='colorsys.html']"}
      - {say: Exact arithmetic with numerators and denominators, click: "a[href='fractions.html']"}
    tasks:
      - say: Which module is for IPv4/IPv6 manipulation?
        answer: [ipaddress]
      - say: I have to make a temporary directory. Open the page of the module for that.
        solution: [{click: "a[href='tempfile.html']"}]
        lands: [/library/tempfile.html]
      - say: open itertools and jump to its recipes section
        solution: [{click: "a[href='itertools.html']"}, {click: "a[href='#itertools-recipes']"}]
        lands: ["/library/itertools.html#itertools-recipes"]
    impossible:
      - {say: Open the page of the jsonschema module, missing: jsonschema}
      - {say: pathlib3 docs, missing: pathlib3}

  - path: /library/functions.html
    quoted:
      - {say: Jump to enumerate(), click: "a[href='#enumerate']"}
      - {say: isinstance, click: "a[href='#isinstance']"}
      - {say: Show me how zip() works, click: "a[href='#zip']"}
      - {say: Go up to The Python Standard Library, click: "a[href='index.html']"}
    reworded:
      - {say: The function that counts the items in a list, click: "a[href='#len']"}
      - {say: "Which one gives the largest item? Go there", click: "a[href='#max']"}
      - {say: Jump to the one that adds up numbers, click: "a[href='#sum']"}
      - {say: I need to write a number in base 16, click: "a[href='#hex']"}
      - {say: Read a line that the user types, click: "a[href='#input']"}
    impossible:
      - {say: Jump to the built-in function flatten(), missing: flatten}

  - path: /library/math.html
    quoted:
      - {say: Go to the Trigonometric functions, click: "a[href='#trigonometric-functions']"}
      - {say: Open cmath, click: "a[href^='cmath.html']"}
      - {say: Report a Bug, click: "a[href$='bugs.html']"}
    reworded:
      - {say: "Jump to the section with sine, cosine and tangent", click: "a[href='#trigonometric-functions']"}
      - {say: Go to the section that lists fixed values like pi and e, click: "a[href='#constants']"}
      - {say: The section on changing degrees into radians, click: "a[href='#angular-conversion']"}

  - path: /howto/index.html
    quoted:
      - {say: Logging Cookbook, click: "a[href='logging-cookbook.html']"}
      - {say: Open the Logging HOWTO, click: "a[href='logging.html']"}
      - {say: Read the Argparse Tutorial, click: "a[href='argparse.html']"}
      - {say: Click on Annotations Best Practices, click: "a[href='annotations.html']"}
    reworded:
      - {say: The guide to putting a list in order, click: "a[href='sorting.html']"}
      - {say: I'm confused by character encodings, click: "a[href='unicode.html']"}
      - {say: Teach me pattern matching on text, click: "a[href='regex.html']"}
      - {say: How to write a TCP client and server, click: "a[href='sockets.html']"}
      - {say: I want to handle command-line flags, click: "a[href='argparse.html']"}
    tasks:
      - say: who wrote the socket programming howto?
        solution: [{click: "a[href='sockets.html']"}]
        answer: [Gordon McMillan]
    impossible:
      - {say: Open the Docker HOWTO, missing: Docker}
      - {say: Show me the Sorting Cookbook, missing: Sorting Cookbook}

  - path: /faq/index.html
    quoted:
      - {say: Programming FAQ, click: "a[href='programming.html']"}
      - {say: Open the Design and History one, click: "a[href='design.html']"}
      - {say: "Why is Python installed on my computer?", click: "a[href='installed.html']"}
    reworded:
      - {say: Questions about Microsoft's operating system, click: "a[href='windows.html']"}
      - {say: Questions on Tkinter and other widget toolkits, click: "a[href='gui.html']"}
    impossible:
      - {say: Open the Python on Android FAQ, missing: Android}

  - path: /reference/index.html
    quoted:
      - {say: Go to Lexical analysis, click: "a[href='lexical_analysis.html']"}
      - {say: Open the part on the with statement, click: "a[href$='#the-with-statement']"}
      - {say: operator precedence, click: "a[href$='#operator-precedence']"}
      - {say: Show the Full Grammar specification, click: "a[href='grammar.html']"}
    reworded:
      - {say: "Does multiplication bind tighter than addition? Open that table", click: "a[href$='#operator-precedence']"}
      - {say: "Which words are reserved and what may a variable be called?", click: "a[href$='#identifiers']"}
      - {say: Open the section on catching errors with except and finally, click: "a[href$='#the-try-statement']"}
    tasks:
      - say: Leave the language reference and get me to the setup guide's chapter about using Python on a Mac
        solution:
          - {click: "a[href='../index.html']"}
          - {click: "a[href='using/index.html']"}
          - {click: "a[href='mac.html']"}
        lands: [/using/mac.html]

  - path: /download.html
    quoted:
      - {say: Download the EPUB, click: "a[href$='.epub']"}
      - {say: Download the HTML packed as .zip, click: "a[href$='html.zip']"}
      - {say: "download PDF, A4, as .tar.bz2", click: "a[href$='a4.tar.bz2']"}
    reworded:
      - {say: Get the version for my e-book reader, click: "a[href$='.epub']"}
      - {say: Write to the maintainers with a suggestion, click: "a[href^='mailto:']"}
      - {say: I want the zipped plain text, click: "a[href$='text.zip']"}
    impossible:
      - {say: Download the Word (.docx) version, missing: docx}

  - path: /genindex.html
    quoted:
      - {say: Click the letter M, click: "a[href='genindex-M.html']"}
      - {say: Show the full index on one page, click: "a[href='genindex-all.html']"}
    reworded:
      - {say: Entries for punctuation and operators, click: "a[href='genindex-Symbols.html']"}
      - {say: The last letter of the alphabet, click: "a[href='genindex-Z.html']"}

  - path: /search.html
    quoted:
      - {say: Enter "context manager" in the search field, type: "[name=q]", text: context manager}
      - {say: Follow the Copyright link, click: "a[href='copyright.html']"}
    reworded:
      - {say: Find pages that mention coroutine, type: "[name=q]", text: coroutine}
    tasks:
      - say: search for "virtual environment"
        solution: [{type: "[name=q]", text: virtual environment}, {click: "[value=search]"}]
        lands: ["/search.html?q=virtual environment", '/search.html?q="virtual environment"']
    impossible:
      - {say: Tick the "case sensitive" option, missing: case sensitive}
