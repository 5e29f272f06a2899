# CoNLL-2003: flat names in newswire.
# Model-written: not the wording of the corpus or of its published guideline.
labels:
  PER:
    definition: The name of an individual person.
    rules:
      - Mark the given name and surname together, or either when it stands alone.
      - Start the span after any title.
    synonyms: [person, individual, surname]
    examples:
      - "Finance minister [Karel Dovnik] resigned on Tuesday."
      - "[Marchetti] scored twice in the second half."
      - "3. [Ilse Vandermolen] (Belgium) 54.21"
      - "\"Talks will continue,\" spokesman [Tom Averill] said."
      - "[R. Pellow] was bowled for 42."
  ORG:
    definition: The name of a company, institution, party or sports club.
    rules:
      - Mark a town's name when it stands for its club.
      - Include company suffixes such as Inc and Ltd.
    synonyms: [organisation, company, team]
    examples:
      - "[Halvern Mining Corp] reported higher profits."
      - "[Leeds] beat their visitors 2-0 on Saturday."
      - "The [United Nations] sent observers on Monday."
      - "The [Labour Party] holds its conference next week."
      - "He told [Reuters] that exports would rise."
  LOC:
    definition: The name of a country, city, region or other place.
    rules:
      - Mark countries even when they stand for a government or national team.
      - Mark the city in a dateline.
    synonyms: [location, country, city]
    examples:
      - "Wheat exports from [Canada] rose in July."
      - "[LISBON] 1996-05-14"
      - "[Sweden] won the qualifier 3-1."
      - "The talks resume in [New York] tomorrow."
      - "Shipping on the [Danube] has restarted."
  MISC:
    definition: A nationality, language, event or other name, or an adjective made from a name.
    rules:
      - Mark words for nationalities, religions and political camps.
      - Mark competitions, wars, products and titles of works.
    synonyms: [nationality, event, competition]
    examples:
      - "[German] bond prices closed higher."
      - "They qualified for the [World Cup]."
      - "Two [Australians] reached the final."
      - "He won the [French Open] last year."
      - "The [London-based] group declined to comment."
