# Tools from fields that the built-in model's training has none of. Model-written; never train or tune on it.
# `takes` gives each parameter's type, or its choices. A task is its words, the right arguments, and for a
# question the value that the tool then gives, which stands for {} in `gives`.
high_tide:
  does: The time of the next high water in a harbour.
  takes: {harbour: text}
  gives: "high water at {}"
  tasks:
    - ["When is the next high tide in Falmouth?", [Falmouth], "14:52"]
    - ["I want to sail out of Oban at high water. What time is that?", [Oban], "06:18"]
    - ["Look up the tide for Saint-Malo", [Saint-Malo], "21:07"]
    - ["At what hour does the sea peak at Cuxhaven harbour?", [Cuxhaven], "03:41"]
    - ["Port Isaac: next high water, please", [Port Isaac], "11:26"]
melting_point:
  does: The temperature at which a substance melts, in Celsius.
  takes: {substance: text}
  gives: "{}"
  tasks:
    - ["What is the melting point of copper?", [copper], "1085"]
    - ["How hot must tin get before it turns liquid?", [tin], "232"]
    - ["At what temperature does sodium chloride melt?", [sodium chloride], "801"]
    - ["Find out when beeswax melts", [beeswax], "63"]
    - ["For zinc, give me the melting temperature", [zinc], "420"]
chess_rating:
  does: A chess player's Elo rating at one speed of play.
  takes: {player: text, speed: [classical, rapid, blitz]}
  gives: "Elo {}"
  tasks:
    - ["What is the blitz rating of Irina Volkova?", [Irina Volkova, blitz], "2214"]
    - ["How strong is Tomas Berg at rapid chess?", [Tomas Berg, rapid], "1876"]
    - ["Get Amara Okafor's classical Elo", [Amara Okafor, classical], "2391"]
    - ["In rapid games, how is Li Wen rated?", [Li Wen, rapid], "2050"]
    - ["Check the rating that Pablo Ruiz holds in blitz", [Pablo Ruiz, blitz], "1642"]
hearing_date:
  does: The day on which a court will hear a case.
  takes: {case_number: text}
  gives: "listed for {}"
  tasks:
    - ["When is the hearing in case 24-CV-1187?", [24-CV-1187], "12 May 2027"]
    - ["On which day does the court take up 23-CR-0452?", [23-CR-0452], "3 June 2027"]
    - ["Find the trial date for lawsuit 25-FA-3310", [25-FA-3310], "28 April 2027"]
    - ["22-CV-9041 goes before the judge on what date?", [22-CV-9041], "9 July 2027"]
    - ["Tell me when we must appear in court for 26-SC-0078", [26-SC-0078], "17 March 2027"]
match_score:
  does: The final score of the last football match between two clubs.
  takes: {home: text, away: text}
  gives: "final score: {}"
  tasks:
    - ["What was the score when Ajax hosted Feyenoord?", [Ajax, Feyenoord], "2-1"]
    - ["How did Celtic against Rangers end?", [Celtic, Rangers], "0-3"]
    - ["Result of Porto vs Benfica?", [Porto, Benfica], "1-1"]
    - ["Lazio played away at Napoli. What was the result?", [Napoli, Lazio], "4-2"]
    - ["Look up the match with Leeds at home and Burnley as visitors", [Leeds, Burnley], "3-0"]
snow_depth:
  does: How deep the snow lies at a ski resort.
  takes: {resort: text}
  gives: "{} cm"
  tasks:
    - ["How deep is the snow in Verbier?", [Verbier], "185"]
    - ["How many centimetres are on the slopes of Niseko?", [Niseko], "310"]
    - ["Get the snow report for Val Thorens", [Val Thorens], "142"]
    - ["We ski at Ischgl tomorrow; how much snow is there?", [Ischgl], "96"]
    - ["Whistler snow base?", [Whistler], "228"]
irrigate:
  does: Water a field of the farm with some litres.
  permission: write
  takes: {field: text, litres: number}
  gives: watering
  tasks:
    - ["Irrigate field F7 with 400 litres", [F7, 400]]
    - ["Give Longacre 1200 litres of water", [Longacre, 1200]]
    - ["The crop in B12 is dry, so sprinkle 650 litres on it", [B12, 650]]
    - ["Pump 90 litres onto the field Millbank", [Millbank, 90]]
    - ["Water C3, 275 litres", [C3, 275]]
feed_animals:
  does: Release food into an enclosure of the zoo.
  permission: write
  takes: {animals: [penguins, otters, giraffes, lemurs], kilograms: number}
  gives: fed
  tasks:
    - ["Feed the otters 4 kilograms", [otters, 4]]
    - ["Give 35 kg of food to the giraffes", [giraffes, 35]]
    - ["The penguins are hungry: 12 kilos, please", [penguins, 12]]
    - ["Release 3 kilograms in the lemur enclosure", [lemurs, 3]]
    - ["It is mealtime for the otters, and they get 6 kg", [otters, 6]]
start_wash:
  does: Start the washing machine with a programme and a water temperature.
  permission: write
  takes: {programme: [cotton, wool, synthetics, delicates], degrees: number}
  gives: running
  tasks:
    - ["Start a cotton wash at 60 degrees", [cotton, 60]]
    - ["Wash my wool jumpers at 30", [wool, 30]]
    - ["Do the laundry on delicates, 20 degrees", [delicates, 20]]
    - ["At 40 degrees, run the synthetics cycle", [synthetics, 40]]
    - ["Put the washer on: 90 degrees, programme cotton", [cotton, 90]]
lend_artwork:
  does: Record the loan of a painting or sculpture to another museum.
  permission: write
  takes: {artwork: text, museum: text}
  gives: loan recorded
  tasks:
    - ["Lend Blue Orchard to the Prado", [Blue Orchard, Prado]]
    - ["The Rijksmuseum is borrowing Winter Ferry; record that", [Winter Ferry, Rijksmuseum]]
    - ["Send the painting \"Girl with a Kite\" on loan to the Louvre", [Girl with a Kite, Louvre]]
    - ["Register a loan to Tate Modern of the sculpture Iron Wave", [Iron Wave, Tate Modern]]
    - ["Let the Uffizi have Red Harvest for its exhibition", [Red Harvest, Uffizi]]
