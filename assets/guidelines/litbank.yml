# LitBank: nested noun phrases in English fiction, both names and common nouns.
# Model-written: not the wording of the corpus or of its published guideline.
labels:
  PER:
    definition: A person or a group of people, named or described by a noun phrase.
    rules:
      - Mark the whole noun phrase, with its determiner, title and modifiers.
      - Mark words for kin, trades and crowds as well as names.
    synonyms: [person, character, people]
    examples:
      - "[Mrs. Alderby] poured the tea in silence."
      - "He had never quite trusted [his elder brother]."
      - "[The old woman who kept the keys] was asleep."
      - "At dusk [two labourers] came up the hill."
      - "\"Come in, [Harriet],\" she whispered."
  FAC:
    definition: A structure built for people to live in, work in or travel on.
    rules:
      - Mark buildings, rooms, streets and gardens, with determiner and modifiers.
    synonyms: [building, room, street]
    examples:
      - "She carried the candle into [the kitchen]."
      - "They returned to [Thornmere Hall] before winter."
      - "[His father's house] stood empty for years."
      - "We turned down [a narrow, ill-lit street]."
      - "Nobody was walking in [the garden]."
  GPE:
    definition: A settlement or territory that has inhabitants and a government.
    rules:
      - Mark countries, counties, towns and villages, named or described.
    synonyms: [country, town, village]
    examples:
      - "He had made his fortune in [London]."
      - "All [the village] knew of it by noon."
      - "She longed to see [France] once more."
      - "It was [a sleepy little market town]."
      - "He never again saw [his native country]."
  LOC:
    definition: A natural place or a stretch of land or water.
    rules:
      - Mark seas, rivers, woods, hills and regions, with determiner and modifiers.
    synonyms: [natural place, landscape, region]
    examples:
      - "A mist lay over [the river]."
      - "The path vanished into [the dark woods]."
      - "She knew very little of [the world]."
      - "They had crossed [the Atlantic] in spring."
      - "He preferred living in [the country]."
  VEH:
    definition: A craft or conveyance that carries people or goods.
    rules:
      - Mark ships, carriages, trains and cars, with determiner and modifiers.
    synonyms: [vehicle, ship, carriage]
    examples:
      - "[The carriage] stopped at the gate."
      - "We hired [a small fishing boat]."
      - "He missed [the evening train]."
      - "[The Marigold] sailed with the tide."
      - "She sent the boy for [a cab]."
  ORG:
    definition: A formal body of people, such as an army, a church or a firm.
    rules:
      - Mark the whole noun phrase that names or describes the institution.
    synonyms: [organisation, institution, company]
    examples:
      - "At eighteen he joined [the army]."
      - "Her uncle had served [the Church] faithfully."
      - "He was a clerk with [Dobbs and Company]."
      - "[The regiment] marched at daybreak."
      - "[Parliament] was to meet in February."
