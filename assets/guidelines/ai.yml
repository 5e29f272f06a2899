# CrossNER, artificial intelligence: flat names and terms in encyclopedia text.
# Model-written: not the wording of the corpus or of its published guideline.
labels:
  algorithm:
    definition: A method, model or procedure for computing or learning.
    rules:
      - Mark the method's name and its acronym as separate spans.
    synonyms: [algorithm, method, model]
    examples:
      - "The weights are fitted by [gradient descent]."
      - "A [hidden Markov model] labels each frame."
      - "[Random forests] cope well with noisy inputs."
      - "They grouped the points with [k-means clustering]."
      - "An [LSTM] reads the sequence."
  conference:
    definition: The name of a scholarly conference, journal or society that holds meetings.
    rules:
      - Mark the full name or acronym, with any year.
    synonyms: [conference, workshop, journal]
    examples:
      - "The paper appeared at [ICML 2015]."
      - "She chaired the [European Conference on Computer Vision]."
      - "[IJCAI] drew a record audience."
      - "It was published in the [Journal of Machine Learning Research]."
      - "He is a fellow of the [Association for Computational Linguistics]."
  country:
    definition: The name of a country.
    rules:
      - Mark full and abbreviated names of states.
    synonyms: [country, nation, state]
    examples:
      - "The robot was built in [Japan]."
      - "Labs in [France] joined the project."
      - "She moved to the [USA] in 1990."
      - "[India] funded a translation programme."
      - "Trials began in the [Netherlands]."
  field:
    definition: A branch of science or engineering.
    rules:
      - Mark disciplines and broad research areas.
    synonyms: [discipline, research area, field of study]
    examples:
      - "She works in [machine learning]."
      - "The idea comes from [statistics]."
      - "[Robotics] draws on many subjects."
      - "It is widely used in [pattern recognition]."
      - "He teaches [computational linguistics]."
  location:
    definition: The name of a city, region or building.
    rules:
      - Mark towns, provinces, continents and venues.
    synonyms: [place, city, region]
    examples:
      - "The workshop was held in [Vancouver]."
      - "The firm moved to [Silicon Valley]."
      - "He was born in [Edinburgh]."
      - "The system is used across [Europe]."
      - "It was shown at the [Moscone Center]."
  metrics:
    definition: A measure of performance, error or similarity.
    rules:
      - Mark scores, rates and loss functions.
    synonyms: [metric, score, error measure]
    examples:
      - "The model's [accuracy] rose slightly."
      - "Translations are scored with [BLEU]."
      - "We report the [F1 score]."
      - "Training minimises the [mean absolute error]."
      - "The [word error rate] fell by half."
  misc:
    definition: A technical concept, nationality or other name found in writing on computing.
    rules:
      - Mark named concepts, data structures, nationalities and titles of works.
    synonyms: [concept, nationality, term]
    examples:
      - "She is a [Hungarian] engineer."
      - "The program attempted the [Turing test]."
      - "Each word becomes a [sparse vector]."
      - "The film [Metropolis] features a robot."
      - "Neurons in the [visual cortex] inspired it."
  organisation:
    definition: The name of a company, laboratory, agency or association.
    rules:
      - Mark the full name or its acronym.
    synonyms: [organisation, company, laboratory]
    examples:
      - "He joined [Bell Labs] in 1985."
      - "[DARPA] funded the work."
      - "The chip was designed by [Intel]."
      - "She founded [Corvid Robotics]."
      - "The [European Space Agency] tested the rover."
  person:
    definition: The name of a person known for work such as acting, sport or politics.
    rules:
      - Mark actors, artists, players and public figures.
    synonyms: [person, actor, public figure]
    examples:
      - "The program played against [Garry Kasparov]."
      - "[Stanley Kubrick] directed the film."
      - "The show was hosted by [Dana Whitlock]."
      - "The voice belongs to actor [Paul Renner]."
      - "[Angela Merkel] visited the laboratory."
  product:
    definition: A software system, tool, robot or device.
    rules:
      - Mark named products, with any version, and kinds of system.
    synonyms: [software, system, robot]
    examples:
      - "The model was built with [TensorFlow]."
      - "[Siri] answers spoken questions."
      - "The factory installed an [industrial robot]."
      - "Word senses come from [WordNet]."
      - "[OpenCV 4] includes the detector."
  programlang:
    definition: The name of a programming or markup language.
    rules:
      - Include the version when it is given.
    synonyms: [programming language, scripting language]
    examples:
      - "The library is written in [C++]."
      - "Early systems used [Lisp]."
      - "Rules are expressed in [Prolog]."
      - "It has bindings for [Ruby]."
      - "The demo runs in [JavaScript]."
  researcher:
    definition: The name of a scientist or engineer.
    rules:
      - Mark full names, initials and surnames of authors and inventors.
    synonyms: [researcher, scientist, inventor]
    examples:
      - "The test was proposed by [Alan Turing]."
      - "[Hinton] and colleagues improved the method."
      - "She studied under [Judea Pearl]."
      - "[K. Morita] proved the bound."
      - "[Karen Spärck Jones] introduced the weighting."
  task:
    definition: A problem that a computer system is built to solve.
    rules:
      - Mark the problem's name and its acronym as separate spans.
    synonyms: [task, application, problem]
    examples:
      - "The network is used for [speech recognition]."
      - "[Machine translation] needs parallel text."
      - "They applied it to [face detection]."
      - "It helps with [question answering]."
      - "[OCR] turns scans into text."
  university:
    definition: The name of a university or college.
    rules:
      - Mark the full name, acronym or short form.
    synonyms: [university, college, institute]
    examples:
      - "She teaches at [Stanford University]."
      - "He graduated from the [University of Edinburgh]."
      - "A team at [CMU] built the car."
      - "They met at [Oxford] as students."
      - "The [Tokyo Institute of Technology] hosts the lab."
