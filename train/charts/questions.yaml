# The grammar of questions.py. `(a|b)` is a choice and `<name>` one of the phrases. `[1]` is a span of rows.
droppable: [the, a, of, is, are, was, in, do, does, did]
odd labels: [Total, More, Less, Same, "No", "Yes", Other, Others, Average, None, All, Very good, Not at all, Don't know,
  Agree, Oppose, Support, Men, Women, Low, High, Major, Minor, Increase, Decrease, World, Q1 2020, 18 to 29, Under 15,
  Over 65, More than once, Less than a year, No change, Top 10]

phrases:
  before: "|||||||||||||||in the <chart>|according to the <chart>|from the <chart>|looking at the <chart>|as of @year:|in @year:"
  after: "||||||||||||in the <chart>|in this <chart>|shown in the <chart>|in @year:|in ?|in the ?|of ~|in ~|in (percent|? ?|millions|billion dollars)|rounded to (one|two|=2) decimal places"
  chart: "chart|graph|figure|plot|bar chart|bar graph|line graph|pie chart|given graph|diagram"
  shade: "(||||light|dark) (red|blue|green|orange|yellow|grey|gray|purple|pink|brown|black|blue)|navy blue|darkest|lightest"
  subject: "?|?|? ?|? ?|? ? ?|? of ?|? ? of the ?|? ? in ?|? in the ? ?|? and ?|? s ? ?|<measure> of ?|<measure> of ? ?|? <measure>|? ? <measure>|<measure>|<measure> of ? in ? ?|? per ?|? for ? ?|? ? ? ?|? to ? ?|@number: ? ?|top @number: ?"
  measure: "number|share|percentage|rate|amount|value|price|revenue|population|sales|proportion|index|cost|score|growth|volume|production|growth rate|market share|income|spending|size|level|count"
  what: "what is|what is|what was|what was|what s|what s|what are|what were|what will be|how much is|how much was|find|calculate|give|tell me|work out|compute|find out|show"
  is: "is|is|was|are|were"
  mark: "bar|bar|value|value|segment|line|data|slice|data point|column|section|figure|graph|point|number|percentage"
  marks: "bars|bars|values|values|segments|data points|slices|columns|numbers|figures|points|percentages|data|bar|value"
  thing: "country|country|category|company|region|brand|group|city|state|product|team|age group|sector|item|option|answer|response|one|type|?|?|? ?|? ?|bar|line|segment|person|opinion|place"
  things: "countries|countries|categories|companies|regions|brands|groups|cities|states|products|teams|age groups|sectors|items|options|responses|types|places"
  time: "year|year|year|month|quarter|period|day|season|week|date"
  times: "years|years|years|months|quarters|periods|days|seasons|times|times|weeks"
  which: "which <thing>|which <thing>|which <thing>|what <thing>|which|who|in which <thing>|for which <thing>|which of the <things>|name the <thing> that|find the <thing> which"
  when: "when|in which <time>|in which <time>|which <time>|in what <time>|what <time>|during which <time>|for which <time>"
  has: "has|had|has|had|shows|recorded|saw|got|reported|accounted for|represents|holds|have|?|? ?|is|was"
  high: "highest|highest|largest|biggest|greatest|maximum|max|most|top|peak|longest|tallest|best|leading|most ?|most popular|most common|fastest|strongest"
  low: "lowest|lowest|smallest|least|minimum|min|fewest|shortest|worst|least ?|least popular|cheapest|slowest|weakest"
  top: "highest|largest|biggest|greatest|maximum|longest|tallest|top"
  bottom: "lowest|smallest|least|minimum|shortest"
  start: "first|leftmost|topmost|uppermost|left most|1st|earliest"
  end: "last|rightmost|bottommost|right most|final|latest|most recent"
  more: "more|greater|higher|larger|bigger"
  fewer: "less|smaller|lower|fewer"
  above: "above|over|<more> than|<more> than|exceeding|beyond|greater then"
  below: "below|under|<fewer> than|<fewer> than"
  limit: "@number:1 (|||percent|million|? ?|?|billion)"
  sum: "sum|sum|total|total value|sum total|combined value|total sum|total ~|combined ~|sum value"
  mean: "average|average|mean|average value|arithmetic mean|average ~|avg"
  gap: "difference|difference|gap|difference in ~|absolute difference|difference in value"
  of: "of|of|for|in"
  place: "in|in|for|of|during|as of|in the year|in the|at|from|by|on|among|in the (fiscal|financial) year (|of)|at the end of"
  one: "@name:1|@name:1|@row:1|the @name:1 (<mark>|category|?)|@series:1 <place> @row:1|@row:1 <place> @series:1|the @colour:1 <mark>|the @colour:1 <mark> <place> @row:1|~ <place> @row:1|@series:1 ~ <place> @row:1"
  two: "@name:2|@name:2|@row:2|the @name:2 (<mark>|category|?)|@series:2 <place> @row:2|@row:2 <place> @series:2|the @colour:2 <mark>|the @colour:2 <mark> <place> @row:2|~ <place> @row:2"
  within: "||||<of> @series:1|<of> @name:1|(of|in|among) the @colour:1 <marks>|(of|in|on) the @colour:1 <mark>|<place> @row:1|over the years|across all <things>|of ~|in ~"
  shared: "|||<place> @row:12|<of> @series:12|<of> @name:12|(of|in) the @colour:12 <marks>|over the years|of ~|across all <things>"
  set: "all the <marks>|the <marks>|all <marks>|all the @colour:1 <marks>|the @colour:1 (<marks>|<mark>)|@name:1|@series:1|all <things>|all the <marks> <of> @name:1|~|@series:1 (over the years|across all <times>)|the @name:1 <marks>|~ <place> @row:1|all (three|four|five|the two) <marks>"
  list: "@row:1 and @row:1|@row:1 and @row:1|@row:1 @row:1 and @row:1|@series:1 and @series:1 (|<place> @row:1)|the @colour:1 and @colour:1 <marks> (|<place> @row:1)|(~|@series:1) <place> @row:1 and @row:1"
  pair: "the two <marks>|the two lines|@series:1 and @series:1|the @colour:1 and @colour:1 (<marks>|lines)|the two <things>|~"

spans:
  - {is: listed, weight: 6, say: [""]}
  - {is: range, weight: 2, say: ["from @row:1 to @row:1", "between @row:1 and @row:1", "(during|over|in) (|the period) @row:1 (to|) @row:1"]}
  - {is: since, weight: 0.4, say: ["(since|from) @row:1", "from @row:1 (on|onwards)"]}
  - {is: until, weight: 0.3, say: ["(until|up to|till) @row:1"]}

terms:  # phrases that stand for one number
  - {weight: 4, say: ["<one>", "the (value|~|percentage) of <one>"]}
  - {weight: 2, first: {pick: highest}, say: ["the <top> (<mark>|~) <within>", "the value of the <top> <mark>", "the <top> (@colour:1|@series:1) (<mark>|~)"]}
  - {weight: 2, first: {pick: lowest}, say: ["the <bottom> (<mark>|~) <within>", "the value of the <bottom> <mark>", "the <bottom> (@colour:1|@series:1) (<mark>|~)"]}
  - {weight: 0.6, first: {pick: highest}, say: ["the %1 <top> <mark> <within>"]}
  - {weight: 0.4, first: {pick: lowest}, say: ["the %1 <bottom> <mark> <within>"]}
  - {weight: 0.3, first: {pick: first}, say: ["the <start> (|@colour:1) <mark>"]}
  - {weight: 0.3, first: {pick: last}, say: ["the <end> (|@colour:1) <mark>"]}
  - {first: {reduce: sum}, say: ["the <sum> of (<set>|<list>|<list>)"]}
  - {first: {reduce: mean}, say: ["the <mean> of (<set>|<set>|<list>)"]}
  - {first: {reduce: median}, say: ["the median (|value) of <set>", "the median (|@series:1|@colour:1) (<mark>|~)"]}
  - {weight: 0.7, first: {pick: lowest, reduce: sum}, say: ["the <sum> of the (<bottom> #1|#1 <bottom>) (|@colour:1) <marks>"]}
  - {weight: 0.5, first: {pick: highest, reduce: sum}, say: ["the <sum> of the (<top> #1|#1 <top>) (|@colour:1) <marks>"]}
  - {weight: 0.3, first: {pick: lowest, reduce: mean}, say: ["the <mean> of the (<bottom> #1|#1 <bottom>) <marks>"]}
  - {weight: 0.3, first: {pick: highest, reduce: mean}, say: ["the <mean> of the (<top> #1|#1 <top>) <marks>"]}
  - {weight: 0.3, first: {reduce: range}, say: ["the difference (between|of) (@row:1 and @row:1|the <top> and <bottom> <marks>)"]}

questions:
  - is: value
    weight: 22
    say:
      - "<what> the (value|~|~) <of> <one>"
      - "<what> the ~ (|of ~|in ?|in the ? ?) <place> @row:1 (|season|?|? ?)"
      - "<what> (? s|? ? s|the ? ? s|@name:1 s) ~ <place> @row:1"
      - "<what> @name:1 s ~ (|in @year:|in ?)"
      - "<what> the (projected|expected|estimated|total|average|annual|gross|net|median) ~ (|in ?) <place> @row:1"
      - "<what> the ~ <of> @name:1 (in ?|in the ? ?|in @year:|as of ? @year:|between @year: and @year:|in the q1 of @year:)"
      - "<what> the @series:1 ~ <place> @row:1"
      - "how (many|much) (~|? ?|million ?|?) (did|does|do|will) (?|? ?|the ? ?|@series:1) (have|?|? ?|? in ?|spend on ?|make|generate) <place> @row:1"
      - "how (many|much) (~|?|? ?|) (did|does|has) @name:1 (have|?|? ?|? in ?|? for the ?) (|in @year:|in the ? ?|in total)"
      - "how many (~|? ?|people|?|<things>) (were there|are there|lived|were ?|?|? ?|? ? ?|were|are expected to ?) (|in ?) <place> @name:1 (|in @year:)"
      - "how many (~|people|of the ? ?|<things>) (were|had|are|?|said|? to) @name:1 (|?|? ?|in @year:)"
      - "(what|how much|how many) (percentage|percent|share|proportion) of (~|people|respondents|@name:1) (?|? ?|said|? ? ? ?|think that ? ?|were|? to|chose) @name:1 (|?|? ?|in @year:)"
      - "(what|how much) (percentage|percent|share) of (~|? s ?) (did|does|was) @name:1 (account for|?|make up|have) (|in @year:)"
      - "what (percentage|percent|share|amount) of ~ (did ~ ?|was ?|? ?|were ? ?) <place> @row:1"
      - "<place> @row:1 (<what> the ~|how many ~ (were|did ?) ?)"
      - "how (much|many) of the (|total|overall) ~ (|in ?) (did|does|do) @name:1 (account for|make up|?|represent) (|in @year:)"
      - "how (high|big|large|tall|long|?) (is|was) <one>"
      - "(|~ <of>) @name:1 (value|~)"
  - {is: value, weight: 2, say: ["<what> the (|total|average) ~ (|of ~|in ~|in @year:)", "how (many|much) ~ (did|does|were|was) ? ? (|in @year:|in ~)", "what (percentage|share) of ~ ? ? (|? ?|the ? ?)"]}
  - {is: value, weight: 0.5, first: {reduce: sum}, say: ["how (much|many) ~ (was|were|did) ? (on|in|for|by) @row:1 (|@row:1) and @row:1"]}
  - {is: value, weight: 0.6, first: {pick: last}, say: ["<what> the (latest|most recent|current|last|final) (~|value) (|<of> @series:1)"]}
  - {is: value, weight: 6, say: ["<what> $1"]}
  - {is: value, weight: 2, first: {pick: highest}, say: ["<what> the (<top>|highest|peak|max) (<measure>|<measure> of ~|? <measure>|<mark>|value) <within> [1]", "how (many|much) ~ did the (<top>|leading) <thing> (have|?)", "<what> the ~ of the (<high>) <thing>"]}
  - {is: value, weight: 1.5, first: {pick: lowest}, say: ["<what> the <low> (<measure>|<measure> of ~|<mark>) <within> [1]", "<what> the ~ of the <bottom> <thing>"]}
  - {is: value, weight: 3, first: {reduce: sum}, say: ["<what> the <sum> <of> (<set>|<list>) [1]", "(add|add up|sum|sum up) (<set>|<list>)", "how (many|much) ~ (did|do) @row:1 and @row:1 (have|?) (together|combined|in total|altogether)", "<what> the total ~ [1]"]}
  - {is: value, weight: 3, first: {reduce: mean}, say: ["<what> the <mean> <of> (<set>|<list>) [1]", "(take the average of|average) (<set>|<list>)", "<what> the average (|@series:1) ~ [1]"]}
  - {is: value, weight: 0.7, first: {reduce: median}, say: ["<what> the (median|middle) (|value|~) <of> <set> [1]"]}
  - {is: value, weight: 0.5, first: {reduce: mode}, say: ["<what> the (mode|most frequent value|modal value) (|<of> <set>)", "which (value|number) (occurs|appears|is repeated) (most often|twice|the most)"]}
  - {is: value, weight: 0.7, first: {reduce: range}, say: ["<what> the (range|spread) of <set>", "<what> the <gap> between the two (<marks>|<things>|lines) (|<place> @row:1)", "<what> the <gap> <place> @row:1"]}
  - {is: value, weight: 0.6, first: {pick: first, reduce: sum}, say: ["<what> the <sum> of the (first|leftmost) #1 (<marks>|<times>|<things>) <within>"]}
  - {is: value, weight: 0.6, first: {pick: last, reduce: sum}, say: ["<what> the <sum> (of|in|for) the (last|rightmost|bottom) #1 (<marks>|<times>|<things>) <within>"]}
  - {is: value, weight: 0.6, first: {pick: first, reduce: mean}, say: ["<what> the <mean> of the (first|leftmost) #1 (<marks>|<times>|<things>) <within>"]}
  - {is: value, weight: 0.6, first: {pick: last, reduce: mean}, say: ["<what> the <mean> (of|in|for) the (last|rightmost|bottom) #1 (<marks>|<times>|<things>) <within>"]}
  - {is: value, weight: 0.8, first: {pick: highest, reduce: sum}, say: ["<what> the <sum> of the (<top> #1|#1 <top>) (<marks>|<things>|?) <within>"]}
  - {is: value, weight: 0.8, first: {pick: lowest, reduce: sum}, say: ["<what> the <sum> of the (<bottom> #1|#1 <bottom>) (<marks>|<things>|?) <within>"]}
  - {is: value, weight: 0.4, first: {pick: highest, reduce: sum, count: 2}, say: ["<what> the <sum> of the (<top>|first) and (|the) second <top> <marks>"]}
  - {is: value, weight: 0.5, first: {pick: above, reduce: sum}, say: ["(<what> the <sum> of|add up) (|all) the (|@colour:1) <marks> (|that are|which are) <above> <limit>"]}
  - {is: value, weight: 0.5, first: {pick: below, reduce: sum}, say: ["(<what> the <sum> of|add up) (|all) the (|@colour:1) <marks> (|that are|which are) <below> <limit>"]}
  - {is: value, weight: 0.3, first: {pick: above, reduce: mean}, say: ["<what> the <mean> of (|all) the <marks> (|that are) <above> <limit>"]}
  - {is: value, weight: 0.3, first: {pick: below, reduce: mean}, say: ["<what> the <mean> of (|all) the <marks> (|that are) <below> <limit>"]}
  - {is: value, weight: 0.4, first: {view: gap, pick: highest}, say: ["<what> the <top> (difference|gap) between <pair>"]}
  - {is: value, weight: 0.3, first: {view: gap, pick: lowest}, say: ["<what> the <bottom> (difference|gap) between <pair>"]}

  - is: which
    weight: 7
    first: {pick: highest}
    say:
      - "<which> <has> the <high> (~|<mark>|~ in ~) <within>"
      - "<which> <has> the <high> (@series:1|@colour:1) (|~|<mark>)"
      - "(what|who|which) <is> (the|? s) (<high>|most ?|main|dominant|most popular|number one|leading|largest) (<thing>|<thing>|? <thing>|? ?) (|in ~|of ~|for ?|<place> @row:1)"
      - "<which> (leads|led|dominates|tops|ranked first in|was the leader in|came first in|won) (~|the ? ?)"
      - "<which> (?|? ?|is ?) (the most|most|the most ?|the most ? ?) <within>"
      - "<which> <is> (represented|shown) by the <top> <mark>"
      - "<which> <has> (the|a|) <more> (~|value) @name:1 or @name:1"
      - "(between|of) @name:1 and @name:1 which <is> <more>"
      - "(what|which|who) <is> the (<thing>|? <thing>|? ?) with the <high> (~|<mark>) <within>"
      - "(what|which) <is> the (<top>|most common|most popular|most frequent) (response|answer|category|reason|group|choice|source|cause) <within>"
      - "what does the <top> <mark> (represent|show|stand for)"
  - is: which
    weight: 3.5
    first: {pick: lowest}
    say:
      - "<which> <has> the <low> (~|<mark>|~ in ~) <within>"
      - "<which> <has> the <low> (@series:1|@colour:1) (|~|<mark>)"
      - "(what|who|which) <is> the (<low>|least ?) <thing> (|in ~|<place> @row:1)"
      - "<which> (?|? ?|is ?) the least <within>"
      - "(what|which|who) <is> the (<thing>|? <thing>|? ?) with the <low> (~|<mark>) <within>"
      - "<which> <is> (represented|shown) by the <bottom> <mark>"
      - "<which> <has> (the|a|) <fewer> (~|value) @name:1 or @name:1"
  - {is: which, weight: 2.5, first: {pick: highest}, say: ["<which> <has> the %1 <high> (~|<mark>) <within>", "(what|who) <is> (the|? s) %1 (<high>|most ?) (<thing>|? ?) (|in ~|of ~)", "<which> (ranked|came|ranks|came in|was|placed) %1 (|in ~|place|with ~)"]}
  - {is: which, weight: 0.6, first: {pick: lowest}, say: ["<which> <has> the %1 <low> (~|<mark>) <within>"]}
  - {is: which, weight: 2.5, say: ["(what|which <thing>) (does|do) the @colour:1 (|<mark>|color|colour|color <mark>) (represent|indicate|show|stand for|mean|denote|refer to)", "<which> <is> (represented|shown|indicated|denoted|drawn) (by|in|with) (|the) @colour:1 (|<mark>|color|color <mark>|colored <mark>)", "what <is> the @colour:1 (line|color|colour)", "<which> (represents|is|has) (|the) @colour:1 (<mark>|color)"]}
  - {is: which, weight: 1.6, first: {pick: nearest}, say: ["<which> <has> (|a value of|a ~ of|the value|about|a share of) <limit> (|of ~|~) <within>", "<which> <has> (|the ~|a value) (closest|nearest|equal) to <limit>", "what does (|the) <limit> (|<mark>) (represent|stand for)"]}
  - {is: which, weight: 0.6, first: {pick: above}, say: ["<which> <has> (|~|a value) <above> <limit> <within>"]}
  - {is: which, weight: 0.6, first: {pick: below}, say: ["<which> <has> (|~|a value) <below> <limit> <within>"]}
  - {is: which, weight: 0.5, first: {pick: first}, say: ["<which> <is> (|shown|represented|listed) (in|by|at) the <start> <mark>", "what does the <start> <mark> (represent|show)"]}
  - {is: which, weight: 0.5, first: {pick: last}, say: ["<which> <is> (|shown|represented|listed) (in|by|at) the (<end>|bottom) <mark>", "what does the <end> <mark> (represent|show)"]}
  - {is: which, first: {view: gap, pick: highest}, say: ["<which> <has> the (<top>|most|widest|most significant) (|?) (difference|gap) (|between <pair>|in ~)", "<which> <is> the (difference|gap) between <pair> (|the) <top>", "<which> the (difference|gap) between <pair> <is> <top>"]}
  - {is: which, first: {view: gap, pick: lowest}, say: ["<which> <has> the (<bottom>|narrowest) (difference|gap) (|between <pair>|in ~)", "<which> <is> the (difference|gap) between <pair> (|the) <bottom>", "<which> the (difference|gap) between <pair> <is> <bottom>"]}
  - {is: which, weight: 0.4, first: {view: total, pick: highest}, say: ["<which> <has> the <top> (total|sum|combined ~|overall ~)"]}
  - {is: which, weight: 0.3, first: {view: total, pick: lowest}, say: ["<which> <has> the <bottom> (total|sum|combined ~|overall ~)"]}

  - {is: when, weight: 3, first: {pick: highest}, say: ["<when> <has> the <high> (~|<mark>|@series:1) <within> [1]", "<when> (did|does|was|is|) (the ~|@series:1|the @colour:1 <mark>|~ of ~|the ~ of @series:1) (peak|peaked|reach its peak|reach the <top> (|point|value)|the <top>|<top>|at its <top>|have the most ~|? the most ~)"]}
  - {is: when, weight: 2, first: {pick: lowest}, say: ["<when> <has> the <low> (~|<mark>|@series:1) <within> [1]", "<when> (did|does|was|is|) (the ~|@series:1|the @colour:1 <mark>|~ of ~) (bottom out|reach its <bottom> (|point|value)|the <bottom>|<bottom>|at its <bottom>|have the (least|fewest) ~)"]}
  - {is: when, weight: 0.4, first: {pick: highest}, say: ["<when> <has> the %1 <high> (~|<mark>) <within>"]}
  - {is: when, first: {pick: nearest}, say: ["<when> (was|did|is) (the ~|@series:1|the value) (|reach|equal|hit|stand at) <limit>", "<when> <has> (|a value of|a ~ of) <limit> (|~)"]}
  - {is: when, weight: 0.4, first: {pick: above}, say: ["<when> (was|is) (the ~|@series:1) <above> <limit>"]}
  - {is: when, weight: 0.4, first: {pick: below}, say: ["<when> (was|is) (the ~|@series:1) <below> <limit>"]}
  - {is: when, weight: 0.4, first: {pick: first}, say: ["(what|which) <is> the (first|earliest|starting) <time> (|shown|of ~)", "<when> (does|did) the (<chart>|data|~) (start|begin)"]}
  - {is: when, weight: 0.4, first: {pick: last}, say: ["(what|which) <is> the (last|latest|final|most recent) <time> (|shown|of ~)", "<when> (does|did) the (<chart>|data|~) end"]}
  - {is: when, first: {view: gap, pick: highest}, say: ["<when> <has> the (<top>|widest) (difference|gap) (|in ~) (|between <pair>)", "<when> (<is>|does|) the (difference|gap) between <pair> (<top>|the <top>|peak|reach its peak|<is> <top>)"]}
  - {is: when, weight: 0.8, first: {view: gap, pick: lowest}, say: ["<when> <has> the (<bottom>|narrowest) (difference|gap) (|between <pair>)", "<when> (<is>|) the (difference|gap) between <pair> (<bottom>|the <bottom>|<is> <bottom>)", "<when> (do|did|are|were) <pair> (meet|cross|intersect|closest|equal)"]}
  - {is: when, first: {view: rise, pick: highest}, say: ["<when> <has> the (<top>|sharpest|steepest) (increase|rise|jump|gain) (|in ~|in @series:1|from the previous <time>)", "<when> did (the ~|@series:1) (increase|rise|grow|jump) (the most|fastest|most)"]}
  - {is: when, first: {view: fall, pick: highest}, say: ["<when> <has> the (<top>|sharpest|steepest) (decrease|drop|fall|decline|dip) (|in ~|in @series:1|from the previous <time>)", "<when> did (the ~|@series:1) (decrease|drop|fall|decline) (the most|fastest|most)"]}
  - {is: when, weight: 0.3, first: {view: total, pick: highest}, say: ["<when> <has> the <top> (total|sum|combined ~)"]}

  - {is: colour, say: ["(what|which) (color|colour) (|<mark>) (represents|is used for|stands for|indicates|is|shows|denotes) @name:1", "what <is> the (color|colour) of (|the <mark> (for|that shows|representing)) @name:1 (|<mark>)", "(in|by) (what|which) (color|colour) is @name:1 (shown|represented|drawn)"]}
  - {is: colour, weight: 0.5, first: {pick: highest}, say: ["what <is> the (color|colour) of the <top> <mark>", "which (color|colour|colored <mark>) (has|is|shows) the <top> (|<mark>)"]}
  - {is: colour, weight: 0.4, first: {pick: lowest}, say: ["what <is> the (color|colour) of the <bottom> <mark>", "which (color|colour|colored <mark>) (has|is|shows) the <bottom> (|<mark>)"]}
  - {is: trend, weight: 0.6, say: ["(does|did|is) (the <chart>|the ~|@series:1|the @colour:1 line) (increase or decrease|increasing or decreasing|go up or down|rise or fall) [1]", "what <is> the (|overall|general) trend (|of @series:1|of ~) [1]"]}

  - {is: count things, weight: 1.2, say: ["how many (<things>|lines) (are|were) (shown|there|compared|listed|included|represented|displayed|covered|considered|plotted)", "how many <things> does the <chart> (show|have|compare|cover)", "<what> the number of <things> (shown|in the <chart>)"]}
  - {is: count times, weight: 0.6, say: ["how many <times> (are|were) (shown|there|compared|included|represented|covered|plotted)", "how many <times> (|of data) does the <chart> (show|have|cover)"]}
  - {is: count cells, weight: 0.8, say: ["how many (|@colour:1) (bars|segments|slices|data points|columns|values) (are there|are shown|does the <chart> have|are in the <chart>|are used)"]}
  - {is: count colours, weight: 0.6, say: ["how many (|different|distinct) (colors|colours|color <marks>|colored <marks>|shades) (are used|are there|does the <chart> (use|have)|are shown|appear)"]}
  - {is: count things, weight: 1.2, first: {pick: above}, say: ["(how many|in how many|count the) (<things>|<things>|? ?|lines) (have|had|has|are|recorded|?|show) (|~|a value|a ~ of|@series:1) <above> <limit> <within>", "how many <things> (exceed|exceeded|crossed|surpass) <limit>"]}
  - {is: count things, first: {pick: below}, say: ["(how many|in how many|count the) (<things>|<things>|? ?|lines) (have|had|has|are|recorded|?|show) (|~|a value|a ~ of|@series:1) <below> <limit> <within>"]}
  - {is: count times, first: {pick: above}, say: ["(|in|for) how many <times> (have|had|was|is|did|) (|the ~|a ~ of|@series:1|the @colour:1 <mark>) (|is|was|go|been) <above> <limit> [1]", "how many <times> did (the ~|@series:1) (exceed|cross|surpass) <limit>"]}
  - {is: count times, first: {pick: below}, say: ["(|in|for) how many <times> (have|had|was|is|did|) (|the ~|a ~ of|@series:1|the @colour:1 <mark>) (|is|was|fall|been) <below> <limit> [1]"]}
  - {is: count cells, first: {pick: above}, say: ["how many (|@colour:1|@series:1) <marks> (are|have a value|have values|lie|) <above> <limit> <within>"]}
  - {is: count cells, weight: 0.8, first: {pick: below}, say: ["how many (|@colour:1|@series:1) <marks> (are|have a value|have values|lie|) <below> <limit> <within>"]}
  - {is: count cells, weight: 0.4, first: {pick: between}, say: ["how many (<marks>|<things>|<times>) (are|have a value|lie|have ~) between @number:1 and <limit>"]}
  - {is: count cells, weight: 0.6, first: {pick: nearest}, say: ["how many (<marks>|<things>) (have|has|show) (|a|the) (value|~) (|of|equal to) <limit>", "how many times (does|did) (|the value) <limit> (appear|occur)"]}

  - {is: subtract, weight: 3, say: ["<what> the <gap> (between|between|of) $1 and $2", "(subtract|deduct|take away) $1 from $2", "<what> $1 minus $2", "(|by) how much <is> $1 (<more>|<fewer>) than $2"]}
  - is: subtract
    weight: 4
    say:
      - "<what> the <gap> (between|between|of) (@row:1 and @row:2|@series:1 and @series:2|the @colour:1 and (|the) @colour:2 <marks>) <shared>"
      - "<what> the (difference|gap) (in|of) (~|@series:12|~ of @series:12) (between|in|from) @row:1 (and|to) @row:2"
      - "<what> the difference between (the ~|@series:12|the ~ of @series:12) <place> @row:1 and (|in) @row:2"
      - "how (many|much) (<more>|<fewer>) (|~|@name:12) (did|does|were|was|?|? ?) (|<place>) @name:1 (|have|?) (than|compared to|than in) @name:2 <shared>"
      - "(|by) how (much|many ?) did (the ~|@series:12) (increase|decrease|drop|rise|fall|grow) (from @row:1 to @row:2|between @row:1 and @row:2)"
      - "<what> the (increase|decrease|drop|rise) (|in ~|in @series:12) (from @row:1 to @row:2|between @row:1 and @row:2)"
  - {is: change, weight: 0.6, say: ["<what> the change (|in ~|in @series:12) (from @row:1 to @row:2|between @row:1 and @row:2)", "how (|much) did (the ~|@series:12) change (from @row:1 to @row:2|between @row:1 and @row:2)"]}
  - {is: growth, weight: 0.6, say: ["<what> the (percent|percentage|relative) (change|growth|increase) (|in ~|in @series:12) (from @row:1 to @row:2|between @row:1 and @row:2)", "by what (percent|percentage) did (the ~|@series:12) (change|grow|increase) from @row:1 to @row:2"]}
  - {is: subtract, weight: 2, first: {pick: highest}, second: {pick: lowest}, say: ["<what> the <gap> (between|of) the <top> and (|the) <bottom> (|<marks>|~) <shared>", "<what> the <gap> between the <top> and (|the) <bottom> (@colour:12|@series:12) (<marks>|~)"]}
  - {is: subtract, weight: 0.5, first: {pick: lowest}, second: {pick: highest}, say: ["<what> the <gap> (between|of) the <bottom> and (|the) <top> (|<marks>|~) <shared>"]}
  - {is: subtract, weight: 0.5, first: {pick: highest}, second: {pick: highest}, say: ["<what> the <gap> between the <top> and (|the) %2 <top> <marks> <shared>"]}
  - {is: subtract, weight: 0.4, first: {pick: first}, second: {pick: last}, say: ["<what> the <gap> between the <start> and (|the) <end> (<marks>|<time>) <shared>"]}
  - {is: add, weight: 1.2, say: ["<what> the sum of $1 and $2", "add $1 (and|to) $2", "<what> $1 plus $2"]}
  - {is: add, first: {pick: highest}, second: {pick: lowest}, say: ["(<what> the <sum> of|add) the <top> and (|the) <bottom> (|<marks>|~|@colour:12 <marks>) <shared>"]}
  - {is: add, weight: 0.5, first: {pick: lowest}, second: {pick: highest}, say: ["(<what> the <sum> of|add) the <bottom> and (|the) <top> (|<marks>|~|@colour:12 <marks>) <shared>"]}
  - {is: add, weight: 0.3, first: {pick: first}, second: {pick: last}, say: ["<what> the <sum> of the <start> and (|the) <end> <marks> <shared>"]}
  - {is: average, weight: 0.6, first: {pick: highest}, second: {pick: lowest}, say: ["<what> the <mean> of the <top> and (|the) <bottom> (|<marks>|~|@colour:12 <marks>) <shared>"]}
  - {is: average, weight: 0.3, first: {pick: lowest}, second: {pick: highest}, say: ["<what> the <mean> of the <bottom> and (|the) <top> (|<marks>|~) <shared>"]}
  - {is: average, weight: 0.3, first: {pick: first}, second: {pick: last}, say: ["<what> the <mean> of the <start> and (|the) <end> <marks> <shared>"]}
  - {is: divide, weight: 2, say: ["<what> the ratio (of|between) $1 (to|and) $2", "divide $1 by $2", "<what> $1 divided by $2", "how many times (|<more>) <is> $1 (|<more>) (than|compared to) $2"]}
  - {is: divide, weight: 2, say: ["<what> the ratio (of|between) (@row:1 (to|and) @row:2|@series:1 (to|and) @series:2|the @colour:1 (to|and) (|the) @colour:2 <marks>) <shared>", "<what> the ratio of (~|@series:12) <place> @row:1 (to|and) (|that of|in) @row:2", "how many times (is|was) @name:1 <more> than @name:2 <shared>"]}
  - {is: divide, weight: 0.6, first: {pick: highest}, second: {pick: lowest}, say: ["<what> the ratio (of|between) the <top> (to|and) (|the) <bottom> (|<marks>|@colour:12 <marks>) <shared>"]}
  - {is: divide, weight: 0.4, first: {pick: lowest}, second: {pick: highest}, say: ["<what> the ratio (of|between) the <bottom> (to|and) (|the) <top> (|<marks>|@colour:12 <marks>) <shared>"]}
  - {is: divide, weight: 0.3, first: {pick: highest}, second: {pick: highest}, say: ["<what> the ratio (of|between) the <top> (to|and) (|the) %2 <top> <marks>"]}
  - {is: multiply, weight: 0.7, say: ["<what> the product of $1 and $2", "multiply $1 (by|and|with) $2"]}
  - {is: greater, weight: 4, say: ["<is> $1 <more> (than|than|then) $2", "(does|did) $1 (exceed|beat|outnumber) $2", "(does|did) @name:1 have (a|) <more> (~|value) than @name:2 <shared>", "<is> the ~ <more> <place> @row:1 than (|in) @row:2"]}
  - {is: less, weight: 2, say: ["<is> $1 <fewer> (than|than|then) $2", "(does|did) @name:1 have (a|) <fewer> (~|value) than @name:2 <shared>"]}
  - {is: equal, say: ["<is> $1 (equal to|the same as) $2", "<is> the (~|values) of @name:1 and @name:2 (equal|the same) <shared>"]}
  - {is: greater, second: {pick: constant}, say: ["<is> $1 <above> @number:2 (|percent|?)"]}
  - {is: less, weight: 0.6, second: {pick: constant}, say: ["<is> $1 <below> @number:2 (|percent|?)"]}
  - {is: equal, second: {pick: constant}, say: ["<is> $1 (|equal to|exactly) @number:2 (|percent|?)"]}
  - {is: equal, weight: 0.5, second: {pick: highest}, say: ["(is|was) @name:1 the <high> (|<mark>|<thing>)", "(does|did) (@name:1|the @colour:1 <mark>) have the <top> (~|value)"]}
  - {is: equal, weight: 0.4, second: {pick: lowest}, say: ["(is|was) (@name:1|the @colour:1 <mark>) the <low> (|<mark>|<thing>)", "(does|did) (@name:1|the @colour:1 <mark>) have the <bottom> (~|value)"]}

  - is: other
    weight: 6
    say:
      - "what <is> the (title|source|subject|topic|unit|name|heading|label) of the (<chart>|x axis|y axis|data)"
      - "what (does|do) the (<chart>|x axis|y axis) (show|represent|measure|describe)"
      - "what (kind|type|sort) of <chart> is this"
      - "(who|which ?) (published|made|conducted|wrote|?) (the|this) (<chart>|survey|?)"
      - "(why|how|where) (did|does|is|was) (the ~|@name:|~) ? (|in ~)"
      - "(describe|summarize|explain) (the <chart>|~)"
      - "(is|are|does|do|did) (the ~|@name:|the @colour: <mark>|all the <marks>|there) (always ?|? ?|always <more>|always have <fewer> ~|ever ?|a ?|?) (|~|over the years)"
      - "when (was|did|were) (~|the ~|? ?) (?|? ?|first ?|take place)"
      - "(what|which) <thing> (?|? ?|does ? ?|is ? in|did ? ? ?) (|~|the ~)"
      - "(what|who) <is> the name of (~|the ? that ? ?)"
      - "which (two|three) (<things>|<times>|<marks>) (have|had|show) (the same|equal|similar|the <top>) (~|values)"
      - "how many (<things>|<times>|<marks>) (have|show) (the same|equal) (~|value)"
      - "<what> the (sum|average|ratio) of the <marks> (with the same value|that are equal|in the middle)"
      - "is the (color|colour) of (the ? <marks>|@name:) (@colour:|?)"
      - "<which> <is> the (most|least) (consistent|stable|volatile|varied)"
