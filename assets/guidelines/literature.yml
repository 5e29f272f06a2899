# CrossNER, literature: flat names and terms in encyclopedia text.
# Model-written: not the wording of the corpus or of its published guideline.
labels:
  award:
    definition: The name of a prize or honour.
    rules:
      - Include the prize's category.
    synonyms: [award, prize, medal]
    examples:
      - "The novel won the [Booker Prize]."
      - "She received the [Pulitzer Prize for Poetry]."
      - "It earned a [Hugo Award for Best Novel]."
      - "He was given the [Prix Goncourt]."
      - "The story took the [Carnegie Medal]."
  book:
    definition: The title of a novel, play, collection or other book.
    rules:
      - Mark the whole title, with any leading article.
    synonyms: [book, novel, title]
    examples:
      - "Her first novel was [The Salt Orchard]."
      - "He translated [War and Peace]."
      - "[Middlemarch] appeared in eight parts."
      - "The essay is collected in [Letters from a Cold Coast]."
      - "The film adapts [Great Expectations]."
  country:
    definition: The name of a country, kingdom or empire.
    rules:
      - Mark present and historical states.
    synonyms: [country, nation, empire]
    examples:
      - "She emigrated to [Argentina]."
      - "The book sold well in [France]."
      - "He travelled through the [Ottoman Empire]."
      - "[Russia] is the setting of both tales."
      - "It was printed in the [United States]."
  event:
    definition: The name of a war, festival, movement or other event.
    rules:
      - Include the year or edition when it is part of the name.
    synonyms: [event, war, festival]
    examples:
      - "He served in the [Spanish Civil War]."
      - "She read at the [Edinburgh International Book Festival]."
      - "The story opens during the [French Revolution]."
      - "The film premiered at the [60th Venice Film Festival]."
      - "He was a voice of the [Harlem Renaissance]."
  literarygenre:
    definition: A form or kind of writing.
    rules:
      - Mark the form together with modifiers that narrow it.
    synonyms: [genre, literary form]
    examples:
      - "She wrote six [historical novels]."
      - "He is known for his [short stories]."
      - "The work is a [satire]."
      - "[Lyric poetry] flourished at court."
      - "Her [fantasy] found young readers."
  location:
    definition: The name of a city, region or building.
    rules:
      - Mark towns, provinces, theatres and museums.
    synonyms: [place, city, region]
    examples:
      - "He settled in [Dublin]."
      - "The play opened at the [Globe Theatre]."
      - "She grew up in [Yorkshire]."
      - "He is buried in [Westminster Abbey]."
      - "They travelled around [North Africa]."
  magazine:
    definition: The title of a magazine or literary journal.
    rules:
      - Mark the whole title, with a The that belongs to it.
    synonyms: [magazine, periodical, journal]
    examples:
      - "The story ran in [Harper's Magazine]."
      - "She edited [The Paris Review]."
      - "[Granta] printed an extract."
      - "He drew cartoons for [Punch]."
      - "It was serialised in [Amazing Stories]."
  misc:
    definition: A nationality, language, film or other name found in writing on literature.
    rules:
      - Mark nationality adjectives, languages, religions and titles of films and series.
    synonyms: [nationality, language, film title]
    examples:
      - "She was an [Irish] novelist."
      - "The text survives in [Latin]."
      - "He scripted the film [Night Ferry]."
      - "The poems draw on [Buddhist] thought."
      - "It concludes the [Earthsea series]."
  organisation:
    definition: The name of a publisher, newspaper, school or society.
    rules:
      - Mark the full name or its acronym.
    synonyms: [organisation, publisher, institution]
    examples:
      - "[Penguin Books] reissued the novel."
      - "He studied at [Harvard University]."
      - "She reviewed fiction for [The Guardian]."
      - "He was elected to the [Royal Society of Literature]."
      - "The [BBC] adapted it for radio."
  person:
    definition: The name of a person known for work such as ruling, acting or directing.
    rules:
      - Mark rulers, actors, directors and writers' relatives.
    synonyms: [person, actor, ruler]
    examples:
      - "The ode was dedicated to [Queen Victoria]."
      - "[Alfred Hitchcock] filmed the story."
      - "He married [Clara Wendell] in 1902."
      - "The lead was played by [Judi Dench]."
      - "The memoir describes meeting [Napoleon]."
  poem:
    definition: The title of a poem.
    rules:
      - Mark the whole title of a lyric, ballad or epic.
    synonyms: [poem, epic, ballad]
    examples:
      - "He recited [The Raven] from memory."
      - "[Paradise Lost] is in blank verse."
      - "She translated the [Iliad]."
      - "The line comes from [Ode to a Nightingale]."
      - "Her poem [Winter at the Weir] is often quoted."
  writer:
    definition: The name of a novelist, poet, playwright or other author.
    rules:
      - Mark full names, surnames and pen names.
    synonyms: [writer, author, poet]
    examples:
      - "The preface is by [Virginia Woolf]."
      - "[Tolstoy] revised the chapter often."
      - "She admired the poet [Pablo Neruda]."
      - "He corresponded with [T. S. Eliot]."
      - "[Chinua Achebe] edited the series."
