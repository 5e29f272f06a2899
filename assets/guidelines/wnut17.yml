# WNUT 2017: flat, rare and emerging names in social media.
# Model-written: not the wording of the corpus or of its published guideline.
labels:
  person:
    definition: The name of a real or fictional person.
    rules:
      - Mark full names, first names and nicknames in any letter case.
    synonyms: [person, celebrity, character]
    examples:
      - "omg [jess] just called me lol"
      - "can't believe [Dario Quill] is leaving the show"
      - "happy birthday [MARCUS] !!!"
      - "[Frodo] deserved a nap tbh"
      - "great interview with [Okafor] tonight"
  location:
    definition: The name of a place, such as a city, country, street or venue.
    rules:
      - Mark place names and their abbreviations in any letter case.
    synonyms: [place, city, venue]
    examples:
      - "just landed in [chicago] , so cold"
      - "anyone in [NYC] this weekend ?"
      - "live at [Harbor Street Arena] tonight"
      - "dreaming of a trip to [Japan]"
      - "traffic on [Maple Ave] is unreal"
  corporation:
    definition: The name of a company or business.
    rules:
      - Mark a brand when it means the firm itself.
    synonyms: [company, business, firm]
    examples:
      - "[Google] is hiring again apparently"
      - "got a job at [starbucks] today !"
      - "[Nintendo] just announced its results"
      - "flying with [Delta] tomorrow morning"
      - "thanks [IKEA] for the quick refund"
  product:
    definition: The name of a device, program or other thing that is sold.
    rules:
      - Include the model name and number.
    synonyms: [product, device, software]
    examples:
      - "dropped my [iPhone 6] again smh"
      - "finally got a [nintendo switch]"
      - "editing all night in [Photoshop]"
      - "selling my old [Honda Civic] , dm me"
      - "need a cold [Dr Pepper] rn"
  creative-work:
    definition: The title of a film, show, song, book or other work.
    rules:
      - Mark the whole title, with any leading article.
    synonyms: [film, song, book]
    examples:
      - "rewatching [Breaking Bad] all weekend"
      - "[The Hobbit] is such a cosy read"
      - "got [bohemian rhapsody] stuck in my head"
      - "who wants to see [Toy Story 3] ?"
      - "new episode of [Doctor Who] tonight !"
  group:
    definition: The name of a band, sports team or similar group of people.
    rules:
      - Mark team nicknames, and a place name that stands for its team.
    synonyms: [band, team, club]
    examples:
      - "let's go [Lakers] !!!"
      - "seeing [arctic monkeys] live on friday"
      - "[Arsenal] need a win today"
      - "new [Coldplay] single is out"
      - "so proud of the [Red Sox] tonight"
