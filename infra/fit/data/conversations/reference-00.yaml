- id: reference-00-01
  lang: en
  sources:
    - "The Rosetta Stone, found by French soldiers in the Nile Delta in 1799, carries a priestly decree of 196 BC in hieroglyphic, Demotic and Greek. It passed to Britain under the terms of the French surrender and has been in the British Museum since 1802."
    - "Jean-François Champollion announced his decipherment of Egyptian hieroglyphs in 1822, drawing on the Rosetta Stone and his command of Coptic. Thomas Young had earlier identified some sound values in the name of Ptolemy, but believed that phonetic signs were mostly reserved for foreign names. How much Champollion owed to him remains disputed."
    - "Linear B was deciphered in 1952 by the architect Michael Ventris, who showed that it recorded an early form of Greek. The older Linear A has still not been read."
  turns:
    - user: "Who deciphered Egyptian hieroglyphs?"
    - replies:
        - "Egyptian hieroglyphs were deciphered by Jean-François Champollion, who made his result public in 1822. Knowing Coptic helped him, as did the three-script Rosetta Stone."
        - "Jean-François Champollion deciphered hieroglyphs in 1822, although he ⟦owed most of his success to⟧ Thomas Young's earlier work on the name of Ptolemy."
        - "The credit goes to **Champollion** (1822). Thomas Young had made partial progress before him, and there is no agreement on how far that influenced the breakthrough."
        - "Hieroglyphs were deciphered by Jean-François Champollion using the Rosetta Stone, which ⟦British⟧ soldiers had found in the Nile Delta in 1799."
- id: reference-00-02
  lang: en
  sources:
    - "The Gobi stretches across southern Mongolia and northern China in the rain shadow of the Tibetan Plateau. Much of it is bare rock rather than sand, and winter temperatures can fall to −40 °C."
    - "The Atacama, a strip of northern Chile about 1,600 km long, is the driest desert outside the polar regions. The Andes block moist air from the east, while the cold Humboldt Current suppresses rain clouds on the Pacific side. Some weather stations there have gone years without measurable rain, and its clear skies have attracted several major observatories."
    - "The Namib, on Africa's south-western coast, may be the oldest desert on Earth. Fog formed over the Benguela Current supplies much of the water on which its beetles and plants depend."
  turns:
    - user: "why is the atacama so dry"
    - replies:
        - "The Atacama is so dry because the Andes block moist air from the east and the cold ⟦Benguela⟧ Current suppresses rain clouds along the coast."
        - "It is cut off from moisture on both sides: mountains stand in the way to the east, and chilly Pacific water keeps rain clouds from developing to the west."
        - "The Atacama's aridity comes from the barrier of the Andes together with the Humboldt Current. In places, years have passed with no rainfall that could be measured."
        - "Two factors combine, the Andes and a cold ocean current. They make this part of Chile drier than any other non-polar desert."
- id: reference-00-03
  lang: en
  sources:
    - "Insulin is secreted by the beta cells of the islets of Langerhans, clusters that make up only 1 to 2 percent of the pancreas. It lowers blood glucose by prompting muscle and fat to take up sugar. In type 1 diabetes the immune system destroys these cells."
    - "Glucagon, released by pancreatic alpha cells during fasting, signals the liver to break down glycogen. An injectable form is used to treat severe hypoglycaemia."
    - "The adrenal glands sit above the kidneys. Their cortex produces cortisol and aldosterone, while the medulla releases adrenaline."
  turns:
    - user: "Which organ produces insulin?"
    - replies:
        - "Insulin is produced by the pancreas, specifically by its beta cells. These come under immune attack in people with type 1 diabetes."
        - "The pancreas produces insulin in the beta cells of the islets of Langerhans. The hormone lowers blood glucose by ⟦signalling the liver to break down glycogen⟧."
        - "Insulin is made in the pancreas, an organ ⟦located behind the stomach⟧. It helps muscle and fat take up sugar from the blood."
        - "The **pancreas**. Only a tiny share of the organ, the islets of Langerhans, houses the cells that do this job."
- id: reference-00-04
  lang: en
  sources:
    - "In Gideon v. Wainwright (1963), a unanimous US Supreme Court held that states must provide a lawyer to felony defendants who cannot pay for one. Gideon was acquitted at his second trial."
    - "Miranda v. Arizona (1966) held, by five votes to four, that suspects in custody must be told of their rights to silence and to counsel before being interrogated. Statements obtained without the warning generally cannot be used to prove guilt. Ernesto Miranda was retried without his confession and convicted again."
    - "Mapp v. Ohio (1961) extended the exclusionary rule to state courts. Evidence seized in breach of the Fourth Amendment had already been barred from federal trials since 1914."
  turns:
    - user: "What did Miranda v. Arizona decide?"
    - replies:
        - "In Miranda v. Arizona, the Court ruled ⟦unanimously⟧ that suspects in custody must be informed of their rights to silence and to a lawyer before interrogation."
        - "The 1966 ruling requires that people being held are warned, ahead of questioning, that they may stay silent and have a lawyer. It was decided by a single vote."
        - "Miranda v. Arizona established that detained suspects must hear their rights before an interrogation. If they don't, what they say is usually inadmissible as proof of guilt, though Miranda himself was still found guilty at a new trial."
        - "It decided that suspects in custody must be told of their rights to silence and counsel. Statements obtained without that warning ⟦can never be used in court for any purpose⟧."
- id: reference-00-05
  lang: en
  sources:
    - "Roger Bannister, then a 25-year-old medical student, ran a mile in 3:59.4 at Oxford's Iffley Road track on 6 May 1954, the first time anyone had broken four minutes. Chris Brasher and Chris Chataway set the pace. The record stood for 46 days before the Australian John Landy lowered it in Turku."
    - "Hicham El Guerrouj of Morocco ran the mile in 3:43.13 in Rome in 1999. He won both the 1,500 and the 5,000 metres at the 2004 Olympics."
    - "Diane Leather became the first woman to run a mile in under five minutes in May 1954, in Birmingham. Women's records at the distance were not officially ratified until 1967."
  turns:
    - user: "Who ran the first sub-four-minute mile?"
    - replies:
        - "Roger Bannister ran the first sub-four-minute mile, in Oxford on 6 May 1954. With two pacemakers helping, he got under the barrier by six tenths of a second."
        - "That was Roger Bannister, who was studying medicine at the time. His 3:59.4 lasted less than seven weeks as the record."
        - "The first sub-four-minute mile was run by Roger Bannister in 1954, paced by Chris Brasher and ⟦John Landy⟧. His time was 3:59.4."
        - "Roger Bannister did it in May 1954, the same month that Diane Leather took the women's mile below five minutes."
- id: reference-00-06
  lang: en
  sources:
    - "Mary Shelley began Frankenstein in 1816 near Geneva, after Lord Byron proposed that his guests each write a ghost story. It appeared anonymously in 1818 with a preface by Percy Shelley, whom some readers took for the author. Some critics regard it as the first science fiction novel."
    - "John Polidori, Byron's physician, published The Vampyre in 1819. The tale was at first wrongly attributed to Byron."
    - "Bram Stoker's Dracula (1897) is told through letters, diaries and newspaper cuttings. Stoker, who managed a London theatre, never visited Transylvania."
  turns:
    - user: "Who wrote Frankenstein?"
    - replies:
        - "Frankenstein was written by Mary Shelley and published anonymously in 1818. It ⟦is indisputably⟧ the first science fiction novel."
        - "Mary Shelley wrote Frankenstein, which grew out of a ghost-story challenge set by Byron. Her name was absent from the 1818 edition."
        - "Mary Shelley wrote it, beginning in 1816 near Geneva. Because it appeared anonymously, some readers attributed it to ⟦Lord Byron⟧."
        - "The author is **Mary Shelley**, though some of its readers assumed it was by Percy Shelley, who supplied the preface."
- id: reference-00-07
  lang: en
  sources:
    - "The Permian extinction, about 252 million years ago, eliminated perhaps 90 percent of marine species. It is usually linked to vast eruptions in Siberia."
    - "Around 66 million years ago roughly three quarters of plant and animal species vanished, including all dinosaurs other than birds. Most researchers blame an asteroid some 10 km wide that struck the Yucatán Peninsula, leaving the Chicxulub crater. Volcanism in India's Deccan Traps may have contributed."
    - "In 1980 Luis and Walter Alvarez and their colleagues reported a worldwide clay layer, dating from the end of the dinosaur era, that is unusually rich in iridium. The metal is rare in the Earth's crust but common in meteorites."
  turns:
    - user: "What killed the dinosaurs?"
    - replies:
        - "The leading explanation is an asteroid impact in the Yucatán about 66 million years ago. Eruptions in India possibly played a part too."
        - "Most researchers think the dinosaurs were killed by an asteroid about 10 km wide. The same event wiped out roughly ⟦90 percent⟧ of plant and animal species."
        - "Most scientists point to a space rock around 10 km across, which formed the Chicxulub crater. Birds were the only dinosaurs to come through."
        - "An asteroid that struck the Yucatán Peninsula 66 million years ago is the most widely accepted cause. It ⟦threw up dust that blocked sunlight and collapsed food chains⟧."
- id: reference-00-08
  lang: en
  sources:
    - "Russia sold Alaska to the United States in 1867 for $7.2 million, about two cents an acre. Short of money after the Crimean War, it doubted that it could defend the territory against Britain. Secretary of State William Seward negotiated the treaty; a few newspapers mocked it, though most were favourable."
    - "The Louisiana Purchase of 1803 roughly doubled the area of the United States. France received $15 million."
    - "Denmark transferred its West Indian islands to the United States in 1917 for $25 million in gold. Washington had feared that Germany might seize them as a submarine base."
  turns:
    - user: "How much did the US pay for Alaska?"
    - replies:
        - "The US paid $7.2 million for Alaska in 1867. The deal, negotiated by William Seward, was mocked by ⟦most⟧ newspapers."
        - "The price was **$7.2 million**, or roughly two cents for each acre. Russia needed cash and was unsure it could hold the land against the British."
        - "Alaska cost the United States $7.2 million, less than half of what it had paid France for Louisiana."
        - "Washington bought it from Russia for $7.2 million in 1867, a purchase that the press largely welcomed."
- id: reference-00-09
  lang: en
  sources:
    - "Smallpox was declared eradicated by the World Health Assembly in May 1980, after a campaign of surveillance and ring vaccination intensified in 1967. The last natural case occurred in Somalia in 1977, although a laboratory-acquired infection killed a woman in Birmingham the following year. The virus had no animal reservoir, which made the task easier."
    - "Rinderpest, a viral disease of cattle, was declared eradicated in 2011. Its last confirmed outbreak was in Kenya in 2001."
    - "Wild poliovirus cases have fallen by more than 99 percent since 1988. Two of its three types have been certified as eradicated."
    - "Edward Jenner inoculated a boy with cowpox in 1796. He published his findings two years later."
  turns:
    - user: "When was smallpox eradicated?"
    - replies:
        - "Smallpox was officially declared eradicated in May 1980, about three years after it was last caught naturally, in Somalia."
        - "Smallpox was declared eradicated in 1980. The last natural case was recorded in Somalia in 1977, and ⟦no one has been infected since⟧."
        - "The declaration came in 1980. It helped that the virus could not persist in animals."
        - "The World Health Assembly declared smallpox eradicated in May 1980, following a vaccination campaign that was intensified in ⟦1988⟧."
- id: reference-00-10
  lang: en
  sources:
    - "The dome of St Peter's in Rome was designed largely by Michelangelo and finished in 1590, after his death. Giacomo della Porta gave it a steeper profile."
    - "Filippo Brunelleschi, a goldsmith by training, built the dome of Florence Cathedral between 1420 and 1436. He used two shells and herringbone brickwork, dispensing with a wooden supporting frame. The lantern, also his design, was completed only after he died in 1446."
    - "Lorenzo Ghiberti beat Brunelleschi in the 1401 competition for the doors of the Florence Baptistery. His second pair, later called the Gates of Paradise, took 27 years."
  turns:
    - user: "Who built the dome of Florence Cathedral?"
    - replies:
        - "Filippo Brunelleschi built the dome between 1420 and 1436. It ⟦remains the largest masonry dome in the world⟧ and consists of two shells."
        - "The dome is the work of Brunelleschi, who had originally learned the goldsmith's trade. He raised it in about sixteen years with no timber framework to hold it up."
        - "It was built by **Filippo Brunelleschi**, who saw the dome finished but did not live to see its lantern completed."
        - "The dome of Florence Cathedral was built by Filippo Brunelleschi, ⟦the winner of⟧ the 1401 competition for the Baptistery doors."
