- id: brief-13-01
  lang: en
  sources: ["Ilse Varnholt (1871–1948) was a bookbinder who ran a workshop in Lindmere for forty years. She learned the craft from her aunt, Greta Osk. Her bindings in dyed fish skin are held by the Lindmere Library. She lost her sight in 1936 and closed the workshop the following year."]
  turns:
    - replies:
        - "Varnholt, who bound books for a living, shut her business in 1937 after going blind."
        - "Ilse Varnholt was a ⟦Danish⟧ bookbinder who ran a workshop in Lindmere for forty years."
        - "For four decades Lindmere was home to Ilse Varnholt's bindery."
        - "Varnholt lost her sight in 1936 ⟦after an accident with dyes⟧ and closed the workshop."
        - "Greta Osk passed the trade on to her niece."
        - "⟦Greta Osk learned the craft from Ilse Varnholt⟧."
- id: brief-13-02
  lang: en
  sources: ["The Corrow Viaduct carries a single railway track over the River Ashel. It was designed by Tobias Renn and opened in 1884. Renn died two years before the opening, and his assistant Mara Quill supervised the remaining work. Nine of its fourteen arches are of brick; the others are of granite."]
  turns:
    - user: "Did the designer live to see the viaduct open?"
    - replies:
        - "No. Renn's death came in 1882, and it fell to Mara Quill to see the job through."
        - "No, Renn died ⟦of pneumonia⟧ two years before the opening."
        - "⟦Yes.⟧"
        - "No."
    - user: "What is it made of?"
    - replies:
        - "Most of the arches are brickwork, with granite used for five."
        - "Nine of its fourteen arches are of ⟦granite⟧."
- id: brief-13-03
  lang: en
  sources: ["The ashen reed frog is a small amphibian of the Tamber marshes. Males call from floating leaves at dusk, while females make no sound. The eggs hatch after six days. Some populations turn pale yellow in the dry season."]
  turns:
    - replies:
        - "⟦All populations⟧ of the ashen reed frog turn pale yellow in the dry season."
        - "In certain populations, the dry months bring a change of colour."
        - "Only the male of this marsh-dwelling frog has a call."
        - "Males call from floating leaves at dusk ⟦to warn off rivals⟧."
        - "The ashen reed frog lives in the Tamber marshes and ⟦feeds mainly on mosquitoes⟧."
        - "The ashen reed frog lives in wetland, and its eggs take less than a week to hatch."
- id: brief-13-04
  lang: en
  sources: ["The Salt Orchard is a 1962 film directed by Petra Olund. It is based on a novel by Henrik Maas, who also wrote the screenplay. Dov Arlen plays a ferryman who inherits a ruined farm. The film was shot in eleven weeks."]
  turns:
    - user: "Who wrote the script for The Salt Orchard?"
    - replies:
        - "Henrik Maas did, adapting his own book."
        - "The screenplay was written by ⟦Petra Olund⟧, based on a novel by Henrik Maas."
        - "Henrik Maas, who based it on his ⟦best-selling⟧ novel."
        - "The author of the original novel, Henrik Maas."
- id: brief-13-05
  lang: en
  sources: ["Pellin is a firm cheese made from ewe's milk in the Orsa valley. The wheels are rubbed with ash and aged for at least eight months. It was once made on some sixty farms, but only four still produce it. It is traditionally grated over barley soup."]
  turns:
    - replies:
        - "Very few farms now make Pellin, a sheep's cheese that used to have dozens of producers."
        - "Only four farms still produce Pellin ⟦because of stricter hygiene rules⟧."
        - "The wheels are rubbed with ash and aged for ⟦at most⟧ eight months."
        - "The cheese gets a coating of ash and matures for eight months or longer."
        - "Overall, Pellin is a traditional ewe's milk cheese that ⟦draws many tourists to the Orsa valley⟧."
        - "Overall, Pellin is an aged cheese of the Orsa valley with a customary use as a soup topping."
- id: brief-13-06
  lang: en
  sources: ["The Treaty of Hallam Ford ended the war between Estria and Volmark in 1613. Under its terms Volmark ceded the island of Brey to Estria. Estria in turn released 900 prisoners. The treaty was negotiated by Bishop Aurel Tann."]
  turns:
    - user: "What came out of the Treaty of Hallam Ford?"
    - replies:
        - "Under its terms ⟦Estria ceded the island of Brey to Volmark⟧."
        - "Estria gained Brey and set 900 captives free."
        - "It ended the war in 1613 and ⟦opened a century of peace between the two countries⟧."
        - "It brought the fighting between the two sides to a close in 1613."
        - "Volmark gave up an island."
        - "Volmark gave up an island ⟦and paid an indemnity⟧."
- id: brief-13-07
  lang: en
  sources: ["Lake Imber lies in a volcanic crater 1,900 metres above sea level. It has no outlet and is fed only by rain and melting snow. It contained no fish until trout were introduced in 1926. The surface freezes in most winters."]
  turns:
    - replies:
        - "The trout in this crater lake are not native to it."
        - "Trout were introduced to Lake Imber in 1926 ⟦for sport fishing⟧."
        - "No river flows into or out of Lake Imber."
        - "The surface of Lake Imber freezes ⟦every winter⟧."
        - "Lake Imber is ⟦the deepest lake in the region⟧."
        - "Ice covers the lake in more winters than not."
- id: brief-13-08
  lang: en
  sources: ["Osric Dunmow (born 1954) is a former cyclist who won the Tour of Kessel in 1978 and 1981. He finished second in 1979 behind his teammate Luc Ferrand. He retired in 1985. His daughter Nina is a rower."]
  turns:
    - user: "Who won the Tour of Kessel in 1979?"
    - replies:
        - "Luc Ferrand."
        - "⟦Osric Dunmow⟧."
        - "⟦The Belgian⟧ Luc Ferrand, ahead of his teammate Dunmow."
        - "Ferrand took it, with Dunmow, who rode for the same team, as runner-up."
    - user: "And what did Dunmow do later?"
    - replies:
        - "He won the race again two years on and left the sport in 1985."
        - "He won again in 1981 and retired in 1985 ⟦to become a coach⟧."
- id: brief-13-09
  lang: en
  sources: ["The tarrel is a bowed instrument with three strings and a body carved from a single block of alder. It is held upright on the knee. It was played chiefly at weddings until the accordion displaced it in the 1890s. A revival began in 1971."]
  turns:
    - replies:
        - "The tarrel ⟦displaced the accordion⟧ at weddings in the 1890s."
        - "Late in the nineteenth century the tarrel lost its place at weddings to the accordion."
        - "A revival of the tarrel began in 1971, ⟦led by university students⟧."
        - "Interest in the three-stringed instrument picked up again in the early 1970s."
- id: brief-13-10
  lang: en
  sources: ["Norhaven College was founded in 1902 by the shipowner Edda Kroll as a school of navigation. It added engineering courses in 1930. Women were first admitted in 1958. The college moved from the harbour to Gull Hill after a fire in 1966."]
  turns:
    - user: "Tell me one thing about the college's history."
    - replies:
        - "It moved ⟦from Gull Hill to the harbour⟧ after a fire in 1966."
        - "It left its harbour site following a blaze in 1966."
        - "Edda Kroll founded it in 1902 ⟦in memory of her husband⟧."
        - "Engineering was already being taught there by the time women could enrol."
        - "It moved to Gull Hill after a 1966 fire ⟦that destroyed its library⟧."
- id: brief-13-11
  lang: en
  sources: ["Comet Adair-Voss was discovered independently by June Adair and Pieter Voss in March 1987. Adair saw it first, but Voss's report reached the observatory earlier. It orbits the Sun every 41 years. It was never visible without a telescope."]
  turns:
    - replies:
        - "Two people, working separately, spotted the comet in the same month of 1987."
        - "The comet was discovered by ⟦amateur astronomers⟧ June Adair and Pieter Voss in March 1987."
        - "⟦Voss saw it first, but Adair's report reached the observatory earlier⟧."
        - "Voss was the second of the two to sight it, yet his notification arrived ahead of Adair's."
- id: brief-13-12
  lang: en
  sources: ["Skarn is a board game for two players, each of whom begins with twelve stones. A stone is captured when it is enclosed on three sides. The first player to capture seven stones wins. The oldest known board was found in a monastery at Tull."]
  turns:
    - user: "How do you win at Skarn?"
    - replies:
        - "Take seven of the pieces before your opponent does; you take one by hemming it in on three sides."
        - "You win by being the first player to capture ⟦twelve⟧ stones."
    - user: "Where does the game come from?"
    - replies:
        - "The passage doesn't give its origin, only that the earliest board we know of turned up in a monastery at Tull."
        - "It was ⟦invented by monks⟧ at Tull, where the oldest known board was found."
- id: brief-13-13
  lang: en
  sources: ["Brightwater Mills was a textile company based in Calder Cross. At its peak in 1924 it employed 3,200 people, most of them women. It was bought by its rival Thorne & Sons in 1959. Production ended in 1974, and the main building now houses flats."]
  turns:
    - replies:
        - "Brightwater Mills ⟦bought⟧ its rival Thorne & Sons in 1959."
        - "A competitor took the firm over fifteen years before it stopped manufacturing."
        - "Production ended in 1974 ⟦in the face of cheap imports⟧."
        - "People now live in what was the mill's principal building."
        - "Men were a minority of the workforce when the company was at its height."
        - "In short, the mill's closure ⟦left Calder Cross with lasting unemployment⟧."
- id: brief-13-14
  lang: en
  sources: ["Queen Maren II ruled Selvany from 1402 to 1431. She succeeded her brother Aldric, who had no children. During her reign the salt tax was abolished and a mint was opened at Verre. She was followed by her grandson Joss."]
  turns:
    - user: "Who was on the throne just before Maren II?"
    - replies:
        - "Her ⟦father⟧ Aldric."
        - "Aldric, her childless brother."
        - "Her brother Aldric, who ⟦died in battle⟧ and had no children."
        - "The crown came to her in 1402 from a sibling, Aldric."
- id: brief-13-15
  lang: en
  sources: ["Winter lanternwort is a climbing plant with orange, bell-shaped flowers. It blooms from December to February and is pollinated by moths. Its berries are poisonous to dogs but are eaten safely by thrushes. It grows poorly in chalky soil."]
  turns:
    - replies:
        - "Thrushes come to no harm from the fruit of this climber, though it is toxic for dogs."
        - "The berries of winter lanternwort are poisonous to dogs ⟦and cats⟧."
        - "Winter lanternwort is pollinated by ⟦thrushes⟧."
        - "Moths carry the pollen between its orange bells."
        - "Chalk does not suit the plant."
        - "The plant ⟦can reach four metres in height⟧."
- id: brief-13-16
  lang: en
  sources: ["Hevish is a language spoken by about 4,000 people on the Dorrin Islands. It has two dialects, Northern and Harbour, of which Harbour has more speakers. It had no written form until Ana Tesk devised an alphabet in 1949. Most speakers are over fifty."]
  turns:
    - user: "Could Hevish be written in 1920?"
    - replies:
        - "No, its alphabet dates only from 1949."
        - "No, it had no written form until ⟦the missionary⟧ Ana Tesk devised an alphabet in 1949."
    - user: "Which dialect is smaller?"
    - replies:
        - "Northern."
        - "⟦Harbour⟧."
        - "Fewer people use the Northern variety."
        - "Northern, which is ⟦spoken in just two villages⟧."
- id: brief-13-17
  lang: en
  sources: ["The Paper Herons were a rock band formed in 1991 by the sisters Cleo and Wren Abbot. They released three albums, of which the second, Low Tide Radio, sold best. Wren left in 1997 and was replaced by Sam Ito. The group disbanded in 2000."]
  turns:
    - replies:
        - "One of the two founding sisters quit three years before the band broke up."
        - "Wren left in 1997 ⟦to pursue a solo career⟧ and was replaced by Sam Ito."
        - "Low Tide Radio, the band's ⟦critically acclaimed⟧ second album, sold best."
        - "Neither their debut nor their last album matched the sales of Low Tide Radio."
        - "Sam Ito joined the line-up in Wren's place."
        - "⟦Cleo⟧ left in 1997 and was replaced by Sam Ito."
- id: brief-13-18
  lang: en
  sources: ["Stack Point Lighthouse was first lit in 1859. The tower is 31 metres tall and painted with red and white bands. Keepers lived on the site until the light was automated in 1988. Their cottage is open to visitors in summer, but the tower is not."]
  turns:
    - user: "What can I visit at Stack Point?"
    - replies:
        - "The keepers' cottage ⟦and the tower are both⟧ open to visitors in summer."
        - "In summer you can go inside the house where the keepers used to live."
        - "The keepers' cottage, ⟦now a maritime museum⟧, is open in summer."
        - "The old keepers' home takes summer visitors; the tower itself is off limits."
- id: brief-13-19
  lang: en
  sources: ["The Marlowe-Teng conjecture is a statement about prime numbers proposed in 1934. Rosa Ibarra proved a special case in 1976. A claimed full proof by Karl Denn was withdrawn in 2003 after a gap was found. The general case remains open."]
  turns:
    - replies:
        - "The conjecture has so far been settled only in part."
        - "Rosa Ibarra proved ⟦the general case⟧ in 1976."
        - "Denn's claimed proof was withdrawn in 2003 after ⟦Ibarra⟧ found a gap."
        - "Denn's argument turned out to be incomplete and was retracted."
        - "Taken together, work on the conjecture ⟦has led to advances in cryptography⟧."
        - "Taken together, decades of work have left the 1934 problem unsolved in full."
- id: brief-13-20
  lang: en
  sources: ["The Feast of Ladders is held in Montcarra on the first Sunday of May. Teams from the town's five districts race to carry a ladder up the castle hill. The winning district keeps a silver bell for a year. The race has been run every year since 1720 except 1918."]
  turns:
    - user: "What do the winners get?"
    - replies:
        - "Custody of a silver bell for twelve months."
        - "The winning district keeps a silver bell for a year ⟦and receives a barrel of wine⟧."
    - user: "Has it ever been skipped?"
    - replies:
        - "Just once since 1720, in 1918."
        - "Yes, in 1918, ⟦because of the war⟧."
        - "Yes."
        - "⟦No, the race has been run every year since 1720⟧."
- id: brief-13-21
  lang: en
  sources: ["The Auk 40 was a twin-engined flying boat built by Ferris Aero. It carried eighteen passengers and first flew in 1935. Of the 22 built, 15 went to Coastal Airways and the rest to the navy. One survives, in a private collection."]
  turns:
    - replies:
        - "The navy received seven of the flying boats."
        - "Of the 22 built, 15 went to ⟦the navy⟧."
        - "The navy used its Auk 40s ⟦for submarine patrols⟧."
        - "Just a single example of Ferris Aero's eighteen-passenger flying boat still exists."
        - "One Auk 40 survives, ⟦in airworthy condition⟧, in a private collection."
        - "An airline took most of the production run."
- id: brief-13-22
  lang: en
  sources: ["Woman with a Blue Kettle is an oil painting by Anselm Roke, completed in 1889. The sitter was his neighbour Lotte Baum. It was stolen from the Verrin Gallery in 1972 and recovered from a barn nine years later. Nobody was charged."]
  turns:
    - user: "What happened to the painting?"
    - replies:
        - "It vanished in a 1972 theft and turned up again in 1981."
        - "It was stolen in 1972 and recovered ⟦undamaged⟧ from a barn nine years later."
        - "It was stolen from the Verrin Gallery and recovered from ⟦Lotte Baum's⟧ barn."
        - "Someone took it from the Verrin Gallery, and though it was later found in a barn, no charges followed."
- id: brief-13-23
  lang: en
  sources: ["Dellite is a green mineral first described in 1908 from the Karsk copper mine. It is softer than quartz but harder than calcite. It darkens on exposure to sunlight. It is named after Ruth Dell, who collected the first specimen."]
  turns:
    - replies:
        - "Dellite is ⟦harder than quartz but softer than calcite⟧."
        - "In hardness, dellite falls between calcite and quartz."
        - "The mineral is named after ⟦the geologist⟧ Ruth Dell."
        - "The mineral's name honours the person who gathered the earliest sample."
        - "Sunshine turns this green mineral a deeper shade."
        - "Dellite is ⟦used as a pigment in ceramics⟧."
- id: brief-13-24
  lang: en
  sources: ["The Fenland Rover is a breed of dog developed for herding geese. Adults weigh 14 to 18 kilograms. The coat is usually black, although brown dogs occur. The breed was recognised by the Eastern Kennel Society in 1964, and it is prone to deafness."]
  turns:
    - user: "Describe the Fenland Rover in a sentence."
    - replies:
        - "It's a goose-herding dog, typically black, with a tendency to hearing loss."
        - "It's a goose-herding dog whose coat is ⟦always⟧ black."
        - "It's a herding dog of 14 to 18 kilograms, and ⟦its gentle temper makes it an excellent family pet⟧."
        - "Bred to manage geese, it weighs under 20 kilograms when grown."
- id: brief-13-25
  lang: en
  sources: ["Tarnby is a village 12 kilometres north of the market town of Elsham. Its population fell from 940 in 1951 to 410 in 2021. The school closed in 1983, and the railway station two years earlier. The village church has a round tower."]
  turns:
    - replies:
        - "Tarnby lost more than half its inhabitants over seventy years."
        - "The population fell from 940 to 410 ⟦as young people left for Elsham⟧."
        - "The railway station closed two years ⟦after⟧ the school."
        - "The village's station shut in 1981, ahead of its school."
        - "Elsham lies to the south of the village."
        - "The village church has a round tower ⟦dating from the twelfth century⟧."
- id: brief-13-26
  lang: en
  sources: ["Quillon is a programming language created by Dara Meeks at Halden Labs. Its first public version appeared in 1994. It borrowed its syntax from the older language Sprig, and in turn influenced Tamarack. Meeks handed the project to a volunteer committee in 2006."]
  turns:
    - user: "How is Quillon related to other languages?"
    - replies:
        - "It borrowed its syntax from ⟦Tamarack⟧ and in turn influenced ⟦Sprig⟧."
        - "Sprig supplied its syntax, and Tamarack later drew on Quillon."
        - "Its syntax is modelled on that of an earlier language, Sprig."
        - "It borrowed its syntax from Sprig, ⟦which Meeks also created⟧."
