# The sample corpus: nested proper names in news-like English.
#
# Conventions
# - Proper names only. A span leaves out a leading "the", a title and a closing possessive 's.
# - A name inside a longer name is marked too, at any depth, when it is a whole name of a person,
#   organisation or place: [[Leeds]LOC City Council]ORG, [[Jan Smit]PER Bridge]LOC.
# - A name is not split from its own generic word or compass point: [Lake Baikal]LOC,
#   [South Korea]LOC and [Fenwick Logistics]ORG have nothing inside. A person inside a longer name
#   is marked only when given name and surname both appear.
# - An adjective made from a place name is left unmarked inside a longer name too.
# - Countries, towns, waters, mountains, streets, bridges, parks, stations, ports, airports, halls
#   and stadiums are LOC. A country is LOC even when it stands for its government or team.
# - Firms, clubs, public bodies, courts, newspapers, schools, hospitals, museums, libraries and
#   theatre companies are ORG, even when the sentence means their building.
# - Nationalities, languages, dates and job titles are not marked.
labels:
  PER:
    definition: The name of a person.
    rules:
      - Mark a full name, or a surname or given name alone, starting after any title.
      - Mark a person's full name also inside the name of an organisation or place.
    synonyms: [person, individual, surname]
    examples:
      - "Dr [Miriam Okoro] will lead the study."
      - "[Halloran] scored in the last minute."
      - "The [Ada Moreno] Foundation paid for the roof."
      - "\"We are ready,\" said [Kenji Arai]."
      - "Cyclists may now use the [Jan Smit] Bridge."
    counter_examples: ["The [Prime Minister] spoke briefly."]
  ORG:
    definition: The name of a company, club, public body or other institution.
    rules:
      - Mark the whole name or its acronym, with any place or person named in it.
      - Mark schools, hospitals, museums, courts and newspapers.
    synonyms: [organisation, company, institution]
    examples:
      - "[Fenwick Logistics] hired forty drivers."
      - "[Leeds City Council] approved the plan."
      - "She teaches at the [University of Otago]."
      - "The [Ada Moreno Foundation] paid for the roof."
      - "A report by [UNESCO] praised the scheme."
  LOC:
    definition: The name of a country, town, natural feature or built place.
    rules:
      - Mark streets, bridges, parks, stations, airports and stadiums with their generic word.
      - Mark a place's name also inside the name of an organisation or another place.
    synonyms: [place, city, country]
    examples:
      - "Rice exports from [South Korea] rose."
      - "[Leeds] City Council approved the plan."
      - "She teaches at the University of [Otago]."
      - "Cyclists may now use the [Jan Smit Bridge]."
      - "Swimmers crossed [Lake Baikal] at dawn."
    counter_examples: ["A [Danish] firm won the contract."]
